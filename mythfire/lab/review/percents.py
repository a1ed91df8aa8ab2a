"""A chance as a player reads it."""


def whole_percent(chance: float) -> int:
    """Only what is certain is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else max(1, min(99, round(100 * chance)))


def percent(chance: float) -> str:
    return f"{whole_percent(chance)}%"
