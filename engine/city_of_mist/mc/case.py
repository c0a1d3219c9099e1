"""A case as the MC writes it in a file."""

from msgspec import Struct

from engine.city_of_mist.state import Game
from engine.step import Step


class CaseFile(Struct, forbid_unknown_fields=True):
    pass


def take_case(step: Step[Game], case: CaseFile) -> None:
    pass
