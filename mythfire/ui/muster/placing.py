"""An army being deployed: what is in hand, and what a click or a drop means."""

from collections.abc import Callable

from mythfire.ai.formation import formation
from mythfire.rules.deployment import Deployment
from mythfire.rules.leadership import in_command
from mythfire.rules.refusal import Refusal
from mythfire.rules.units import Unit


class Placing:
    def __init__(self, deployment: Deployment, on_change: Callable[[Deployment], object]) -> None:
        self.deployment, self._on_change = deployment, on_change
        self.in_hand: str | None = next((unit.id for unit in deployment.waiting), None)
        self._earlier: list[Deployment] = []
        self._formations = 0

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def is_half_done(self) -> bool:
        return 0 < len(self.deployment.waiting) < len(self.deployment.roster)

    @property
    def leaderless(self) -> list[Unit]:
        forces = self.deployment.forces
        return [unit for unit in forces if not in_command(forces, unit)]

    def unit(self, unit_id: str) -> Unit:
        forces = self.deployment.forces
        return (
            forces[unit_id]
            if unit_id in forces
            else next(unit for unit in self.deployment.roster if unit.id == unit_id)
        )

    def pick(self, unit_id: str | None) -> None:
        self.in_hand = unit_id

    def adopt(self, changed: Deployment | Refusal) -> Refusal | None:
        """The next unit that waits is then in hand."""
        if isinstance(changed, Refusal):
            return changed
        if changed.forces != self.deployment.forces:
            self._earlier.append(self.deployment)
        self._set(changed)
        return None

    def take_back(self, unit_id: str) -> None:
        self.adopt(self.deployment.take_back(unit_id))
        self.in_hand = unit_id

    def form_up(self) -> None:
        """Each call gives another formation. While some units wait, those that are placed stay where they are."""
        formed = formation(self.deployment, self._formations)
        for unit in sorted(
            self.deployment.forces if self.is_half_done else (), key=lambda unit: unit.mount is not None
        ):
            formed = formed if isinstance(kept := formed.put(unit.id, unit.hex), Refusal) else kept
        self.adopt(formed)
        self._formations += 1

    def clear(self) -> None:
        self.adopt(self.deployment.cleared())

    def undo(self) -> None:
        self._set(self._earlier.pop())

    def _set(self, deployment: Deployment) -> None:
        self.deployment = deployment
        self.in_hand = next((unit.id for unit in deployment.waiting), None)
        self._on_change(deployment)
