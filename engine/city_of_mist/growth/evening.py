"""The frame of an evening: its start, the Voiceover Monologue, Flashbacks, and the way back to a scene."""

from engine import table
from engine.city_of_mist.growth import events
from engine.city_of_mist.growth.state import Tonight
from engine.city_of_mist.moves import bank, core
from engine.city_of_mist.sheets import Character
from engine.city_of_mist.state import CREDITS, SCENE, Game
from engine.outcomes import Refusal
from engine.step import Step


def tonight(step: Step[Game]) -> Tonight:
    """This evening's record, to write in."""
    game = step.game
    if game.season.tonight.evening != game.evening:
        game.season.tonight = Tonight(game.evening)
        step.trigger("cut_to_scene")
    return game.season.tonight


def stage(game: Game) -> str:
    """The phase, except that a Montage or the credits do not outlast their evening."""
    stale = game.season.tonight.evening != game.evening
    return SCENE if stale else game.phase


def begin_session(step: Step[Game]) -> None:
    """For a table that went home without saying good night."""
    game = step.game
    moving_on = step.slots.get("next") and game.season.tonight.evening == game.evening
    if tonight(step) != Tonight(game.evening) or moving_on:
        if game.phase != CREDITS:
            step.confirm("session_under_way", evening=game.evening)
        step.tell(table.EveningEnded(game.evening))
        game.evening += 1
    step.trigger("cut_to_scene")
    step.tell(events.SessionBegun(game.evening))


def give_voiceover(step: Step[Game]) -> None:
    name, record = step.game.character(step.slots.get("name")).name, tonight(step)
    if record.voiceover:
        step.confirm("voiceover_given", name=record.voiceover)
    record.voiceover = name
    step.trigger("cut_to_scene")
    step.tell(events.VoiceoverGiven(name))


def play_flashback(step: Step[Game]) -> None:
    character, record = step.game.character(step.slots.get("name")), tonight(step)
    if character.name in record.flashbacks:
        step.confirm("flashback_used", name=character.name)
    # The newest comes last.
    record.flashbacks.pop(character.name, None)
    record.flashbacks[character.name], record.flashback_told = "", False
    step.tell(events.FlashbackPlayed(character.name))
    if step.slots.get("text"):
        note_flashback(step)
    if "gain" in step.slots:
        _pay(step, character)


def note_flashback(step: Step[Game]) -> None:
    """What happened in the newest one."""
    if not (record := tonight(step)).flashbacks:
        raise Refusal("no_flashback")
    text = step.text("which_flashback_words")
    step.tell(events.FlashbackTold([*record.flashbacks][-1], text, first=not record.flashback_told))
    record.flashback_told = True


def pay_flashback(step: Step[Game]) -> None:
    """The gain may be chosen after the telling."""
    untold = [name for name, gain in tonight(step).flashbacks.items() if not gain]
    character = step.game.character(step.slots.get("name", untold[-1] if untold else None))
    if character.name in untold:
        _pay(step, character)
    else:
        play_flashback(step)


def restore_flashback(step: Step[Game]) -> None:
    name = step.game.character(step.slots.get("name")).name
    if tonight(step).flashbacks.pop(name, None) is None:
        raise Refusal("flashback_unused", name=name)
    step.tell(events.FlashbackRestored(name))


def resume_scene(step: Step[Game]) -> None:
    new = step.slots.get("new", False)
    if step.game.phase == SCENE and not new:
        raise Refusal("already_in_scene")
    step.trigger("cut_to_scene")
    if new:
        step.game.open_scene("")
    step.tell(events.SceneResumed(new))


def _pay(step: Step[Game], character: Character) -> None:
    gain = tonight(step).flashbacks[character.name] = step.slots["gain"]
    if "move" in step.slots:
        core.make_move(step)
    elif gain == "move":
        step.tell(events.PastMoveChosen(character.name))
    else:
        bank.gain(step, character, gain, 1)
