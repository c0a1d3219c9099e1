"""Events in the past tense, for the chronicle and for saying what an undo reversed."""

from engine.city_of_mist.moves import events
from engine.outcomes import Event
from grammar.city_of_mist.moves import effects, words
from grammar.english import counted, number


def record(event: Event) -> str:
    return _moves(event) or _statuses(event) or _tags(event)


def _moves(event: Event) -> str:
    match event:
        case events.MoveRolled():
            made = f"{words.move(event.move)} at Power {number(event.power)}"
            return f"{event.name}'s {made} was {words.OUTCOMES[event.outcome]}"
        case events.BankChanged(how="set"):
            return f"{event.name} was left with {words.banked(event.resource, event.left)}"
        case events.BankChanged():
            return f"{event.name} {event.how} {words.banked(event.resource, event.amount)}"
        case events.BankShared():
            return f"{event.name} gave {event.crewmate} {words.banked(event.resource, event.amount)}"
        case events.ClueNoted(answer=""):
            return f"{event.name} spent a Clue to ask {event.question}"
        case events.ClueNoted():
            asking = f" to ask {event.question}" * bool(event.question)
            return f"{event.name} spent a Clue{asking}, and learned: {event.answer}"
        case events.EffectsChosen():
            return effects.record(event)
        case events.HandLent():
            verb = "helped" if event.amount > 0 else "hindered"
            return f"{event.name} {verb} {event.crewmate} by {counted(abs(event.amount), 'point')}"
        case events.DynamiteDeclared():
            became = "became" if event.dynamite else "stopped being"
            return f"{event.name}'s {words.move(event.move)} {became} Dynamite"
        case events.SpotlightMoved():
            return f"the spotlight went to {event.name}"
    return ""


def _statuses(event: Event) -> str:
    match event:
        case events.StatusTaken() if (event.tier, event.pips) == (event.incoming, 0):
            return f"{event.name} took {words.tiered(event.status, event.tier)}"
        case events.StatusTaken():
            stacked = words.tiered(event.status, event.tier, event.pips)
            return f"{event.name} took tier {number(event.incoming)}, making {stacked}"
        case events.StatusReduced(tier=0):
            return f"{event.name} lost the status {event.status}"
        case events.StatusReduced():
            return f"{event.name}'s {event.status} fell to {number(event.tier)}"
        case events.StatusSet():
            return f"{event.name} was set to {words.tiered(event.status, event.tier, event.pips)}"
        case events.DangerFaced():
            verb = "faced" if event.taken else "avoided"
            return f"{event.name} {verb} {words.tiered(event.status, event.incoming)}"
        case events.KinshipSettled():
            ruled = "to stack" if event.stacks else "separate"
            return f"{event.status} and {event.other_status} were ruled {ruled}"
    return ""


def _tags(event: Event) -> str:
    match event:
        case events.DurationSet():
            return f"{words.owned(event.name, event.tag)} became {event.duration}"
        case events.StoryTagAdded():
            whose = event.name or event.danger or "the scene"
            return f"{whose} gained the {event.duration} story tag {event.tag}"
        case events.StoryTagEnded():
            return f"the story tag {event.tag} ended"
        case events.TagBurnt():
            return f"{words.owned(event.name, event.tag)} was burnt"
        case events.TagRecovered():
            return f"{words.owned(event.name, event.tag)} was recovered"
    return ""
