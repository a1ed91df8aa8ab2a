"""Written by `python -m benchmarks.fitting`, from 1500 games of self-play."""

WEIGHTS = {
    "points": 0.681,
    "might": 0.170,
    "command": 0.286,
    "prayer": 1.703,
    "attacks": 0.964,
    "reply": 0.256,
    "lead": 1.139,
    "last_turn": 1.111,
    "quiet_clock": 3.705,
}
