"""Written by `python -m benchmarks.fitting`, from 1500 games of self-play."""

COEFFICIENTS = {
    "points": 0.472,
    "might": 0.195,
    "command": 0.000,
    "prayer": 0.000,
    "attacks": 0.850,
    "reply": 0.000,
    "lead": 0.953,
    "goals": 0.613,
    "breaking": 0.000,
    "last_turn": 0.787,
    "quiet_clock": 0.845,
}
