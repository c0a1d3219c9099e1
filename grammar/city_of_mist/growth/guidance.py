"""What growth has left open, and what to ask or suggest next."""

from collections.abc import Iterator

from engine.city_of_mist.cards import Card
from engine.city_of_mist.growth import events, machine, nascent
from engine.city_of_mist.growth.attention import improvable, owed_to
from engine.city_of_mist.growth.evening import stage
from engine.city_of_mist.growth.montage import still_to_choose
from engine.city_of_mist.growth.nemeses import all_nemeses
from engine.city_of_mist.moves.events import MoveRolled
from engine.city_of_mist.state import CREDITS, DOWNTIME, PLAY, Game
from engine.command import YES_NO, Ask, Command
from engine.outcomes import Event
from grammar.city_of_mist.growth import words
from grammar.city_of_mist.growth.words import DECAY, PARTS, who
from grammar.english import counted, listed
from grammar.language import Scene
from grammar.lines import Line

_INTENTS = {move.intent for move in machine.MOVES}


def follow_up(scene: Scene[Game]) -> Iterator[Line]:
    """In the midst of a move, the move's own question comes first, and an improvement waits."""
    game, told = scene.game, scene.events
    if any(isinstance(event, MoveRolled) for event in told):
        if any(isinstance(event, events.ImprovementEarned) for event in told):
            yield Line('Say "choose an improvement" when you are ready.')
    elif question := next(filter(None, (_question(game, event) for event in reversed(told))), None):
        yield question
    if stage(game) == DOWNTIME and any(isinstance(event, events.DowntimeSpent) for event in told):
        yield Line(f"Waiting for {listed(still_to_choose(game))}.", "normal")


def due(game: Game) -> list[str]:
    """All that has been earned and not yet chosen."""
    season = game.season
    return [
        *(f"an improvement for {card.theme.name}" for card in improvable(game) for _ in owed_to(game, card)),
        *(
            words.nascent(v.name, v.kind, v.extra) + (v.name and f" for {v.name}")
            for v in nascent.vacancies(game)
        ),
        *(f"the {PARTS[nascent.missing(c.theme)]} of {c.theme.name}" for c in nascent.unfinished(game)),
        *(
            f"{counted(count, 'Moment of Evolution', 'Moments of Evolution')} for {name}"
            for name, count in season.evolutions_owed.items()
            if count
        ),
        *(
            f"{counted(count, 'Help or Hurt point')} for {name}"
            for name, count in season.points_owed.items()
            if count
        ),
    ]


def where(game: Game) -> str:
    if stage(game) == DOWNTIME:
        return f"A Montage is under way, waiting for {listed(still_to_choose(game)) or 'nobody'}."
    return "The credits are rolling." if stage(game) == CREDITS else _waiting(game)


def recap(game: Game) -> tuple[str, ...]:
    if game.phase not in PLAY:
        return ()
    hunted = list(
        dict.fromkeys(who(owner) for owner, each in all_nemeses(game) if each.evening <= game.evening)
    )
    return (
        f"A Nemesis may come for {listed(hunted)}." if hunted else "",
        _waiting(game),
        game.season.goal and f"The crew's goal: {game.season.goal}.",
    )


def suggestions(game: Game) -> list[str]:
    if game.phase not in PLAY or not game.characters:
        return []
    if stage(game) == DOWNTIME:
        name = (*still_to_choose(game), game.character().name)[0]
        return [f"{name} works the case", f"{name} rests", "back to the scene"]
    if stage(game) == CREDITS:
        bonds = [f"{game.characters[0].name} grew closer to {other.name}" for other in game.characters[1:2]]
        return [*(["the crew has grown"] if game.crew_theme else []), *bonds, "let's stop for tonight"]
    waiting = {
        "choose an improvement": improvable(game),
        "create the nascent theme": nascent.vacancies(game) or nascent.unfinished(game),
        "choose a Moment of Evolution": any(game.season.evolutions_owed.values()),
    }
    return [said for said, owed in waiting.items() if owed][:1]


def why_not(game: Game, intent: str) -> str:
    return "That comes once play has begun." if intent in _INTENTS else ""


def _waiting(game: Game) -> str:
    things = due(game)
    if len(things) > 2:
        return 'Several choices are waiting: ask "what is left to choose".'
    return f"Still to choose: {listed(things)}." if things else ""


def _question(game: Game, event: Event) -> Line | None:
    match event:
        case events.FlashbackPlayed() if not game.season.tonight.flashbacks[event.name]:
            pay = Command("pay_flashback", {"name": event.name})
            return Line("A Clue, Juice, or a move in the past?", ask=Ask("flashback_gain", pay, "gain"))
        case events.SessionBegun() if not game.season.on(game.evening).voiceover:
            give = Command("give_voiceover")
            return Line("Who gives the Voiceover Monologue?", ask=Ask("theme_owner", give, "name"))
        case events.ImprovementEarned() | events.ThemeImproved() | events.DecayReset():
            return next((_improve(game, card) for card in improvable(game) if _about(card, event)), None)
        case events.NascentThemeDue():
            slots = {"extra": event.extra} | ({"name": event.name} if event.name else {"crew": True})
            return Line("Name it now?", ask=Ask(YES_NO, Command("begin_nascent_theme", slots)))
        case events.NascentThemeBegun() | events.NascentThemeFilled():
            for card in nascent.unfinished(game):
                if _about(card, event):
                    fill = Command("fill_nascent_theme", _slots(card))
                    part = nascent.missing(card.theme)
                    kind = "nascent_motive" if part in ("mystery", "identity") else "text"
                    return Line(f"What is its {PARTS[part]}?", ask=Ask(kind, fill))
            return _evolve(game, event.name)
        case events.EvolutionEarned():
            return _evolve(game, event.name)
    return None


def _improve(game: Game, card: Card) -> Line:
    improve = Command("improve_theme", _slots(card))
    if all(owed.tag_only for owed in owed_to(game, card)):
        return Line("What is it?", ask=Ask("text", improve))
    reset = f"reset {DECAY[card.theme.kind]}, " if card.theme.decay else ""
    text = f"A power tag, a theme improvement, {reset}or add, remove or rewrite a weakness?"
    return Line(text, ask=Ask("improvement", improve, "choice"))


def _evolve(game: Game, name: str) -> Line | None:
    if not game.season.evolutions_owed.get(name):
        return None
    choose = Command("choose_evolution", {"name": name})
    return Line(f"Choose {name}'s Moment of Evolution now?", ask=Ask(YES_NO, choose))


def _about(card: Card, event: Event) -> bool:
    return (card.owner, card.theme.name) == (getattr(event, "name", ""), getattr(event, "theme", ""))


def _slots(card: Card) -> dict[str, str | bool]:
    return {"theme": card.theme.name, **({"name": card.owner} if card.owner else {"crew": True})}
