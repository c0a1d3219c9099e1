import sys
import threading
from functools import partial
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyttsx3

from voice.speech import child


def test_saving_ends_on_windows_whose_driver_never_says_that_it_has_finished(monkeypatch):
    """pyttsx3's own driver, with a stand-in for Windows beneath it."""
    com = MagicMock()
    windows = com.client.CreateObject.return_value
    windows.Voice = SimpleNamespace(Id="david")
    windows.GetVoices.return_value = [windows.Voice]
    for name in ("comtypes", "comtypes.client", "comtypes.gen", "pythoncom"):
        monkeypatch.setitem(sys.modules, name, com)
    monkeypatch.setattr(pyttsx3, "init", partial(pyttsx3.Engine, "sapi5"))
    monkeypatch.setattr(child, "sys", SimpleNamespace(platform="win32"))
    saving = threading.Thread(target=child.System().save, args=("Roll.", 1, "roll.wav", "david"), daemon=True)
    saving.start()
    saving.join(10)
    windows.Speak.assert_called_once_with("Roll.")
    windows.close.assert_called_once()
    assert not saving.is_alive()
