"""Players' names, given in one breath as the answer to "Who is playing?"."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial

import jellyfish

from bench.noise import kitchen, mix, pad, reverberate
from bench.options import Options
from bench.synthesis import speakers, spoken
from bench.table import Table
from bench.trials import show_miss
from voice.recording import read_whole

_VOICES, _SNR = 2, 20
# Model-written.
_TABLES = (
    "Maya, Oliver, Priya and Josh",
    "Hannah, Lewis and Kate",
    "Sam, Jordan, Alex and Taylor",
    "Grace, Henry, Isabel, Noah and Ruth",
    "Carlos, Mei and Daniel",
    "Emma and Tariq",
    "Fiona, James, Leila and Scott",
    "Tom, Harry, Alice and Ben",
    "Nina, Patrick and Yusuf",
    "Chloe, Martin, Elena and Raj",
    "Sophie, Thomas and Amir",
    "Dana, Marcus, Ivy and Paul",
    "Lucy, Owen, Fatima and George",
    "Ryan, Megan and Kofi",
    "Zoe, Adam, Rachel and Luis",
    "Mary Jane, Peter and Gwen",
    "Ella, Morgan, Simon and Jess",
    "Victor, Anna, Dylan and Rosa",
    "Jake, Lily and Ahmed",
    "Naomi, Russell, Tina and Chris",
    "Eve, Duncan and Sanjay",
    "Holly, Stuart, Irene and Max",
    "Beth, Connor, Aisha and Greg",
    "John Paul, Wendy and Nick",
)


def measure(options: Options, pool: Executor) -> Iterator[str]:
    right, said = map(sum, zip(*pool.map(partial(_try, options), lists(options)), strict=True))
    yield f"names, synthesized: of {said}, seated under a name that sounds right {right} ({right / said:.1%})"


def lists(options: Options) -> list[tuple[str, str]]:
    return [
        (each, voice) for each in options.choose(_TABLES, str) for voice in speakers(options, each, _VOICES)
    ]


def _try(options: Options, case: tuple[str, str]) -> tuple[int, int]:
    text, voice = case
    name, table = f"names {voice} {text}", Table(cast=False)
    chance = options.chance(name)
    speech = reverberate(read_whole(spoken(f"{text}.", voice)), chance)
    sound = mix(pad(speech, 0.7, 3), kitchen(options), _SNR, chance)
    heard = list(table.hear(sound, options.recognizer, replied=True))
    if heard and heard[-1].command and not heard[-1].sure:
        table.type("yes")
    seated = [jellyfish.metaphone(each.name) for each in table.conversation.session.game.players]
    said = text.replace(" and ", ", ").split(", ")
    right = sum(jellyfish.metaphone(each) in seated for each in said)
    if right < len(said):
        show_miss(options, name, f"{right} of {len(said)}", heard, sound)
    return right, len(said)
