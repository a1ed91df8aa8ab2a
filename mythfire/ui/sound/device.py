"""The audio device, on a thread of its own. An open one costs CPU even in silence, so it closes after a lull."""

import atexit
import os
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from typing import NamedTuple

import pygame

from mythfire.ui.sound.cues import RATE, Cue

_LULL_SECONDS = 10.0
_TOO_LATE_SECONDS = 0.4
_REPEAT_SECONDS = 0.15
_VOICES = 4
_BUFFER_SAMPLES = 1024
_FADE_MILLISECONDS = 90
_STDERR = 2


class _Play(NamedTuple):
    cue: Cue
    gain: float
    asked_at: float


class _Stop(Enum):
    HUSH = auto()
    CLOSE = auto()


class Device:
    def __init__(self) -> None:
        self._requests: SimpleQueue[_Play | _Stop] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._last_asked: dict[Cue, float] = {}

    def play(self, cue: Cue, gain: float) -> None:
        now = time.monotonic()
        if cue in self._last_asked and now - self._last_asked[cue] < _REPEAT_SECONDS:
            return
        self._last_asked[cue] = now
        self._requests.put(_Play(cue, gain, now))
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()
            atexit.register(self.close)

    def hush(self) -> None:
        if self._thread:
            self._requests.put(_Stop.HUSH)

    def close(self) -> None:
        if self._thread:
            self._requests.put(_Stop.CLOSE)
            self._thread.join(timeout=2)
            self._thread = None

    def _serve(self) -> None:
        while (request := self._requests.get()) is not _Stop.CLOSE:
            if isinstance(request, _Play):
                self._serve_until_lull(request)

    def _serve_until_lull(self, request: _Play | _Stop) -> None:
        """Without a device the requests are dropped, and it is looked for again after the lull."""
        is_open = _open_mixer()
        with suppress(Empty):
            while request is not _Stop.CLOSE:
                if is_open:
                    with suppress(pygame.error):
                        _carry_out(request)
                request = self._requests.get(timeout=_LULL_SECONDS)
            self._requests.put(request)
        if is_open:
            pygame.mixer.quit()


def _open_mixer() -> bool:
    try:
        with _stderr_shut():
            pygame.mixer.init(RATE, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # The second is from a pygame built without its mixer.
        return False
    pygame.mixer.set_num_channels(_VOICES)
    return True


def _carry_out(request: _Play | _Stop) -> None:
    from mythfire.ui.sound.recipes import samples

    if not isinstance(request, _Play):
        pygame.mixer.fadeout(_FADE_MILLISECONDS)
    elif time.monotonic() - request.asked_at < _TOO_LATE_SECONDS:
        sound = pygame.mixer.Sound(buffer=samples(request.cue))
        sound.set_volume(request.gain)
        sound.play()


@contextmanager
def _stderr_shut() -> Iterator[None]:
    """ALSA complains of a missing sound card from C, past `sys.stderr`."""
    with ExitStack() as undo:
        with suppress(OSError):  # A program started without a console has no stderr to shut.
            kept = os.dup(_STDERR)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, _STDERR)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, nowhere)
            os.dup2(nowhere, _STDERR)
        yield
