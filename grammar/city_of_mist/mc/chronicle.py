"""The MC's events, as the chronicle puts them."""

from engine.city_of_mist.mc import events
from engine.outcomes import Event
from grammar.city_of_mist.mc import alike, words
from grammar.city_of_mist.mc.words import named
from grammar.english import number


def record(event: Event) -> str:
    match event:
        case events.McNamed():
            return f"{event.name} became the MC" if event.name else "the MC's seat was left empty"
        case events.CaseOpened():
            return "a case was loaded"
        case events.CaseClosed():
            return "the case was closed"
        case events.EntryHidden():
            return f"{named(event.handle)} was {'added in secret' if event.new else 'hidden again'}"
        case events.EntryRemoved():
            return f"{named(event.title)} was removed"
        case events.SecretKept():
            return f"{secret(event)}{belonging_to(event.title)} was kept secret"
        case events.SecretDropped():
            return f"{words.kind(event.kind)}{belonging_to(event.title)} removed"
        case events.DangerRevealed():
            return f"a Danger was revealed: {event.danger}"
        case events.LocationRevealed():
            return f"a location was revealed: {event.location}"
        case events.LocationEntered():
            return f"the crew went to {event.location}"
        case events.DetailRevealed():
            return f"revealed{belonging_to(event.title)}, {words.detail(event.kind, event.label, event.text)}"
        case events.SpectrumRevealed():
            return f"{named(event.danger)}: {words.spectrum(event.spectrum, event.maximum, event.countdown)}"
        case events.FilterRevealed():
            return f"{named(event.danger)} {words.sieve(event.spectrum, event.tiers)}"
        case events.DangerAfflicted(again=False):
            return f"{target(event)} took {words.tier(event.label, event.taken)}"
        case events.DangerUnharmed():
            return f"a status had no effect on {named(event.danger)}"
        case events.DangerEased():
            change = f"down to {number(event.tier)}" if event.tier else "gone"
            return f"{event.label or 'a status'} on {named(event.danger)}: {change}"
        case events.StatusCounted():
            return f"a status was counted against a spectrum of {named(event.danger)}"
        case events.CountdownMoved():
            return countdown(event, "moved")
        case events.SpectrumMaxed() | events.DefeatRuled():
            return defeat(event, "was", "were")
        case events.CountdownEnded():
            return f"a countdown of {named(event.danger)} ran out"
        case events.MemberOvercome():
            return f"a member of {named(event.danger)} was overcome"
        case events.CollectiveSized():
            return f"{event.danger} became {words.size(event.size)}"
        case events.DangerStruck():
            return f"{named(event.danger)} struck as one"
    return ""


def target(event: events.DangerAfflicted) -> str:
    return f"{'a member of ' * event.member}{named(event.danger)}"


def secret(event: events.SecretKept) -> str:
    numbered = event.number and event.kind not in ("title", "truth", "description")
    return words.kind(event.kind) + (f" {number(event.number)}" if numbered else "")


def belonging_to(title: str) -> str:
    return f" for {named(title)}" if title else ""


def countdown(event: events.CountdownMoved, verb: str) -> str:
    if event.spectrum:
        return f"the {event.spectrum} countdown {verb} to {number(event.tier)} of {number(event.maximum)}"
    return f"a countdown {verb} {'on' if event.forward else 'back'} for {named(event.danger)}"


def defeat(event: events.SpectrumMaxed | events.DefeatRuled, one: str, many: str) -> str:
    overcome = isinstance(event, events.SpectrumMaxed) or event.overcome
    verb = alike.agreeing(event.danger, event.collective, one, many)
    return f"{named(event.danger)} {verb} {'overcome' if overcome else 'back in the fight'}"
