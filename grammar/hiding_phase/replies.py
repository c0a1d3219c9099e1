"""Events as they happen."""

from collections.abc import Iterator

from engine.hiding_phase import events
from engine.hiding_phase.state import OFF_THE_BOARD, Die, Ending, Game
from engine.outcomes import Event
from grammar.english import counted, number, sentence
from grammar.hiding_phase import chronicle, words
from grammar.language import Scene
from grammar.lines import Line

BORROWED = "The rule for {} comes from Swords Without Master."
ENDINGS: dict[Ending, str] = {
    "found": "The Phase is over. Capture is likely, and the Authority decides.",
    "spotted": "{} is spotted, and tells how. The Phase is over, and the Authority decides any Capture.",
    "stymie": "The Phase is over, and the Authority decides any Overbid or Capture.",
    "revealed": "{} comes out of hiding. The Phase is over, and the Authority may begin a Perilous Phase.",
    "captured": "{} is captured. The Phase is over, and the Authority says what follows.",
    "slipped_away": "{} gives the dice back to the Authority. The Phase is over, with nobody spotted.",
    "called_off": "The Phase is over, by the table's ruling.",
}


def tell(event: Event, scene: Scene[Game]) -> Iterator[Line]:
    game = scene.game
    match event:
        case events.PhaseBegan():
            yield from _opening(event, game)
        case events.Stayed():
            result = "stays hidden" if event.hidden else "is spotted"
            landed = words.landing(event.die) if event.hidden else _bad_landing(event.die)
            yield Line(f"{event.child} {result}: a {number(event.die.face)}, {landed}.", dice=True)
            yield Line(
                "Tell briefly how you hide, changing nothing around you." * event.hidden, "atmospheric"
            )
        case events.Dispersed():
            yield from _dispersal(event)
        case events.CardRolled():
            yield from _card(event, game)
        case events.CardWritten() | events.CardCorrected():
            yield Line(sentence(f"{words.CARDS[event.card][0]} kept: {event.text}"))
        case events.FeatUsed():
            yield Line(f"{event.child}'s Heroic Feat cancels the landing: still hidden.")
            yield Line(sentence(f"{counted(game.feats.get(event.child, 0), 'Feat')} so far"), "atmospheric")
        case events.FeatToned():
            yield Line(f"A {event.die.tone} Feat, and that die shows {number(event.die.face)}.")
        case events.MarkerChanged(cause="thrown") if not _threw_later(event, scene):
            pass  # The face has just been said, and the whole Board comes next.
        case events.MarkerChanged():
            ruled = ", by the table's ruling" * (event.cause == "overruled")
            yield Line(f"Box {number(event.box)} is {'marked' if event.marked else 'free again'}{ruled}.")
        case events.MarkerLeft():
            yield Line(f"Box {number(event.box)} stays {'marked' if event.marked else 'free'}.")
        case events.OvertoneSet(cause="default"):
            yield Line(f"No Overtone was chosen, so it is {event.tone}.")
        case events.OvertoneSet(cause="stymie"):
            yield Line(f"The Overtone flips to {event.tone}.")
        case events.OvertoneSet():
            yield Line(f"The Overtone is {event.tone}.")
        case events.PhaseEnded():
            yield Line(ENDINGS[event.ending].format(event.child), turning_point=True)
        case events.PhaseAnnounced():
            yield Line("A new Phase, with an empty Board.")
        case events.DicePassed():
            pass  # Said after the Board.
        case _:
            yield Line(sentence(chronicle.record(event)))


def _opening(event: events.PhaseBegan, game: Game) -> Iterator[Line]:
    yield Line(f"Phase {number(event.number)} begins." * (event.number > 1))
    yield Line(f"The opening roll: {words.dice(event.dice)}.", turning_point=True, dice=True)
    yield Line(f"The Overtone is {event.overtone}." if event.overtone else "A tie.")
    yield Line(f"Box {number(event.box)} is marked.")
    for name, text in (("Thunder", game.thunder), ("Cloud", game.cloud)):
        if text:
            yield Line(sentence(words.threat(name, text)))
    yield Line(f"{event.child} has the dice.")
    if event.number == 1:
        yield Line('When the moment comes, say "stay in the shadows" or "disperse the cloud".', "normal")


def _dispersal(event: events.Dispersed) -> Iterator[Line]:
    high, low = event.dice
    if event.outcome == "stymie":
        yield Line(f"{event.child} is spotted: a Stymie. {words.dice(event.dice)}.", dice=True)
        yield Line(BORROWED.format("doubles"), "normal")
    elif event.outcome == "exposed":
        thrown = f"{high.tone} {number(high.face)} {_bad_landing(high)}, {words.dice([low])}"
        yield Line(f"{event.child} is about to be spotted, in a {high.tone} Tone. {thrown}.", dice=True)
    else:
        yield Line(f"{event.child} succeeds, in a {high.tone} Tone. {words.dice(event.dice)}.", dice=True)
        yield Line("Tell what you do unseen, in that Tone.", "atmospheric")


def _card(event: events.CardRolled, game: Game) -> Iterator[Line]:
    if event.card == "mystery":
        yield Line("It brings a Mystery.")
        return
    yield Line("It brings a Morale: something goes awkwardly wrong.")
    if not game.morales and game.unwritten.get("morale") == 1:
        yield Line(BORROWED.format("low dice"), "normal", turning_point=True)


def _bad_landing(die: Die) -> str:
    return words.landing(die) if die.box == OFF_THE_BOARD else f"in Marked Box {number(die.box or 0)}"


def _threw_later(event: Event, scene: Scene[Game]) -> bool:
    later = scene.events[scene.events.index(event) :]
    return any(isinstance(other, events.Stayed | events.Dispersed) for other in later)
