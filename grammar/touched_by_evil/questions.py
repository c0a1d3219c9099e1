"""The questions that a phase holds open."""

from collections.abc import Iterator

from engine.command import Ask
from engine.touched_by_evil import epilogue, setup
from engine.touched_by_evil.state import EPILOGUE, Game
from engine.touched_by_evil.unease import BREAKING_POINT, LAST_LINE
from grammar.lines import Line


def ask(game: Game) -> Iterator[Line]:
    """Hints come first, so that the question is the last thing heard."""
    match game.phase:
        case "players":
            yield Line("Who is playing? Give your names in seating order.")
        case "name" | "profession" | "loved_ones":
            gap = setup.sheet_question(game)
            assert gap
            if gap.kind == "name" and not game.touched_ones and not game.troupe:
                yield Line(
                    'Name your shared Touched One, or say "Troupe play" for one each, or "ready-made".'
                )
                return
            if gap.kind == "profession" and len(game.touched_ones) == 1 and not game.setting:
                yield Line(
                    'The story starts here, today, unless you say "another setting".', "normal", once="here"
                )
            yield Line(sheet(game, gap))
        case "catalyst":
            yield Line("What is the Catalyst Event: something ordinary, distant, recent and vague?")
        case "call":
            whom = (setup.uncalled(game) or game.touched_ones[0]).name
            if game.troupe and not setup.uncalled(game):
                hint = f'For one each, begin "{whom}\'s call is".'
                yield Line(hint, "normal", once="own call")
                whom = "each of you"
            yield Line(f"Who asks {whom} to do what about it?")
        case "topics":
            yield Line('Which topics shall I keep out? Or say "none".')
        case "starter":
            yield Line('Anyone can say "X card" at any time.', "normal", once="x card")
            yield Line("Who takes the first Moment?")
        case "failure":
            yield from _failure(game)
        case "contest":
            yield from _contest(game)
        case "fates":
            fate = epilogue.question(game)
            assert fate
            name = fate.command.slots["name"]
            choose = f'Choose {name}\'s fate, or say "roll"'
            if any(touched.fate for touched in game.touched_ones):
                yield Line(f"{choose}.")
            else:
                # The ending has just asked a question of its own.
                wait = 'Take your time. When it is told, say "list the fates".'
                yield Line(wait, once="landing", again=f"{choose}.")


def sheet(game: Game, gap: Ask) -> str:
    slots = gap.command.slots
    if gap.kind == "name":
        return (
            f"{slots['player']}, what is your Touched One called?"
            if game.troupe
            else "What is your Touched One called?"
        )
    if gap.kind == "profession":
        return f"What is {slots['name']}'s profession?"
    return (
        f"Name three Loved Ones: living people whom {slots['name']} cares about, and why.",
        "Who is the second Loved One?",
        "Who is the third?",
    )[len(game.touched_one(slots["name"]).loved_ones)]


def price(neurosis_line: int) -> str:
    """What a third point of Unease brings."""
    if neurosis_line == LAST_LINE:
        return "No Easy Way Out"
    return "the next Neurosis line" if neurosis_line else "a Neurosis"


def peril(game: Game) -> str:
    return "No Easy Way Out" + (", and a broken Loved One" if game.chapter >= EPILOGUE - 1 else "")


def _contest(game: Game) -> Iterator[Line]:
    assert game.contest
    if game.contest.winner is None:
        yield Line("That ends the Moment.")
    for touched in (game.touched_ones[index] for index in game.contest.touched_ones):
        if touched.unease == BREAKING_POINT - 1:
            yield Line(f"More Unease brings {touched.name} {price(touched.neurosis_line)}.")
    yield Line("Force a reroll, for one Unease each?")


def _failure(game: Game) -> Iterator[Line]:
    assert game.failure
    touched = game.touched_ones[game.failure.touched_one]
    if game.failure.peril:
        yield Line(f"Failing means {peril(game)}.")
    if touched.unease == BREAKING_POINT - 1:
        yield Line(f"One more Unease brings {price(touched.neurosis_line)}.")
    yield Line("Take one Unease to win?")
