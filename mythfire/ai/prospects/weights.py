"""Written by `python -m benchmarks.fitting`, from 1500 games of self-play."""

WEIGHTS = {
    "points": 0.632,
    "might": 0.129,
    "command": 0.203,
    "prayer": 1.806,
    "attacks": 0.865,
    "reply": 0.205,
    "lead": 1.156,
    "last_turn": 1.181,
    "quiet_clock": 4.541,
}
