"""Gives freed memory back to the system."""

import ctypes
import platform
from functools import cache


def release() -> None:
    """Loading a model, or decoding a long utterance, frees hundreds of megabytes that glibc would keep."""
    if library := _glibc():
        library.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
