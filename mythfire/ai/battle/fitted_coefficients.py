"""Written by `python -m benchmarks.fitting`, from 1500 games of self-play."""

COEFFICIENTS = {
    "points": 0.459,
    "might": 0.235,
    "command": 0.483,
    "prayer": 1.158,
    "attacks": 0.874,
    "reply": 0.124,
    "lead": 1.148,
    "goals": 1.0,
    "breaking": 0.2,
    "last_turn": 1.157,
    "quiet_clock": 4.672,
}
