"""Why an order cannot be played."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Refusal:
    rule: str
    """The id of the rule that the order would break, such as "M4"."""
    reason: str
    """A sentence for the player."""

    def __str__(self) -> str:
        return f"{self.reason} (rule {self.rule})"
