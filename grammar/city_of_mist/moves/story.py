"""What moves and statuses add to the story."""

from collections.abc import Iterator

from engine.city_of_mist.moves import events, statuses
from engine.outcomes import Event
from grammar.city_of_mist.moves import chronicle, effects, words
from grammar.english import sentence
from grammar.story import Amendment, Beat, Kind, Telling

# What was tried, and what was done.
_DEEDS = {
    "change_the_game": ("change the game", "changed the game"),
    "convince": ("convince someone", "convinced someone"),
    "face_danger": ("face danger", "faced danger"),
    "go_toe_to_toe": ("go toe to toe", "went toe to toe"),
    "hit_with_all_youve_got": ("strike with full force", "struck with full force"),
    "investigate": ("investigate", "investigated"),
    "sneak_around": ("sneak around", "sneaked around"),
    "take_the_risk": ("take a risk", "took a risk"),
    "look_beyond_the_mist": ("look beyond the Mist", "looked beyond the Mist"),
    "stop_holding_back": ("stop holding back", "stopped holding back"),
    "mythos": ("call on the Mythos", "called on the Mythos"),
    "logos": ("call on the Logos", "called on the Logos"),
}


def beats(event: Event) -> Iterator[Telling]:
    match event:
        case events.MoveRolled(outcome="miss"):
            yield Beat(f"{event.name} tried to {_DEEDS[event.move][0]}, and missed.", Kind.ROLL)
        case events.MoveRolled():
            yield Beat(f"{event.name} {_DEEDS[event.move][1]}: {words.OUTCOMES[event.outcome]}.", Kind.ROLL)
        case events.StatusTaken() | events.StatusSet():
            out = ", and was out of action" * (event.tier >= statuses.OUT)
            told = sentence(f"{event.name} was left with {words.tiered(event.status, event.tier)}{out}")
            yield Beat(told, Kind.HARM, ("status", event.name, event.status))
        case events.StatusReduced(tier=0):
            told = sentence(f"{event.name} was rid of the status {event.status}")
            yield Beat(told, subject=("status", event.name, event.status))
        case events.DangerFaced():
            if event.recorded_as:
                yield Amendment(("status", event.name, event.recorded_as), newest=True)
            if not event.taken:
                told = f"{event.name} avoided {words.tiered(event.status, event.incoming)}."
                yield Beat(told, subject=("status", event.name, event.status))
        case events.EffectsChosen():
            yield Beat(sentence(effects.record(event)))
        case events.BankChanged(resource="clues", how="spent"):
            yield Beat(sentence(chronicle.record(event)), subject=("clue", event.name))
        case events.ClueNoted():
            if event.amends:
                yield Amendment(("clue", event.name), newest=True)
            yield Beat(
                sentence(chronicle.record(event)),
                Kind.FIND if event.answer else Kind.DETAIL,
                ("clue", event.name),
            )
        case events.StoryTagAdded():
            yield Beat(
                sentence(f"{event.name or event.danger or 'the scene'} gained the story tag {event.tag}")
            )
