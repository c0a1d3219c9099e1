"""The making of the series and the cards, as the chronicle puts it."""

from engine.city_of_mist.creation import events as e
from engine.outcomes import Event
from grammar.city_of_mist.creation import words
from grammar.english import counted, listed


def record(event: Event) -> str:
    match event:
        case e.PlayersSeated(players):
            return f"{listed(players)} sat down to play"
        case e.SeriesDescribed(part, text):
            return f"the {'crew' if part == 'concept' else 'City'} was described: {text}"
        case e.CharacterCreated(name, player) | e.ReadyMadeTaken(name, player):
            return f"{name} was created" + (f" for {player}" if player else "")
        case e.ThemesSupplied(name, themes):
            return f"{name} took {counted(len(themes), 'ready-made theme')}: {listed(themes)}"
        case e.ConceptGiven(name, kind, text):
            return f"{name}'s {kind.title()} became {text}"
        case e.AwarenessChosen(name, count):
            return f"{name} was to have {counted(count, 'Mythos theme')}"
        case e.ThemeCreated(name, theme, sort):
            return f"{name or 'the crew'} took the {words.SORTS[sort]} theme {theme}"
        case e.ThemeRenamed(old, new) | e.TagRenamed(_, old, new):
            return f"{old} was renamed {new}"
        case e.ThemeRemoved(_, theme):
            return f"the theme {theme} was deleted"
        case e.ThemebookChosen(theme, themebook):
            return f"{theme} took the themebook {themebook}"
        case e.TagsWritten(theme, tags, weakness):
            return f"{theme} gained the {_tags(tags, weakness)} {listed(tags)}"
        case e.TagStruckOut(theme, tag):
            return f"{tag} was removed from {theme}"
        case e.BreadthSet(tag, broad):
            return f"{tag} was marked as {'broad' if broad else 'not broad'}"
        case e.MotivationWritten(theme, kind, text):
            return f"{theme} took the {words.MOTIVE[kind]}: {words.punctuated(kind, text)}"
        case e.BondSet(name, crewmate, bond, points):
            return f"{name} was set to {counted(points, f'{bond.title()} point')} with {crewmate}"
        case e.QuestionSkipped():
            return "a question was skipped"
        case e.QuestionsGoOn():
            return "the questions of creation went on"
        case e.CardsFinished(name):
            return f"the cards of {name or 'the crew'} were finished"
        case e.PlayerJoined(player):
            return f"{player} joined the table"
        case e.PlayerLeft(player):
            return f"{player} left the table"
        case e.CharacterLeft(name):
            return f"{name} left the crew"
        case e.CharacterReturned(name):
            return f"{name} came back to the crew"
        case e.SeriesBegun(crew):
            return f"the series began, with {listed(crew)}"
    return ""


def _tags(tags: tuple[str, ...], weakness: bool) -> str:
    return f"{'weakness' if weakness else 'power'} tag{'s' * (len(tags) > 1)}"
