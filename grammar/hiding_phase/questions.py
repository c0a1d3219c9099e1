"""The questions that the game holds open, and the choices and prompts that follow a throw."""

from collections.abc import Iterator

from engine.command import YES_NO, Ask, Command
from engine.hiding_phase import events
from engine.hiding_phase.state import Game
from grammar.english import listed, number
from grammar.hiding_phase import tension, words
from grammar.language import Scene
from grammar.lines import Line

QUESTIONS = {
    "children": "Who are the Children? Give their names in seating order.",
    "thunder": 'Authority, what is the Thunder, the threat in the background? Or say "skip".',
    "cloud": "What is the Cloud, the threat that is searching for them?",
    "topics": 'Which topics shall I keep out? Or say "none".',
}
CARD_QUESTIONS = {
    "morale": ("text", "What lesson goes on the Morale card?"),
    "mystery": ("question", "What stays unexplained, for the Mystery card?"),
}
FEATS_OFFERED = 3
# After these a throw is still being settled, so its next choice is due.
_SETTLING = (
    *(events.Stayed, events.Dispersed, events.FeatUsed, events.FeatToned),
    *(events.MarkerLeft, events.PhaseEnded),
)


def ask(game: Game) -> Iterator[Line]:
    if game.phase == "topics":
        yield Line('Anyone can say "X card" at any time.', "normal", once="the X card")
    if game.phase == "opening":
        yield Line(f"Roll both dice for the Overtone. What do {listed(game.tones)} show?")
    elif game.phase == "exposed":
        yield Line(_offer([words.feat_name(feat.text) for feat in game.feats_of(game.thrower)]))
    else:
        yield Line(QUESTIONS[game.phase])


def _offer(feats: list[str]) -> str:
    if len(feats) == 1:
        return f"Use your Heroic Feat, {feats[0]}?"
    named = [*feats[:FEATS_OFFERED], *["another"] * bool(feats[FEATS_OFFERED:])]
    return f"Use a Heroic Feat: {listed(named, 'or')}?" if feats else "Use a Heroic Feat?"


def follow_up(scene: Scene[Game]) -> Iterator[Line]:
    game, told = scene.game, scene.events
    changed = [event for event in told if isinstance(event, events.MarkerChanged)]
    passed = any(isinstance(event, events.DicePassed) for event in told)
    began = any(isinstance(event, events.PhaseBegan) for event in told)
    settling = any(isinstance(event, _SETTLING) for event in told) or any(
        event.cause == "chosen" for event in changed
    )
    settled = settling or any(isinstance(event, events.CardWritten) for event in told)
    chosen = any(isinstance(event, events.OvertoneSet) and event.cause == "chosen" for event in told)
    if changed and game.phase == "hiding":
        yield Line(f"Now marked: {words.boxes(game.marked)}." if game.marked else "No box is marked now.")
        yield from tension.warning(game)
    if passed:
        yield Line(f"{words.holder(game)} {'has' if game.children[1:] else 'keeps'} the dice.")
    if began and game.overtone is None:
        question = f"Authority, is the Overtone {listed(game.tones, 'or')}?"
        yield Line(question, ask=Ask("tone", Command("set_overtone"), "tone"))
    elif settling and (choice := _choice(game)):
        yield choice
    elif game.phase == "hiding" and (began or passed or settled or chosen):
        yield Line(f"{words.holder(game)} has the dice." * (not began and not passed))
        yield Line(tension.prompt(scene, roomy=began or scene.mode == "atmospheric"), "normal")
    elif game.phase == "over" and settled:
        yield Line('To play on, say "start a new phase".', "normal", once="playing on")


def _choice(game: Game) -> Line | None:
    if game.phase == "exposed":
        return None
    if game.exposed:
        question = f"{game.thrower}, is the Feat {listed(game.tones, 'or')}?"
        return Line(question, ask=Ask("tone", Command("tone_feat"), "tone"))
    if game.choices:
        box = game.choices[0]
        intent, question = (
            ("remove_marker", f"box {number(box)} is already marked. Remove its marker?")
            if box in game.marked
            else ("add_marker", f"mark box {number(box)} too?")
        )
        yes = Command(intent, {"boxes": [box]})
        return Line(f"{game.thrower}, {question}", ask=Ask(YES_NO, yes, otherwise=Command("leave_marker")))
    if game.fresh_card:
        write = Command("write_card", {"card": game.fresh_card})
        kind, question = CARD_QUESTIONS[game.fresh_card]
        return Line(
            f'{question} Or say "later".', ask=Ask(kind, write), once="cards can wait", again=question
        )
    return None
