"""Answering a look-up in one player's ear. All that the room can notice rests on what the room knows."""

from collections.abc import Iterator

from engine.command import Command
from engine.outcomes import Refusal
from grammar.audience import Source
from grammar.english.sounds import stems
from grammar.english.tokens import keys
from grammar.lines import Line, Lines, fit, printed, spoken
from lantern.conversation import recalling, whispers
from lantern.conversation.company import Channel, Ear
from lantern.conversation.routes import HANDLERS
from lantern.conversation.session import Session
from lantern.understanding.decision import Decision
from lantern.understanding.situation import Speaker

_MOST_PAGES = 40
_AGAIN = ("repeat", "repeat_earlier")


def privately(session: Session, command: Command) -> Lines:
    language, game, text = session.language, session.game, command.slots.get("text", "")
    player = session.company.speaker
    if "name" in command.slots and (player := language.player_of(game, command.slots["name"])) is None:
        return [Line(language.refuse(Refusal("not_a_player", name=command.slots["name"])))]
    ear, for_the_master = _where(session, player, text)
    if ear is None:
        return whispers.no_channel(player)
    with session.as_for(Source.TERMINAL if for_the_master else Source.SEAT):
        told = fit(_answer(session, text, player, ear, for_the_master), session.settings.mode)
    said = printed(told) if for_the_master else spoken(told)
    for prompter in session.prompters:
        prompter.spend(said)
    return whispers.send(session, ear, said)


def _where(session: Session, player: str | None, text: str) -> tuple[Ear | None, bool]:
    """The ear, and whether it may be told secrets."""
    language, game = session.language, session.game
    if session.source is Source.SEAT:
        own = player == session.company.speaker
        return whispers.first_open(session, player) if own else whispers.ear_of(session, player), False
    if player:
        return whispers.ear_of(session, player), player == language.master(game)
    if language.secret and (session.source is Source.TERMINAL or "my" not in keys(text)):
        return whispers.first_open(session, Channel.MC_SEAT, Channel.EARPIECE), True
    return whispers.ear_of(session, language.active_player(game)), False


def _answer(session: Session, text: str, player: str | None, ear: Ear, for_the_master: bool) -> list[Line]:
    language = session.language
    understander = recalling.plain_understander(session, session.game if for_the_master else session.known)
    decision = (understander.spoken_by(Speaker(player, True)) if player else understander).understand(text)
    commands, harmless = decision.commands, understander.matcher.harmless
    if decision.sure and not all(each.intent in harmless for each in commands):
        return [Line("In private I can only read things out, so nothing changed.")]
    again, company = any(each.intent in _AGAIN for each in commands), session.company
    if not text or (again and ear in company.newly_sent):
        return [Line(company.sent.get(ear, "You have had nothing in private."))]
    if again:
        return [Line(spoken(session.last_said))]
    if for_the_master:
        words = understander.matcher.wording(text).words
        # "Location" alone is a part of every hidden location's handle.
        named = [name for word in words for name in word.names if stems(word.spoken) != stems(name.list)]
        lately = understander.situation.recent.names
        if told := language.confide(session.game, text, _plain(decision), named, lately):
            return list(told)
    readable = [each for each in commands if each.intent in harmless & {*HANDLERS, *language.answers}]
    session.words = text
    return [line for each in readable for line in _whole(session, each)] or [
        Line("I didn't understand what to read you.")
    ]


def _plain(decision: Decision) -> tuple[Command | None, bool]:
    """What the words may mean, and whether they are a listed sentence."""
    return (decision.command if decision else None), bool(decision.best.evidence.get("word_for_word"))


def _whole(session: Session, first: Command) -> Iterator[Line]:
    """Every page at once, since an offer to read on would be the room's question."""
    command: Command | None = first
    for _ in range(_MOST_PAGES):
        if command is None:
            return
        answer = session.language.answers.get(command.intent)
        try:
            lines = list(
                answer(session.scene(), command) if answer else HANDLERS[command.intent](session, command)
            )
        except Refusal as refusal:
            lines = [Line(session.language.refuse(refusal))]
        yield from lines
        command = next((line.more for line in lines if line.more), None)
