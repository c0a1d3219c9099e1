"""Learning the players' voices, and forgetting them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from engine.command import SPEECH, Ask, Command
from engine.outcomes import Incomplete, Refusal
from engine.table import Renamed
from grammar.english import listed, quoted
from grammar.lines import Line, Lines
from lantern.conversation.session import Session
from lantern.saves.erasure import is_erased
from lantern.understanding.heard import ENOUGH_SPEECH
from voice.speakers import Voiceprint, could_be, is_installed

_HOW = f"say {quoted('this is')} and your name"


def learn_voice(session: Session, command: Command) -> Lines:
    company, speech = session.company, session.company.speech
    if not is_installed():
        return [Line("To tell voices apart I need one more model. Run lantern setup, and start me again.")]
    if speech is None:
        return [Line(f"I learn a voice by hearing it: {_HOW} aloud.")]
    if "name" not in command.slots:
        raise Incomplete("whose_voice", "person", "name")
    player = _player(session, command.slots["name"])
    if not command.slots.get("more"):
        company.speaker, company.learning, company.lesson = player, player, [speech]
        return [
            _ask(player, f"Hello, {player}. Say one more sentence, about anything, for four seconds or so.")
        ]
    if not company.lesson:
        return [Line(f"Let's start again: {_HOW}.")]
    introduction, *rest = company.lesson
    alike = speech.voiceprint is None or could_be(speech.voiceprint, introduction.lessons)
    if not alike and company.speaker not in (None, player):
        return [
            _ask(player, f"That sounded like {company.speaker}. {player}, one sentence from you, please.")
        ]
    company.lesson = [introduction, *rest, speech]
    if sum(each.seconds for each in company.lesson[1:]) < ENOUGH_SPEECH:
        return [_ask(player, "A little more, please.")]
    prints = [each for said in company.lesson[not alike :] for each in said.lessons]
    company.learning, company.lesson = None, ()
    if not prints:
        return [Line(f"I could not make out that voice. To try again, {_HOW}.")]
    if trouble := _change(session, {player: prints}):
        return trouble
    company.speaker = player
    return [
        Line(f"I know your voice now, {player}."),
        Line(f"If that was someone else talking, say {quoted(f'this is {player}')} again." * (not alike)),
        Line(f"I keep only numbers, on this computer; {quoted('forget my voice')} removes them.", "normal"),
    ]


def forget_voice(session: Session, command: Command) -> Lines:
    known = session.company.voices.by_name
    if command.slots.get("all"):
        return _change(session, dict.fromkeys(known, ())) or [Line("I have forgotten every voice.")]
    if not known:
        return [Line("I know nobody's voice.")]
    if "name" not in command.slots:
        raise Incomplete("whose_voice", "person", "name")
    name = command.slots["name"]
    if (player := name if name in known else _player(session, name)) not in known:
        return [Line(f"I don't know {player}'s voice.")]
    return _change(session, {player: ()}) or [Line(f"I have forgotten {player}'s voice.")]


def ask_voices(session: Session, _: Command) -> Lines:
    company = session.company
    known = list(company.voices.of(list(session.language.seats(session.game))))
    if not known:
        return [Line(f"I know no voices at this table. To teach me yours, {_HOW}.")]
    guess = f"You sound like {company.speaker}." if company.speaker else "I am not sure who you are."
    return [
        Line(guess * (company.speech is not None)),
        Line(f"I know {listed(known)} by voice."),
        Line("It is a convenience, not a lock.", "normal"),
    ]


def invitation(session: Session, former_mc: str | None) -> Lines:
    """Once in a game, when setup is over, and for a new MC. It is no question, so nobody has to answer."""
    company, memory, seats = session.company, session.saved.memory, session.language.seats(session.game)
    untaught, mc = seats.keys() - company.voices.by_name.keys(), session.language.master(session.game)
    if not company.hearing_voices or session.question:
        return
    if mc != former_mc and mc in untaught:
        yield Line(f"{mc}, for me to know your voice, say {quoted(f'this is {mc}')}.")
    elif untaught and len(seats) > 1 and not memory.voices_offered:
        memory.voices_offered = True
        yield Line(f"If you want me to know who is speaking, each {_HOW}.")


def dropped(session: Session, learning: str | None, lines: Sequence[Line]) -> Lines:
    """A player must not think that their voice is known, when something else came in between."""
    company = session.company
    asks = [*(line.ask for line in lines), session.question]
    # With nobody's voice being learned by now, the lesson has ended with its own reply.
    unfinished = learning and company.learning
    if not any(ask and ask.kind == SPEECH for ask in asks):
        company.learning, company.lesson = None, ()
    if unfinished and learning != company.learning:
        yield Line(f"I did not get to learn {learning}'s voice.")


def follow_renames(session: Session, before: Sequence[str]) -> dict[str, str]:
    """The players' old names to their new ones, also after undo. A voice goes with its name."""
    after, voices = list(session.language.seats(session.game)), session.company.voices
    gone, new = [name for name in before if name not in after], [name for name in after if name not in before]
    if len(gone) != 1 or len(new) != 1:
        return {}
    # One person may also have taken another's place.
    events = (event for row in session.saved.all_rows() for event in row.events)
    renamed = any(isinstance(each, Renamed) and {each.old, each.name} == {*gone, *new} for each in events)
    if (renamed or is_erased(new[0])) and (prints := voices.by_name.get(gone[0])):
        with suppress(OSError):
            voices.change({gone[0]: (), new[0]: voices.by_name.get(new[0], prints) if renamed else ()})
    return {gone[0]: new[0]} if renamed else {}


def _player(session: Session, name: str) -> str:
    if (player := session.language.player_of(session.game, name)) is None:
        raise Refusal("not_a_player", name=name)
    return player


def _ask(player: str, text: str) -> Line:
    return Line(text, ask=Ask(SPEECH, Command("learn_voice", {"name": player}), "more"))


def _change(session: Session, changes: Mapping[str, Sequence[Voiceprint]]) -> list[Line]:
    try:
        session.company.voices.change(changes)
    except OSError as error:
        return [Line(f"I can't change my file of voices ({error.strerror}), so nothing changed.")]
    return []
