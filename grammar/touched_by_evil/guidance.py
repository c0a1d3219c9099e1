"""Finding your bearings: where the game stands, what to say next, and why a command must wait."""

from collections.abc import Iterator, Sequence

from engine.touched_by_evil import dark_moments, setup
from engine.touched_by_evil.machine import DARK, ENDED, ROLLED, SETUP
from engine.touched_by_evil.state import EPILOGUE, Game, LovedOne, TouchedOne
from grammar.english import listed, number, sentence
from grammar.topics import Veil
from grammar.touched_by_evil import chronicle, sheet, words

MANY_SHADOWS = 4
SETTING_UP = {
    "players": ("teach us the game", "repeat", "quit"),
    "name": ("use a ready-made character", "go back", "teach us the game"),
    "topics": ("none", "go back", "give us an example"),
    "starter": ("pick someone at random", "go back", "teach us the game"),
}


def where(game: Game) -> str:
    if game.phase in SETUP:
        return "Setting up the game."
    if game.ending:
        return f"The story is over: {words.ENDINGS[game.ending][0]}."
    return (
        f"{words.chapter(game.chapter)}. {sheet.turn(game)} The Menace is {words.steps(game.steps_behind)}."
    )


def recap(game: Game) -> str:
    if game.phase in SETUP or game.ending:
        return where(game)
    return f"{where(game)} {words.key(game.chapter)}"


def suggestions(game: Game) -> Sequence[str]:
    if game.phase == "call" and game.troupe:
        return (f"set {(setup.uncalled(game) or game.touched_ones[0]).name}'s call", "skip", "go back")
    if game.phase in SETUP:
        return SETTING_UP.get(game.phase, ("skip", "go back", "give us an example"))
    if game.phase == "failure":
        return ("take Unease to win", "accept the failure", "undo")
    if game.phase == "contest":
        return ("force a reroll", "let it stand", "undo")
    if game.phase in ENDED:
        return (
            ("roll my fate", "list the fates", "undo")
            if game.phase == "fates"
            else ("start a new game", "recap", "undo")
        )
    if game.phase not in DARK:
        return _in_a_moment(game)
    if game.moment.touched:
        return ("end the moment", "recap", "list the shadows")
    if game.victim:
        loved = dark_moments.loved_one(game, game.victim)
        return ("add a shadow", "end the moment", f"what did we say about {loved.name}")
    return ("add a shadow", "end the moment", "list the shadows")


def _in_a_moment(game: Game) -> Sequence[str]:
    moment, touched = game.moment, game.played_by(game.active)
    if game.chapter == EPILOGUE:
        first = "we flee" if moment.touched else "add a shadow"
        return (first, "we take direct action", "end the moment" if moment.touched else "roll")
    if not moment.touched or (moment.opens_chapter and not moment.new_shadows):
        old = len(game.shadows) >= MANY_SHADOWS and not moment.opens_chapter
        return ("add a shadow", "roll", "which Shadows have we not used lately" if old else "set the scene")
    if not moment.key_turned:
        return ("end the moment", "roll", "turn the key")
    unforced = touched and touched.neurosis and game.touched_ones.index(touched) not in moment.forced
    return ("end the moment", "roll", "force the Neurosis" if unforced else "what is the Key")


def why_not(game: Game, intent: str) -> str:
    if intent == "give_reason":
        return 'To keep a reason, name the Loved One, as in "she loves Tom because".'
    if game.phase in SETUP:
        return "We're still setting up."
    if game.phase in ENDED:
        return "The story is over."
    if game.phase in ROLLED:
        return "That roll is still open."
    if intent in ("take_unease", "accept_failure", "force_reroll", "accept_contest"):
        return "No roll is open."
    if intent in ("seat_players", "choose_play", "set_topics", "begin"):
        return "The story has already begun."
    if intent == "remove_loved_one":
        return "The story has begun, but you can still rename a Loved One."
    if intent == "choose_loved_one":
        return "Nobody is playing a Loved One just now."
    if intent == "meet_fate":
        return "Fates come after the last Key of the Epilogue."
    if game.phase in DARK:
        if intent in ("roll", "compete"):
            return "No dice for a Loved One, who succeeds unless the Shadows are involved."
        return "Not during a Dark Moment."
    if intent == "compete":
        return "Competition needs several Touched Ones, in Troupe play."
    if intent == "turn_key":
        return "This is the last Chapter."
    return f"That Key belongs to the Epilogue, and this is Chapter {number(game.chapter)}."


def who_is(game: Game, name: str) -> str:
    roles = []
    for seat, player in enumerate(game.players):
        if player.name == name:
            touched = game.played_by(seat)
            roles.append(
                f"{name} is a player"
                + (f", playing {touched.name}" if touched else "")
                + ", and away" * player.away
            )
    for touched in game.touched_ones:
        if touched.name == name:
            roles.append(f"{sheet.introduce(touched)}: a Touched One, with Unease {number(touched.unease)}")
            roles += [f"The call: {touched.call}"] * bool(touched.call)
        for loved in touched.loved_ones:
            if loved.name != name and (name in game.everyone() or not loved.is_a(name)):
                continue
            if loved.relation or loved.reason:
                roles += [sheet.bond(touched, loved), sheet.loved_one(loved)]
            else:
                roles.append(f"{sheet.loved_one(loved)}, and a Loved One of {touched.name}")
    return " ".join(map(sentence, roles))


def sheets(game: Game) -> Iterator[tuple[str, Sequence[str]]]:
    veil = Veil(game.excluded)
    premise = [
        sentence(f"{label}: {text}")
        for part, label in chronicle.PARTS.items()
        if (text := getattr(game, part))
    ]
    players = listed(player.name + " (away)" * player.away for player in game.players)
    yield "The story", [where(game), sentence(f"Players: {players or 'none yet'}"), *premise]
    stations = [f"{station}: {words.theme(station, veil)}" for station in game.stations]
    face = f"The Menace's face shows {number(game.menace.face)}"
    ahead = () if game.ending else (face, words.key(game.chapter), words.separation(game.chapter))
    yield "The Path", list(map(sentence, (*stations, *ahead)))
    for touched in game.touched_ones:
        neurosis = touched.neurosis
        card = (
            " ".join(words.neurosis(neurosis.card, neurosis.line, neurosis.detail, veil))
            if neurosis
            else "none"
        )
        lines = [
            f"Played by {'the whole table' if touched.seat is None else game.players[touched.seat].name}",
            f"Profession: {touched.profession or 'none given'}",
            f"Call to action: {touched.call}" if touched.call else "",
            f"Unease: {number(touched.unease)}",
            f"Neurosis: {card}",
            *(_loved_one(touched, loved) for loved in touched.loved_ones),
            f"Key turned: {words.EPILOGUE_KEYS[touched.key]}" if touched.key else "",
            f"Fate: {words.FATES[touched.fate][0]}" if touched.fate else "",
        ]
        yield touched.name, [sentence(line) for line in lines if line]
    yield "Shadows", game.shadows


def _loved_one(touched: TouchedOne, loved: LovedOne) -> str:
    if not (loved.relation or loved.reason):
        return f"Loved One: {sheet.loved_one(loved)}"
    return f"Loved One, {loved.scar or 'unscarred'}: {sheet.bond(touched, loved)}"
