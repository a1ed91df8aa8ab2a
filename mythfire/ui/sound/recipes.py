"""How each cue is made. The tunes are a lyre's, in D."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import numpy as np

from mythfire.ui.sound.cues import Cue
from mythfire.ui.sound.synthesis import Wave, finished, in_a_hall, lyre, mix, noise, puff, ring, swell, thump

_WOOD = (1, 1.9, 3.1)
_BRONZE = (1, 1.47, 2.09, 2.56, 3.39, 4.22)
_CLAY = (1, 1.62, 2.31)


@cache
def samples(cue: Cue) -> bytes:
    """One channel of 16 bits."""
    recipe, level = _RECIPES[cue]
    return finished(recipe(), level).tobytes()


def _footfalls(pitch: float, gap: float, count: int) -> Wave:
    def footfall(n: int) -> Wave:
        sole = thump(pitch * (1.5 - 0.15 * (n % 2)), pitch, gap / 6)
        return mix((0, 1, sole), (0.006, 0.5, puff(3 * pitch, 14 * pitch, 0.006, gap / 7, n)))

    return mix(*((n * gap, 1 - 0.2 * (n % 2), footfall(n)) for n in range(count)))


def _hooves() -> Wave:
    gallop = [(0, 0.6, 520), (0.065, 0.7, 440), (0.135, 1, 360)]
    return mix(
        *(
            (stride + at, gain, mix((0, 1, ring(pitch, 0.014, _WOOD)), (0, 0.5, puff(150, 1200, 0.003, 0.012, pitch))))
            for stride in (0, 0.27)
            for at, gain, pitch in gallop
        )
    )


def _wings() -> Wave:
    def current(n: int) -> Wave:
        return mix((0, 0.3, puff(500, 1900, 0.07, 0.02, n)), (0.03, 1, puff(110, 520, 0.055, 0.035, n + 5)))

    return mix(*((n * 0.19, 1 - 0.22 * n, current(n)) for n in range(3)))


def _dice() -> Wave:
    bounces = [(0, 1, 980), (0.035, 0.5, 1320), (0.2, 0.8, 1130), (0.24, 0.4, 890), (0.35, 0.6, 1260)]
    bounces += [(0.44, 0.45, 1010), (0.5, 0.35, 1190), (0.54, 0.25, 1080)]
    table = mix((0, 0.5, ring(250, 0.02, _WOOD)), (0, 0.3, puff(900, 4000, 0.002, 0.004)))
    return mix(*((at, gain, mix((0, 1, ring(pitch, 0.009, _CLAY)), (0, 1, table))) for at, gain, pitch in bounces))


def _clash() -> Wave:
    blades = mix((0, 1, ring(830, 0.075, _BRONZE)), (0.012, 0.6, ring(1175, 0.05, _BRONZE[:4])))
    return in_a_hall(mix((0, 0.55, blades), (0, 0.8, thump(210, 120, 0.035)), (0, 0.8, puff(900, 4500, 0.002, 0.018))))


def _bow() -> Wave:
    string = mix((0, 1, ring(165, 0.05, range(1, 9))), (0, 0.3, puff(600, 2500, 0.002, 0.008)))
    return mix((0, 1, string), (0.02, 0.16, puff(2200, 3600, 0.07, 0.04)), (0.1, 0.13, puff(1300, 2200, 0.08, 0.04, 1)))


def _boulder() -> Wave:
    rubble = [(0.07 + 0.045 * n, 0.4 * 0.75**n, puff(300, 1500, 0.003, 0.014, n)) for n in range(6)]
    return mix((0, 1, thump(150, 58, 0.09)), (0, 1.1, puff(90, 750, 0.004, 0.08)), *rubble)


def _fire() -> Wave:
    flutter = 1 + 0.22 * noise(1.2, 8, 26, seed=2)
    roar = (noise(1.2, 90, 650) + 0.25 * noise(1.2, 700, 2600, seed=1)) * flutter * swell(1.2, 0.2, 0.38)
    moments = np.sort(np.random.default_rng(4).uniform(0.15, 1, 16))
    crackle = [(at, 1.5 * (1.15 - at), puff(1200, 4200, 0.002, 0.004, n)) for n, at in enumerate(moments)]
    return mix((0, 1, roar), *crackle)


def _thunder() -> Wave:
    roll = noise(1.9, 50, 300, seed=3) * (1 + 0.35 * noise(1.9, 3, 11, seed=5)) * swell(1.9, 0.08, 0.55)
    cracks = [(at, gain, puff(220, 2600, 0.006, 0.05, n)) for n, (at, gain) in enumerate([(0, 1.5), (0.07, 1.1)])]
    return in_a_hall(mix((0.02, 0.8, roll), (0, 1, puff(120, 900, 0.02, 0.2)), *cracks))


def _death() -> Wave:
    """A pot breaks over a drum."""
    shards = [(0, 1250), (0.02, 1730), (0.09, 2140), (0.2, 1480), (0.27, 1930), (0.36, 2310), (0.41, 1610)]
    tinkle = [(at, 0.4 - 0.7 * at, ring(pitch, 0.018, _CLAY)) for at, pitch in shards]
    return in_a_hall(mix((0, 1, thump(130, 62, 0.13)), (0, 0.6, puff(500, 3200, 0.002, 0.03)), *tinkle))


def _tune(notes: Sequence[int], gap: float, chord: Sequence[int] = ()) -> Wave:
    run = [(n * gap, 1.0, lyre(note, 0.13 + gap / 2)) for n, note in enumerate(notes)]
    strum = [(len(notes) * gap + n * 0.028, 0.7, lyre(note, 0.42)) for n, note in enumerate(chord)]
    return in_a_hall(mix(*run, *strum))


def _turn() -> Wave:
    return mix((0, 0.7, thump(150, 98, 0.07)), (0.02, 1, _tune((-5, 0), 0.11)))


def _departure() -> Wave:
    """Steps that die away."""
    steps = [(0.11 * n, 0.7**n, _footfalls(125, 0.11, 1)) for n in range(5)]
    return mix(*steps, (0.05, 0.5, _tune((7, 12), 0.16)))


def _standard() -> Wave:
    """A spear's butt is planted, and its cloth cracks in the wind."""
    cloth = [(0.1 + 0.08 * n, 0.35 * 0.7**n, puff(400, 2200, 0.01, 0.018, n)) for n in range(3)]
    return mix((0, 1, thump(140, 80, 0.08)), *cloth, (0.08, 0.7, _tune((), 0, (-12, -5, 0))))


