"""How each Child has fared, and their Heroic Feats. Each answer serves the intent of its name."""

from collections import Counter

from engine.command import Command
from engine.hiding_phase import events
from engine.hiding_phase.machine import PLAY
from engine.hiding_phase.state import SPOTTED, Game
from engine.table import Renamed
from grammar.english import counted, listed, number
from grammar.hiding_phase import guidance, words
from grammar.language import Scene
from grammar.lines import Line, Lines, page


def ask_children(scene: Scene[Game], command: Command) -> Lines:
    children = scene.game.children
    return page(counted(len(children), "Child", "Children"), children, command)


def ask_everybody(scene: Scene[Game], _: Command) -> Lines:
    game = scene.game
    if game.phase not in PLAY:
        yield Line(f"Nobody is hiding yet. {guidance.where(game)}")
        return
    held, spotted = _fates(scene)
    captives = [child for child in game.children if held.get(child)]
    seen = game.phase == "exposed" or game.ending in (*SPOTTED, "revealed")
    apart = [*captives, *[game.thrower] * seen]
    if seen and game.thrower not in captives:
        told = words.ENDINGS[game.ending] if game.ending else "{} is about to be spotted"
        yield Line(f"{told.format(game.thrower)}.")
    yield Line(f"{_are(captives)} captured." if captives else "")
    if rest := [child for child in game.children if child not in apart]:
        who = rest if apart or not rest[1:] else ["Everybody"]
        yield Line(f"{_are(who)} still hidden." if game.under_way else f"{listed(who)} went unseen.")
    yield Line(f"{game.holder} has the dice." * (game.phase == "hiding"))
    if spotted.total() > (game.ending in SPOTTED):
        yield Line(
            f"Spotted so far: {listed(f'{who} {words.times(n)}' for who, n in spotted.most_common())}."
        )


def ask_captured(scene: Scene[Game], _: Command) -> Lines:
    held = _fates(scene)[0]
    yield Line(f"Captured so far: {listed(held) or 'nobody'}.")
    if freed := [child for child in held if not held[child]]:
        still = [child for child in held if held[child]]
        yield Line(f"{_are(freed)} free again" + (f", but {_are(still)} still held." if still else "."))
    elif held:
        last = list(held)[-1]
        yield Line(f'To skip a captive, say "{last} leaves the game", and later "{last} joins the game".')


def no_capture(scene: Scene[Game], _: Command) -> Lines:
    """Being spotted captures nobody, so there is nothing to change."""
    game = scene.game
    if game.ending and game.thrower in game.captives:
        yield Line(f'I have {game.thrower} down as captured. Say "undo", or "{game.thrower} is rescued".')
    else:
        yield Line("No Capture, then.")


def ask_feats(scene: Scene[Game], _: Command) -> Lines:
    used = listed(f"{number(count)} by {child}" for child, count in scene.game.feats.items())
    yield Line(f"Heroic Feats used: {used or 'none'}. How many you may use is for the Authority to say.")


def list_feats(scene: Scene[Game], command: Command) -> Lines:
    game = scene.game
    if command.slots.get("all") or not game.children:
        child, whose = next(iter(game.children), "Mia"), "Nobody has a"
        feats = [f"{feat.child} has {words.feat(game, feat)}" for feat in game.named_feats]
        count = counted(len(feats), "Heroic Feat")
    else:
        child = game.child(command.slots.get("child", game.holder))
        whose, feats = f"{child} has no", [words.feat(game, feat) for feat in game.feats_of(child)]
        count = f"{child} has {counted(len(feats), 'Heroic Feat')}"
    if feats:
        return page(count, feats, command)
    return [Line(f'{whose} named Heroic Feat yet. To name one, say "give {child} a Feat".')]


def _fates(scene: Scene[Game]) -> tuple[dict[str, bool], Counter[str]]:
    """Whether each Child who was ever captured is still held, and how often each was spotted."""
    held: dict[str, bool] = {}
    spotted: list[str] = []
    for event in scene.history():
        match event:
            case events.Captured() | events.PhaseEnded(ending="captured") | events.Released():
                held[event.child] = not isinstance(event, events.Released)
            case events.PhaseEnded() if event.ending in SPOTTED:
                spotted.append(event.child)
            case Renamed():
                held = {event.name if child == event.old else child: still for child, still in held.items()}
                spotted = [event.name if child == event.old else child for child in spotted]
    return held, Counter(spotted)


def _are(names: list[str]) -> str:
    return f"{listed(names)} {'are' if names[1:] else 'is'}"


ANSWERS = (ask_children, ask_everybody, ask_captured, no_capture, ask_feats, list_feats)
