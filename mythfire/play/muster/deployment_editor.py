"""An army being deployed: what is in hand, and what a click or a drop means."""

from collections.abc import Callable
from functools import partial

from mythfire.ai.army.formation import formation, unstacked
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.deployment import Deployment
from mythfire.battle.rules.leadership import in_command
from mythfire.common.undo_history import UndoHistory
from mythfire.geometry.hexes import Hex


class DeploymentEditor:
    def __init__(
        self, deployment: Deployment, on_change: Callable[[Deployment], object], complain: Callable[[Refusal], object]
    ) -> None:
        self._history = UndoHistory(deployment)
        self._on_change, self._complain = on_change, complain
        self._formations = 0
        # Leaders come first, so that their range is on the board when their followers are placed.
        self._roster = sorted(deployment.roster, key=lambda unit: (-unit.creature.leads, unit.creature.name))
        self.in_hand: Unit | None = None
        self._take_next()

    @property
    def deployment(self) -> Deployment:
        return self._history.now

    @property
    def can_undo(self) -> bool:
        return bool(self._history.past)

    @property
    def waiting(self) -> list[Unit]:
        return [unit for unit in self._roster if not self.is_placed(unit)]

    @property
    def placed(self) -> list[Unit]:
        return [self.deployment.forces[unit.id] for unit in self._roster if self.is_placed(unit)]

    @property
    def is_half_done(self) -> bool:
        return 0 < len(self.waiting) < len(self._roster)

    @property
    def leaderless(self) -> list[Unit]:
        forces = self.deployment.forces
        return [unit for unit in forces if not in_command(forces, unit)]

    def is_placed(self, unit: Unit) -> bool:
        return unit.id in self.deployment.forces

    def pick(self, unit: Unit | None) -> None:
        self.in_hand = unit

    def pick_next(self, step: int) -> None:
        """Through the rows of the roster, and round."""
        rows = [*(alike[0] for alike in by_kind(self.waiting)), *self.placed]
        at = rows.index(self.in_hand) + step if self.in_hand in rows else min(0, step)
        self.pick(rows[at % len(rows)])

    def put(self, unit: Unit, place: Hex) -> None:
        self._adopt(self.deployment.put(unit.id, place))

    def meanings(self, held: Unit, other: Unit) -> dict[str, Callable[[], None]]:
        """Of a click on `other`, which is on the board, by their words."""
        deployment, changes = self.deployment, dict[str, Deployment | Refusal]()
        joined = deployment.place(held.id, other.hex)
        if isinstance(joined, Deployment) and joined.forces != deployment.forces:
            mount = joined.forces[held.id].mount
            changes[f"Mount the {joined.forces[mount].name}" if mount else "Share the hex"] = joined
        if carrying := self._carrying(held, other):
            changes[f"Carry the {other.name}"] = carrying
        if not self.is_placed(held) or held.hex != other.hex:
            changes[f"Swap with the {other.name}"] = deployment.swap(held.id, other.id)
        return {
            **{words: partial(self._adopt, changed) for words, changed in changes.items()},
            f"Select the {other.name}": partial(self.pick, other),
            f"Take back the {other.name}": partial(self.take_back, other),
        }

    def take_back(self, unit: Unit) -> None:
        self.pick(unit)
        self._adopt(self.deployment.take_back(unit.id))

    def form_up(self) -> None:
        """Each call gives another formation. While some units wait, those that are placed stay where they are."""
        formed = unstacked(formation(self.deployment, self._formations))
        staying = self.placed if self.is_half_done else []
        for unit in sorted(staying, key=lambda unit: unit.mount is not None):
            formed = formed if isinstance(kept := formed.put(unit.id, unit.hex), Refusal) else kept
        self._adopt(formed)
        self._formations += 1

    def clear(self) -> None:
        self.pick(None)
        self._adopt(self.deployment.cleared())

    def undo(self) -> None:
        self.pick(None)
        self._go_to(self._history.undone())

    def _carrying(self, mount: Unit, rider: Unit) -> Deployment | None:
        """With `mount` put under `rider`, if it can carry it."""
        alone = self.deployment.take_back(rider.id).place(mount.id, rider.hex)
        seated = alone.place(rider.id, rider.hex) if isinstance(alone, Deployment) else alone
        is_new = isinstance(seated, Deployment) and seated.forces[rider.id].mount == mount.id != rider.mount
        return seated if isinstance(seated, Deployment) and is_new else None

    def _adopt(self, changed: Deployment | Refusal) -> None:
        if isinstance(changed, Refusal):
            self._complain(changed)
        else:
            self._go_to(self._history.then(changed))

    def _go_to(self, history: UndoHistory[Deployment]) -> None:
        self._history = history
        self._take_next()
        self._on_change(self.deployment)

    def _take_next(self) -> None:
        """Another of the kind that was in hand, while there is one."""
        waiting = self.waiting
        alike = [unit for unit in waiting if self.in_hand and unit.creature == self.in_hand.creature]
        self.pick(next(iter(alike or waiting), None))


def by_kind(units: list[Unit]) -> list[list[Unit]]:
    kinds: dict[str, list[Unit]] = {}
    for unit in units:
        kinds.setdefault(unit.creature.kind, []).append(unit)
    return list(kinds.values())