def _refusal() -> Wave:
    return mix((0, 1, ring(247, 0.028, _WOOD, rise=0.005)), (0.095, 0.9, ring(196, 0.036, _WOOD, rise=0.005)))


_RECIPES: dict[Cue, tuple[Callable[[], Wave], float]] = {
    # What is heard most often is the quietest.
    Cue.STEPS: (partial(_footfalls, 125, 0.125, 3), 0.45),
    Cue.TREAD: (partial(_footfalls, 72, 0.21, 2), 0.55),
    Cue.HOOVES: (_hooves, 0.5),
    Cue.WINGS: (_wings, 0.5),
    Cue.DICE: (_dice, 0.65),
    Cue.CLASH: (_clash, 0.85),
    Cue.BOW: (_bow, 0.8),
    Cue.BOULDER: (_boulder, 1),
    Cue.FIRE: (_fire, 0.9),
    Cue.THUNDER: (_thunder, 1.1),
    Cue.DEATH: (_death, 1),
    Cue.RALLY: (partial(_tune, (0, 7, 12), 0.075), 0.8),
    Cue.FALTER: (partial(_tune, (-2, -5), 0.14), 0.6),
    Cue.ARRIVAL: (lambda: mix((0, 1, thump(170, 110, 0.035)), (0, 0.6, _tune((7,), 0))), 0.6),
    Cue.DEPARTURE: (_departure, 0.6),
    Cue.STANDARD: (_standard, 0.8),
    Cue.SCORE: (partial(_tune, (12, 16, 19), 0.06), 0.6),
    Cue.TURN: (_turn, 0.65),
    Cue.VICTORY: (partial(_tune, (0, 4, 7, 12, 9), 0.13, (-12, 0, 7, 12, 16)), 1),
    Cue.LAMENT: (partial(_tune, (7, 5, 3, 1), 0.22, (-12, -5, 0)), 0.85),
    Cue.REFUSAL: (_refusal, 0.55),
}
"""Each with its level."""
