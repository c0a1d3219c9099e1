"""Staying in the Shadows, Dispersing the Cloud, Heroic Feats, and passing the dice."""

from fractions import Fraction

from engine.hiding_phase import board, cards, endings, events, feats, throws
from engine.hiding_phase.state import BOXES, Game
from engine.outcomes import Incomplete
from engine.state import find
from engine.step import Step

# Two dice that both show this or less bring a Morale, or on a Stymie a Mystery.
LOW = 3
STYMIE = Fraction(1, 6)


def risk_of_staying(marked: int) -> Fraction:
    """The chance of being spotted, if every box is as likely a landing as any other."""
    return Fraction(marked, len(BOXES))


def risk_of_dispersing(marked: int) -> Fraction:
    return STYMIE + (1 - STYMIE) * risk_of_staying(marked)


def stay(step: Step[Game]) -> None:
    game = step.game
    die = throws.one(step, _take_dice(step))
    hidden = not board.gives_away(game, die)
    step.tell(events.Stayed(game.thrower, die, hidden))
    if hidden:
        board.mark_by_face(step, die)
        _pass_on(step)
    else:
        endings.end(step, "found", game.thrower)


def disperse(step: Step[Game]) -> None:
    game, overtone = step.game, _take_dice(step)
    high, low = dice = throws.both(step, overtone)
    outcome = "stymie" if high.face == low.face else "exposed" if board.gives_away(game, high) else "hidden"
    step.tell(events.Dispersed(game.thrower, dice, outcome))
    if high.face <= LOW:
        cards.call_for(step, "mystery" if outcome == "stymie" else "morale")
    if outcome == "stymie":
        _set_overtone(step, game.other_tone(overtone), "stymie")
        endings.end(step, "stymie", game.thrower)
    elif outcome == "exposed":
        game.exposed = dice
        step.trigger("bad_landing")
    else:
        game.dispersed = True
        board.mark_by_face(step, high, low)
        _pass_on(step)


def use_feat(step: Step[Game]) -> None:
    """The Child is safe at once. The marker waits for the Feat's Tone."""
    game, text, tone = step.game, step.optional_text("text"), step.slots.get("tone")
    if feat := feats.used(game, text, tone):
        feat.uses += feat.child == game.thrower
        text, tone = feat.text, tone or game.tone_of(feat)
    game.feats[game.thrower] = game.feats.get(game.thrower, 0) + 1
    game.dispersed = True
    step.tell(events.FeatUsed(game.thrower, text))
    step.trigger("feat_saves")
    if tone:
        _mark_by_feat(step, game.tone(tone))
    _pass_on(step)


def tone_feat(step: Step[Game]) -> None:
    _mark_by_feat(step, step.game.tone(step.slots["tone"]))


def decline_feat(step: Step[Game]) -> None:
    endings.end(step, "spotted", step.game.thrower)


def set_overtone(step: Step[Game]) -> None:
    _set_overtone(step, step.game.tone(step.slots["tone"]), "chosen")


def pass_dice(step: Step[Game]) -> None:
    game = step.game
    if "child" in step.slots:
        if not find(name := step.slots["child"], game.children):
            raise Incomplete("who_gets_dice", "child", "child", name=name, children=game.children)
        game.holder = game.child(name)
    elif not game.just_passed:
        game.holder = game.after(game.holder)
    game.just_passed = False
    step.tell(events.DicePassed(game.holder))


def _take_dice(step: Step[Game]) -> str:
    """Settle whatever was left open, and give the Overtone."""
    game = step.game
    if game.exposed:
        _mark_by_feat(step, game.exposed[0].tone)
    overtone = game.overtone or game.tones[0]
    if game.overtone is None:
        _set_overtone(step, overtone, "default")
    game.holder = game.thrower = game.child(step.slots.get("child", game.holder))
    game.choices, game.dispersed, game.fresh_card = [], False, None
    return overtone


def _mark_by_feat(step: Step[Game], tone: str) -> None:
    assert step.game.exposed
    die, other = sorted(step.game.exposed, key=lambda die: die.tone != tone)
    step.game.exposed = None
    step.tell(events.FeatToned(die))
    board.mark_by_face(step, die, other)


def _set_overtone(step: Step[Game], tone: str, cause: str) -> None:
    step.game.overtone = tone
    step.tell(events.OvertoneSet(tone, cause))


def _pass_on(step: Step[Game]) -> None:
    game = step.game
    game.holder = game.child(step.slots["next"]) if "next" in step.slots else game.after(game.thrower)
    game.just_passed = True
    step.tell(events.DicePassed(game.holder))
