"""Events as they happen."""

from collections.abc import Iterator

from engine.hiding_phase import events
from engine.hiding_phase.state import OFF_THE_BOARD, Die, Ending, Game
from engine.outcomes import Event
from grammar.english import number, ordinal, sentence
from grammar.hiding_phase import chronicle, words
from grammar.language import Scene
from grammar.lines import Line

BORROWED = "The rule for {} comes from Swords Without Master."
# For the storyteller, and then what the rules leave to the Authority.
ENDINGS: dict[Ending, tuple[str, str]] = {
    "found": ("The Phase is over.", "Capture is likely, and the Authority decides."),
    "spotted": (
        "{} is spotted. The Phase is over.",
        "Tell how it happens. The Authority decides any Capture.",
    ),
    "stymie": ("The Phase is over.", "The Authority decides any Overbid or Capture."),
    "revealed": ("{} comes out of hiding. The Phase is over.", "The Authority may begin a Perilous Phase."),
    "captured": ("{} is captured. The Phase is over.", "The Authority says what follows."),
    "slipped_away": ("{} gives the dice back to the Authority. The Phase is over, with nobody spotted.", ""),
    "called_off": ("The Phase is over, by the table's ruling.", ""),
}
# The silence, in seconds, in which an opening or an ending lands.
BREATH = 0.7


def tell(event: Event, scene: Scene[Game]) -> Iterator[Line]:
    game = scene.game
    match event:
        case events.PhaseBegan():
            yield from _opening(event, game)
        case events.ThreatDescribed(threat="Cloud") if _later(event, scene, events.PhaseBegan):
            pass  # The opening presents it.
        case events.ThreatDescribed():
            # Once it has been said, no opening of this evening goes over the Thunder again.
            told = sentence(chronicle.record(event))
            yield Line(told, once=f"the {event.threat}", again=told)
        case events.Stayed():
            result = "stays hidden" if event.hidden else "is spotted"
            landed = words.landing(event.die) if event.hidden else _bad_landing(event.die)
            yield Line(f"{event.child} {result}: a {number(event.die.face)}, {landed}.", dice=True)
            if event.hidden:
                yield Line(
                    "Tell briefly how you hide, changing nothing around you.", "atmospheric", once="Stay"
                )
        case events.Dispersed():
            yield from _dispersal(event)
        case events.CardRolled():
            yield from _card(event, game)
        case events.CardWritten() | events.CardCorrected():
            yield Line(sentence(f"{words.CARDS[event.card][0]} kept: {event.text}"))
        case events.MysteryAnswered():
            yield Line(sentence(f"Mystery solved: {event.mystery}"), turning_point=True)
            yield Line(sentence(f"The answer: {event.text}") * bool(event.text))
        case events.FeatGiven():
            yield Line(
                sentence(
                    f"{event.child} has a {f'{event.tone} ' * bool(event.tone)}Heroic Feat: {event.text}"
                )
            )
            if game.phase != "exposed":
                yield Line("I'll offer it when Dispersing lands badly.", "normal", once="named Feats")
        case events.FeatRenamed():
            yield Line(sentence(f"{event.child}'s Feat is now {event.text}"))
        case events.FeatUsed():
            yield from _feat(event, game)
        case events.FeatToned():
            yield Line(f"A {event.die.tone} Feat, and that die shows {number(event.die.face)}.")
        case events.MarkerChanged(cause="thrown") if not _later(
            event, scene, events.Stayed, events.Dispersed
        ):
            pass  # The face has just been said, and the whole Board comes next.
        case events.MarkerChanged():
            ruled = ", by the table's ruling" * (
                event.cause == "overruled" and not _later(event, scene, type(event))
            )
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
            told, left = ENDINGS[event.ending]
            over = "Over to you, Authority."
            yield Line(
                told.format(event.child), turning_point=True, tale=event.ending != "called_off", pause=BREATH
            )
            if left:
                yield Line(left, once=f"the ending {event.ending}", again=over)
        case events.Captured():
            yield Line(f"{event.child} is captured.")
        case events.Released():
            yield Line(f"{event.child} is free again.")
        case events.PhaseAnnounced():
            yield Line("A new Phase, with an empty Board.")
        case events.DicePassed():
            pass  # Said after the Board.
        case _:
            yield Line(sentence(chronicle.record(event)))


def _opening(event: events.PhaseBegan, game: Game) -> Iterator[Line]:
    """The storyteller's lines come together, and hold nothing that the dice decide."""
    yield Line(f"Phase {number(event.number)} begins." * (event.number > 1), tale=True)
    if game.thunder:
        yield Line(sentence(words.threat("Thunder", game.thunder)), tale=True, once="the Thunder")
    if game.cloud:
        yield Line(sentence(words.threat("Cloud", game.cloud)), tale=True, pause=BREATH)
    yield Line(f"The opening roll: {words.dice(event.dice)}.", turning_point=True, dice=True)
    yield Line(f"The Overtone is {event.overtone}." if event.overtone else "A tie.")
    yield Line(f"Box {number(event.box)} is marked.")
    yield Line(f"{words.holder(game)} has the dice.")
    if event.number == 1:
        yield Line('When the moment comes, say "stay in the shadows" or "disperse the cloud".', "normal")


def _feat(event: events.FeatUsed, game: Game) -> Iterator[Line]:
    named = any(feat.text == event.text for feat in game.named_feats)
    if named:
        yield Line(
            sentence(f"{words.feat_name(event.text)} cancels the landing: {event.child} is still hidden")
        )
    else:
        yield Line(f"{event.child}'s Heroic Feat cancels the landing: still hidden.")
    if (count := game.feats.get(event.child, 0)) > 1:
        yield Line(f"That is {event.child}'s {ordinal(count)} Feat.", "atmospheric")


def _dispersal(event: events.Dispersed) -> Iterator[Line]:
    high, low = event.dice
    if event.outcome == "stymie":
        yield Line(f"{event.child} is spotted: a Stymie. {words.dice(event.dice)}.", dice=True)
        yield Line(BORROWED.format("doubles"), "normal", once="doubles")
    elif event.outcome == "exposed":
        thrown = f"{high.tone} {number(high.face)} {_bad_landing(high)}, {words.dice([low])}"
        yield Line(f"{event.child} is about to be spotted, in a {high.tone} Tone. {thrown}.", dice=True)
    else:
        yield Line(f"{event.child} succeeds, in a {high.tone} Tone. {words.dice(event.dice)}.", dice=True)
        yield Line("Tell what you do unseen, in that Tone.", "atmospheric", once="Disperse")


def _card(event: events.CardRolled, game: Game) -> Iterator[Line]:
    if event.card == "mystery":
        yield Line("It brings a Mystery.")
        return
    yield Line(
        "It brings a Morale: something goes awkwardly wrong.", once="Morale", again="It brings a Morale."
    )
    if not game.morales and game.unwritten.get("morale") == 1:
        yield Line(BORROWED.format("low dice"), "normal", turning_point=True, once="low dice")


def _bad_landing(die: Die) -> str:
    return words.landing(die) if die.box == OFF_THE_BOARD else f"in Marked Box {number(die.box or 0)}"


def _later(event: Event, scene: Scene[Game], *kinds: type[Event]) -> bool:
    return any(isinstance(other, kinds) for other in scene.events[scene.events.index(event) + 1 :])
