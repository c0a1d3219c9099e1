"""What Lantern says of the MC's events as they happen."""

from collections.abc import Iterator, Sequence

from engine.city_of_mist.mc import events, finding
from engine.city_of_mist.state import Game
from engine.command import YES_NO, Ask, Command
from engine.outcomes import Event
from grammar.city_of_mist.mc import alike, chronicle, words
from grammar.city_of_mist.mc.words import named
from grammar.english import counted, listed, number, quoted, sentence
from grammar.language import Scene
from grammar.lines import Line


def tell(event: Event, scene: Scene[Game]) -> Iterator[Line]:
    added = [each for each in scene.events if isinstance(each, events.DangerRevealed) or _is_new(each)]
    match event:
        case events.DangerRevealed() | events.EntryHidden() if event in added[1:] and _are_alike(added):
            pass
        case events.DangerRevealed() if _are_alike(added):
            titles = [each.danger for each in added if isinstance(each, events.DangerRevealed)]
            yield Line(sentence(f"{counted(len(titles), 'Danger')}: {listed(titles)}"))
        case events.EntryHidden(new=True) if _are_alike(added):
            handles = (named(each.handle) for each in added if isinstance(each, events.EntryHidden))
            yield Line(f"Kept secret, as {listed(handles)}.")
        case events.McNamed():
            yield Line(f"{event.name or 'Nobody'} is the MC.")
            yield Line(
                "If I hear anyone else reveal something, I will ask first." * bool(event.name), "normal"
            )
        case events.CaseOpened():
            yield Line(f"The case is loaded, and hidden: {_contents(event)}.")
        case events.EntryHidden(new=True):
            yield Line(f"Kept secret, as {named(event.handle)}.")
            if event.handle.endswith(" 1") and not scene.events[1:]:
                yield Line(f"To bring it in, say {quoted('reveal ' + named(event.handle))}.", "normal")
        case events.SecretKept():
            yield from _kept(event, scene)
        case events.DangerRevealed():
            yield Line(f"A Danger: {event.danger}{f', {words.size(event.size)}' * bool(event.size)}.")
            danger = finding.called(scene.game.screen.dangers, event.danger)
            if danger and danger.known_statuses():
                yield Line(f"It has {listed(map(words.status, danger.known_statuses()))}.")
        case events.LocationRevealed():
            yield Line(f"A new location: {event.location}, at depth {number(event.depth)}.")
        case events.LocationEntered():
            yield Line(f"The crew is at {event.location}.")
        case events.DetailRevealed():
            yield Line(
                sentence(words.detail(event.kind, event.label, event.text)), tale=event.kind == "truth"
            )
        case events.DangerAfflicted(again=True):
            if event is [each for each in scene.events if isinstance(each, events.DangerAfflicted)][-1]:
                danger = finding.called(scene.game.screen.dangers, event.danger)
                stands = alike.agreeing(event.danger, bool(danger and danger.known_as_many), "is", "are")
                yield Line(
                    f"{named(event.danger)} {stands} at {words.tier(event.label, event.tier, event.pips)}."
                )
        case events.DangerAfflicted():
            yield from _afflicted(event)
        case events.DangerUnharmed(immune=True):
            yield Line(sentence(f"no effect: {named(event.danger)} is immune"))
        case events.DangerUnharmed():
            yield Line(sentence(f"no effect: nothing of that gets through to {named(event.danger)}"))
        case events.StatusCounted():
            yield Line("It counts, from now on.")
        case events.SpectrumMaxed():
            which = f"The {event.spectrum} spectrum" if event.spectrum else "A spectrum"
            yield Line(f"{which} is maxed out: {chronicle.defeat(event, 'is', 'are')}.", turning_point=True)
        case events.CountdownMoved():
            yield Line(sentence(chronicle.countdown(event, "moves")))
        case events.CountdownEnded():
            yield Line("The countdown is maxed out.", turning_point=True)
            yield Line("The MC says what happens." * (not event.outcome))
        case events.MemberOvercome():
            yield Line(f"That maxes out a spectrum: one member is overcome, {number(event.fallen)} so far.")
            hint = f"When enough are down, say {quoted('shrink ' + named(event.danger))}."
            yield Line(hint, "normal", once="shrinking")
        case events.DangerStruck():
            yield Line(f"Plus {number(event.size)} for the size of {named(event.danger)}.")
        case events.CollectiveSized():
            yield Line(sentence(f"{event.danger} is now {words.size(event.size)}"))
        case events.DefeatRuled():
            yield Line(sentence(chronicle.defeat(event, "is", "are")))
        case _:
            yield Line(sentence(chronicle.record(event)))


def _is_new(event: Event) -> bool:
    return isinstance(event, events.EntryHidden) and event.new and event.handle.startswith("danger")


def _are_alike(added: Sequence[Event]) -> bool:
    """Whether these are several of one Danger, as far as the room can tell."""
    kinds = {alike.kind(each.danger) if isinstance(each, events.DangerRevealed) else "" for each in added}
    return len(added) > 1 and len(kinds) == 1


def _kept(event: events.SecretKept, scene: Scene[Game]) -> Iterator[Line]:
    """Several in one breath are told as one."""
    kept = [each for each in scene.events if isinstance(each, events.SecretKept)]
    if event is not kept[0]:
        return
    fresh = isinstance(scene.events[0], events.EntryHidden | events.DangerRevealed)
    kinds = [each.kind for each in kept if not fresh or each.title == event.title]
    plurals = {"immunity": "immunities"}
    what = listed(
        counted(kinds.count(kind), words.kind(kind), plurals.get(kind, "")) for kind in dict.fromkeys(kinds)
    )
    if fresh:
        yield Line(f"{'It' if len(kinds) == len(kept) else 'Each'} has {what}, hidden.")
    else:
        which = what if kept[1:] else chronicle.secret(event)
        yield Line(f"Kept secret: {which}{chronicle.belonging_to(event.title)}.")


def _afflicted(event: events.DangerAfflicted) -> Iterator[Line]:
    who = chronicle.target(event)
    takes, stands = (
        alike.agreeing(event.danger, bool(event.size), *each) for each in (("takes", "take"), ("is", "are"))
    )
    if (event.tier, event.pips) == (event.taken, 0):
        yield Line(sentence(f"{who} {takes} {words.tier(event.label, event.tier)}"))
    else:
        now = words.tier(event.label, event.tier, event.pips)
        yield Line(sentence(f"{who} {takes} tier {number(event.taken)}, and {stands} now at {now}"))
    reasons = ((event.size, "its size"), (event.filtered, "a defence"))
    if less := [f"{number(tiers)} less for {why}" for tiers, why in reasons if tiers]:
        yield Line(f"That is {listed(less)}.")


def questions(scene: Scene[Game]) -> Iterator[Line]:
    """Neither names a secret, and a yes is the MC's."""
    for event in scene.events:
        if isinstance(event, events.DangerAfflicted) and event.stray:
            slots = {"danger": event.danger} | ({"label": event.label} if event.label else {})
            ask = Ask(YES_NO, Command("count_status", slots))
            yield Line("MC, does that count towards its defeat?", ask=ask)
        elif isinstance(event, events.CountdownEnded) and event.outcome:
            reveal = Command(
                "reveal_detail", {"danger": event.danger, "kind": "outcome", "number": event.outcome}
            )
            yield Line("MC, shall I reveal what happens?", ask=Ask(YES_NO, reveal))


def _contents(event: events.CaseOpened) -> str:
    return listed(
        [counted(event.locations, "location"), counted(event.clues, "clue"), counted(event.dangers, "Danger")]
    )
