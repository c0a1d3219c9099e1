"""Learning the players' voices, knowing them, and forgetting them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from engine.command import SPEECH, Ask, Command
from engine.outcomes import Incomplete, Refusal
from grammar.audience import Source
from grammar.english import listed, quoted
from grammar.lines import Line, Lines
from lantern.conversation.session import Session
from lantern.understanding.heard import ENOUGH_SPEECH, Heard
from lantern.understanding.questions import ANSWERS
from voice.speakers import Voiceprint, could_be, identify, is_installed

_HOW = f"say {quoted('this is')} and your name"


def recognized(session: Session, heard: Heard) -> str | None:
    seats = session.language.seats(session.game)
    if heard.speech is None:
        return heard.speaker if heard.speaker in seats else None
    known = session.company.voices.of(list(seats))
    voiceprint = heard.speech.voiceprint if known else None
    return None if voiceprint is None else identify(voiceprint, known)


def attend_to(session: Session, heard: Heard) -> None:
    company, mc = session.company, session.language.master(session.game)
    company.speaker, company.speech, company.sending = heard.speaker, heard.speech, []
    if heard.source is not Source.ROOM or not mc:
        company.outsider = False
    elif heard.speaker:
        company.outsider = heard.speaker != mc
    elif heard.commands and heard.commands[0].intent in ANSWERS:
        # An answer is too short to know a voice by, so it stands as the request did.
        company.outsider &= bool(session.offer and session.offer.instead)
    else:
        company.outsider = mc in company.voices.by_name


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
        company.lesson = [speech]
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
    company.lesson = ()
    if not prints:
        return [Line(f"I could not make out that voice. To try again, {_HOW}.")]
    if trouble := _change(session, {player: prints}):
        return trouble
    company.speaker = player
    return [
        Line(f"I know your voice now, {player}."),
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


def invitation(session: Session) -> Lines:
    """Once in a game, when setup is over. It is no question, so that nobody has to answer it."""
    company, memory, seats = session.company, session.saved.memory, session.language.seats(session.game)
    untaught = len(seats) > 1 and not seats.keys() <= company.voices.by_name.keys()
    if company.hearing_voices and untaught and not (memory.voices_offered or session.question):
        memory.voices_offered = True
        yield Line(f"If you want me to know who is speaking, each {_HOW}.")


def follow_renames(session: Session, before: Sequence[str]) -> dict[str, str]:
    """However the name came to change: undo and erasing do it too."""
    after, voices = list(session.language.seats(session.game)), session.company.voices
    gone, new = (
        [name for name in one if name not in other] for one, other in ((before, after), (after, before))
    )
    if len(gone) != 1 or len(new) != 1 or before.index(gone[0]) != after.index(new[0]):
        return {}
    if gone[0] in voices.by_name and new[0] not in voices.by_name:
        with suppress(OSError):
            voices.change({gone[0]: (), new[0]: voices.by_name[gone[0]]})
    return {gone[0]: new[0]}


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
