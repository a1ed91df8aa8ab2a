"""Written by `python -m benchmarks.fitting`, from 1500 games of self-play."""

COEFFICIENTS = {
    "points": 0.406,
    "might": 0.136,
    "command": 0.000,
    "prayer": 0.000,
    "attacks": 0.678,
    "reply": 0.000,
    "lead": 1.139,
    "goals": 0.544,
    "breaking": 0.000,
    "last_turn": 1.144,
    "quiet_clock": 3.441,
}
