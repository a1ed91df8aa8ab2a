"""The makings of a sound: noise, ringing things, strings, a room, and a finish that evens their loudness."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from mythfire.ui.sound.cues import RATE

Wave = NDArray[np.float64]

_LOUDNESS = 0.085
_CEILING = 0.5
"""Two sounds may peak together without clipping."""
_EAR_SECONDS = 0.12


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def swell(seconds: float, rise: float, decay: float) -> Wave:
    """Up in `rise`, then dying away with the time constant `decay`, and at nothing by the end."""
    return _faded(np.exp(-np.maximum(0, times(seconds) - rise) / decay), rise, seconds / 4)


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Between two frequencies, at a strength of 1."""
    wave = _band(np.random.default_rng(seed).standard_normal(round(seconds * RATE)), low, high)
    return wave / float(wave.std())


def puff(low: float, high: float, rise: float, decay: float, seed: int = 0) -> Wave:
    seconds = rise + 6 * decay
    return noise(seconds, low, high, seed) * swell(seconds, rise, decay) / 2


def ring(pitch: float, decay: float, partials: Iterable[float] = (1,), rise: float = 0.002) -> Wave:
    """A struck thing. Each partial is a ratio to the pitch, and the higher it is the fainter and shorter."""
    return mix(*((0, 1 / ratio, _tone(pitch * ratio, rise, decay / ratio**0.7)) for ratio in partials))


def thump(start: float, end: float, decay: float) -> Wave:
    """A drum, whose pitch sinks. Its overtones are for small loudspeakers, which cannot sound the root."""
    seconds = 6 * decay
    turn = 2 * np.pi * np.cumsum(end + (start - end) * np.exp(-times(seconds) / decay)) / RATE
    return (np.sin(turn) + 0.45 * np.sin(2 * turn) + 0.2 * np.sin(3 * turn)) * swell(seconds, 0.004, decay)


def lyre(semitones: int, decay: float = 0.22) -> Wave:
    """A plucked string, so far above the D over middle C."""
    pitch = 293.66 * 2 ** (semitones / 12)
    return ring(pitch, decay, [ratio for ratio in range(1, 7) if pitch * ratio < 2800], rise=0.004)


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is when it starts, how strong it is, and its wave."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, gain, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += gain * wave
    return whole


def in_a_hall(wave: Wave, decay: float = 0.09) -> Wave:
    echo = puff(200, 3000, 0.02, decay, seed=9)
    length = len(wave) + len(echo)
    size = _fast_size(length)
    echoed = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo / np.linalg.norm(echo), size))[:length]
    return mix((0, 1, wave), (0, 0.25, echoed))


def finished(wave: Wave, level: float) -> NDArray[np.int16]:
    """Rid of rumble and hiss, silent at both ends, and `level` times the common loudness."""
    wave = _band(wave, 45, 7000)
    wave = wave[: np.flatnonzero(np.abs(wave) > 0.002 * np.abs(wave).max())[-1]]
    wave = _faded(wave, 0.002, 0.03)
    gain = min(level * _LOUDNESS / _loudness(wave), _CEILING / np.abs(wave).max())
    return np.asarray(np.round(wave * gain * np.iinfo(np.int16).max), dtype=np.int16)


def _tone(pitch: float, rise: float, decay: float) -> Wave:
    seconds = rise + 5 * decay
    return np.sin(2 * np.pi * pitch * times(seconds)) * swell(seconds, rise, decay)


def _loudness(wave: Wave) -> float:
    """Of its loudest moment, with the bass counting for less, as it does to the ear."""
    window = round(_EAR_SECONDS * RATE)
    energy = np.cumsum(np.pad(_band(wave, 160, 12000), window) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def _band(wave: Wave, low: float, high: float) -> Wave:
    size = _fast_size(len(wave) + RATE // 20)
    pitch = np.fft.rfftfreq(size, 1 / RATE)
    passed = (pitch / low) ** 2 / np.sqrt((1 + (pitch / low) ** 4) * (1 + (pitch / high) ** 6))
    return np.fft.irfft(np.fft.rfft(wave, size) * passed)[: len(wave)]


def _fast_size(length: int) -> int:
    """A length with small factors, which a Fourier transform likes."""
    return (length // 4096 + 1) * 4096


def _faded(wave: Wave, fade_in: float, fade_out: float) -> Wave:
    start, end = (np.sin(times(seconds) / seconds * np.pi / 2) ** 2 for seconds in (fade_in, fade_out))
    gain: Wave = np.concatenate([start, np.ones(len(wave) - len(start) - len(end)), end[::-1]])
    return wave * gain
