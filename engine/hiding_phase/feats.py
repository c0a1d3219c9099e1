"""The Heroic Feats that each Child has by name."""

from engine.hiding_phase import events
from engine.hiding_phase.state import Feat, Game
from engine.outcomes import Incomplete, Refusal
from engine.state import find
from engine.step import Step
from engine.table import check_name, check_room

MOST_FEATS = 10


def give_feat(step: Step[Game]) -> None:
    game = step.game
    child = game.child(step.slots.get("child", game.holder))
    text = step.text("which_new_feat", child=child)
    step.tell(events.FeatGiven(child, text, add(game, child, text, step.slots.get("tone"))))


def add(game: Game, child: str, text: str, tone: str | None) -> str | None:
    """Returns its Tone as the game spells it. To give a Feat again with a Tone sets that Tone."""
    tone = game.tone(tone) if tone else None
    if not (tone and (feat := _among(game.feats_of(child), text))):
        check_room(len(game.feats_of(child)), MOST_FEATS, "Feats for one Child")
        game.named_feats.append(feat := Feat(child, _checked(game, child, text)))
    feat.die = game.tones.index(tone) if tone else None
    return tone


def rename_feat(step: Step[Game]) -> None:
    feat = _meant(step)
    text = step.text("which_feat_name")
    if find(text, list(step.game.tones)):
        # "Change my Feat to Glum."
        step.tell(events.FeatGiven(feat.child, feat.text, add(step.game, feat.child, feat.text, text)))
        return
    was, feat.text = feat.text, text if find(text, [feat.text]) else _checked(step.game, feat.child, text)
    step.tell(events.FeatRenamed(feat.child, was, feat.text))


def remove_feat(step: Step[Game]) -> None:
    feat = _meant(step)
    step.game.named_feats.remove(feat)
    step.tell(events.FeatRemoved(feat.child, feat.text))


def used(game: Game, text: str, tone: str | None) -> Feat | None:
    """The Feat that the thrower names. With no words it is their only one, which the offer has named."""
    own = game.feats_of(game.thrower)
    if text:
        return _among([*own, *game.named_feats], text)
    if len(own) == 1 and (tone is None or game.tone_of(own[0]) in (None, game.tone(tone))):
        return own[0]
    return None


def _meant(step: Step[Game]) -> Feat:
    game, name = step.game, step.slots.get("feat")
    child = game.child(step.slots.get("child", game.holder))
    own = game.feats_of(child)
    if isinstance(name, int):
        # Its place in the question that listed them.
        if own[name - 1 : name]:
            return own[name - 1]
    elif name:
        # With no Child named, the Feat's own name says whose it is.
        if feat := _among(own if "child" in step.slots else [*own, *game.named_feats], name):
            return feat
        raise Refusal("no_such_feat", child=child, name=name)
    if not own:
        raise Refusal("no_feats", child=child)
    if own[1:]:
        raise Incomplete("which_of_the_feats", "feat", "feat", feats=[feat.text for feat in own])
    return own[0]


def _checked(game: Game, child: str, text: str) -> str:
    if _among(game.feats_of(child), text):
        raise Refusal("has_that_feat", child=child)
    # Said at the offer, a Tone or a Child's name must keep its own meaning.
    return check_name(text, [*game.tones, *game.children])


def _among(feats: list[Feat], text: str) -> Feat | None:
    return next((feat for feat in feats if find(text, [feat.text])), None)
