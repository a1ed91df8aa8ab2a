"""Written by `python -m benchmarks.fitting`, from 1500 games of self-play."""

COEFFICIENTS = {
    "points": 0.539,
    "might": 0.224,
    "attacks": 0.776,
    "lead": 0.803,
    "goals": 0.758,
    "last_turn": 0.703,
    "quiet_clock": 4.120,
}
