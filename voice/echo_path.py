"""Learns the way from the speaker to the microphone, and subtracts the echo that it predicts.

WebRTC's canceller alone mutes a player who speaks over a loud echo. Subtraction leaves the player whole.
"""

import numpy as np

from voice.recording import RATE, Samples

# Ten milliseconds.
FRAME = RATE // 100
_SPAN = 3 * FRAME
_WINDOW = np.sqrt(np.hanning(_SPAN + 1)[:-1] / 1.5)
_BINS = _SPAN // 2 + 1
# Frames of the room's ringing that are predicted, and how early they start.
_TAPS, _EARLY = 14, FRAME
# The delay is sought in this much sound, up to the latest that an echo may come.
_HISTORY, _LATEST = 2 * RATE, RATE
_FFT = 3 * 2**14
# A true delay stands this many times above chance, and this far above the one before it.
_DISTINCT, _BETTER = 10.0, 1.5
_DRIFT = 8
# The path is fitted again after so many frames, keeping this share of the older evidence.
_REFIT, _MEMORY = 10, 0.93
# A frame with less than this left of the echo's power held nothing else. A voice outlasts its loud frames.
_GONE, _VOICE_FRAMES = 0.02, 8
# The path is known if at least this share of the last second's echoes were gone.
_PROVEN = 0.3


class EchoPath:
    """In each frequency band, a least-squares fit of the microphone to the last frames played."""

    def __init__(self) -> None:
        # The histories slide along this tape, so that a new frame seldom moves the old ones.
        self._tape, self._start = np.zeros((2, 2 * _HISTORY), np.float32), 0
        self._heard: Samples = self._tape[0, :_HISTORY]
        self._played: Samples = self._tape[1, :_HISTORY]
        self._delay: int | None = None
        self._recent = np.zeros((_BINS, _TAPS), complex)
        self._path = np.zeros((_BINS, _TAPS), complex)
        # Sums of products of the recent frames and, in the last place, the microphone.
        self._products = np.zeros((_BINS, _TAPS + 1, _TAPS + 1), complex)
        self._evidence: list[np.ndarray] = []
        self._echo = np.zeros(_SPAN)
        self._frames = self._voice_frames = 0
        self._ringing = self._share_gone = 0.0

    @property
    def only_the_room_is_left(self) -> bool:
        """Whether the last frame is the players' sound, with too little echo in it to be worth muting."""
        return self._share_gone > _PROVEN and self._voice_frames > 0

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        """One frame in, and the frame two before it out."""
        self._remember(heard, played)
        self._echo = np.concatenate([self._echo[FRAME:], np.zeros(FRAME)])
        self._frames += 1
        if self._frames % (2 * _REFIT) == 0:
            self._find_delay()
        if self._delay is not None:
            self._predict(_HISTORY - max(0, self._delay - _EARLY))
        return (self._heard[-_SPAN:][:FRAME] - self._echo[:FRAME]).astype(np.float32)

    def rest(self, heard: Samples) -> Samples:
        """As `subtract`, while the speaker is silent and no echo is looked for."""
        self._remember(heard, 0)
        self._echo.fill(0)
        return self._heard[-_SPAN:][:FRAME]

    def _remember(self, heard: Samples, played: Samples | float) -> None:
        if self._start == _HISTORY:
            self._tape[:, :_HISTORY], self._start = self._tape[:, _HISTORY:], 0
        self._start += FRAME
        window = slice(self._start, self._start + _HISTORY)
        self._heard, self._played = self._tape[0, window], self._tape[1, window]
        self._heard[-FRAME:], self._played[-FRAME:] = heard, played

    def _find_delay(self) -> None:
        cross = np.fft.rfft(self._heard, _FFT) * np.fft.rfft(self._played, _FFT).conj()
        # Whitened, so that the peak is one sample wide.
        fits = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-3))[:_LATEST])
        best = int(fits.argmax())
        before = 0.0 if self._delay is None else fits[self._delay]
        if fits[best] > max(_DISTINCT * fits.std(), _BETTER * before):
            # A small step is the two devices' clocks drifting apart, and leaves the room as it was.
            if self._delay is None or abs(best - self._delay) > _DRIFT:
                self._products[:], self._recent[:], self._evidence = 0, 0, []
                self._share_gone = 0.0
            self._delay = best

    def _predict(self, end: int) -> None:
        played = np.fft.rfft(self._played[end - _SPAN : end] * _WINDOW)
        heard = np.fft.rfft(self._heard[-_SPAN:] * _WINDOW)
        self._recent = np.column_stack([played, self._recent[:, :-1]])
        echo = (self._recent * self._path).sum(axis=1)
        left = np.abs(heard - echo)
        self._weigh(float((np.abs(echo) ** 2).sum()), float((left**2).sum()))
        # A prediction that adds sound is out of date, as when headphones have been plugged in.
        if (left**2).sum() < 2 * (np.abs(heard) ** 2).sum():
            self._echo += np.fft.irfft(echo) * _WINDOW
        # Where much is left a player is speaking, which says nothing about the path.
        doubt = left + 0.03 * np.abs(self._recent[:, 1]) + 1e-3
        self._evidence.append(np.column_stack([self._recent, heard]) / np.sqrt(doubt)[:, None])
        if len(self._evidence) == _REFIT:
            self._refit()

    def _weigh(self, echo: float, left: float) -> None:
        self._ringing = max(echo, 0.9 * self._ringing)
        gone = left < _GONE * self._ringing
        self._voice_frames = max(0, self._voice_frames - 1) if gone else _VOICE_FRAMES
        if echo > self._ringing / 2:
            self._share_gone += 0.01 * (gone - self._share_gone)

    def _refit(self) -> None:
        evidence, self._evidence = np.stack(self._evidence, axis=1), []
        if not evidence[:, :, 0].any():
            return
        self._products = _MEMORY * self._products + evidence.conj().transpose(0, 2, 1) @ evidence
        among, towards = self._products[:, :-1, :-1], self._products[:, :-1, -1:]
        damping = 1e-4 * among[:, :1, :1].real + 1e-3
        self._path = np.linalg.solve(among + damping * np.eye(_TAPS), towards)[:, :, 0]
