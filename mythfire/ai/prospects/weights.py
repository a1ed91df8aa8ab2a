"""Written by `python -m benchmarks.fitting`, from 1500 games of self-play."""

WEIGHTS = {
    "points": 0.665,
    "might": 0.169,
    "command": 0.261,
    "prayer": 1.707,
    "attacks": 0.915,
    "reply": 0.379,
    "lead": 1.147,
    "last_turn": 1.109,
    "quiet_clock": 3.721,
    "tempo": 0.108,
}
