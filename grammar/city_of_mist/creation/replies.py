"""What Lantern says as cards are written."""

from collections.abc import Iterator

from engine.city_of_mist.creation import events as e
from engine.city_of_mist.creation import gaps, limits
from engine.city_of_mist.state import Game
from engine.outcomes import Event
from grammar.city_of_mist.creation import chronicle, questions, words
from grammar.english import counted, listed, sentence
from grammar.language import Scene
from grammar.lines import Line


def tell(event: Event, scene: Scene[Game]) -> Iterator[Line]:
    game = scene.game
    match event:
        case e.QuestionsGoOn():
            gap = gaps.first(game)
            assert gap
            yield Line(questions.wording(game, gap), ask=gaps.ask(gap))
        case e.SeriesBegun():
            yield from _beginning(event, scene)
        case e.ReadyMadeTaken(name, player, mythos, logos):
            yield Line(f"{player} plays {name}." if player else f"{name} joins the crew.")
            if sum(isinstance(each, e.ReadyMadeTaken) for each in scene.events) == 1:
                yield Line(f"{sentence(f'Mythos: {mythos}')} {sentence(f'Logos: {logos}')}")
        case e.CharacterLeft(name):
            yield Line(f'{name} has left the crew. To return, say "{name} is back".')
        case _:
            yield Line(sentence(_told(event)))


def _told(event: Event) -> str:
    """Dictated words are said back, so that a mishearing is noticed."""
    match event:
        case e.PlayersSeated(players):
            return f"{counted(len(players), 'player')}: {listed(players)}"
        case e.SeriesDescribed(part, text):
            return f"The {'crew' if part == 'concept' else 'City'}: {text}"
        case e.CharacterCreated(name, player):
            return f"{player} plays {name}" if player else f"{name} joins the crew"
        case e.ConceptGiven(name, kind, text):
            return f"{name}'s {kind.title()}: {text}"
        case e.AwarenessChosen(name, count) if count in words.AWARENESS:
            return f"{name} is {words.AWARENESS[count]}, with {counted(count, 'Mythos theme')}"
        case e.AwarenessChosen(name, count):
            return f"{name} will have {counted(count, 'Mythos theme')}"
        case e.ThemeCreated(name, theme, sort):
            return (
                f"The crew theme: {theme}"
                if sort == "crew"
                else f"{name or 'The crew'}'s {words.SORTS[sort]} theme: {theme}"
            )
        case e.ThemeRenamed(old, new) | e.TagRenamed(_, old, new):
            return f"{old} is now {new}"
        case e.ThemebookChosen(_, themebook):
            return f"Themebook: {themebook}"
        case e.TagsWritten(theme, tags, weakness):
            gained = counted(len(tags), "weakness tag" if weakness else "power tag")
            return f"{theme} gains {gained}: {listed(tags)}"
        case e.ThemesSupplied(name, themes):
            return f"{name} takes {counted(len(themes), 'ready-made theme')}: {listed(themes)}"
        case e.TagStruckOut(theme, tag):
            return f"{theme} no longer has the tag {tag}"
        case e.BreadthSet(tag, broad):
            return f"{tag} is {'a' if broad else 'not a'} broad tag"
        case e.MotivationWritten(theme, kind, text):
            return f"{words.MOTIVE[kind]} of {theme}: {words.punctuated(kind, text)}"
        case e.BondSet(name, crewmate, bond, points):
            return f"{name} has {counted(points, f'{bond.title()} point')} with {crewmate}"
        case e.QuestionSkipped():
            return "Skipped"
        case e.CardsFinished(name):
            return f"{name} is ready to play"
        case e.PlayerJoined(player):
            return f"{player} joins the table"
        case e.CharacterReturned(name):
            return f"{name} is back in the crew"
    return chronicle.record(event)


def _beginning(event: e.SeriesBegun, scene: Scene[Game]) -> Iterator[Line]:
    yield Line(f"The series begins, with {listed(event.crew)}.", turning_point=True, tale=True)
    if event.from_cast and (found := limits.breaches(scene.game)):
        yield Line(f"Unlike the sheet, {words.breach(found[0])}. I'll play it as written.")
        if found[1:]:
            yield Line('For the rest, say "check the sheets".')
    yield Line('To learn the game, say "teach us".', "normal")
    if not event.from_cast:
        yield Line(
            "MC, you might open with a day in the life: where is everyone on an ordinary day?", "normal"
        )
