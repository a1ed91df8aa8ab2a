"""An army being bought: every edit, and the way back from it."""

from collections.abc import Callable
from dataclasses import replace

from mythfire.ai.army.recruiting import fitted_army, suggest_army_to_a_player
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import Army, army_faults, cost_of, why_not_afford
from mythfire.common.limits import UNITS_A_SIDE
from mythfire.common.undo_history import UndoHistory
from mythfire.files.formats.army import ArmyChanges


class ArmyEditor:
    def __init__(self, army: Army, tables: Tables, on_change: Callable[[Army], object]) -> None:
        self.tables, self._on_change = tables, on_change
        self._history = UndoHistory(army)
        self.changes = ArmyChanges()
        """How the army that was loaded differs under these tables from when it was saved."""
        self._last_suggestion: tuple[Army, Army] | None = None

    @property
    def army(self) -> Army:
        return self._history.now

    @property
    def can_undo(self) -> bool:
        return bool(self._history.past)

    def count(self, creature: Creature) -> int:
        return self.army.creatures.count(creature)

    def why_not_change_count(self, creature: Creature, by: int) -> object:
        if by < 0:
            return not self.count(creature) and f"You have no {creature.name}."
        if len(self.army.creatures) >= UNITS_A_SIDE:
            return f"An army has at most {UNITS_A_SIDE} units."
        return why_not_afford(self.army, creature)

    def change_count(self, creature: Creature, by: int) -> None:
        creatures = list(self.army.creatures)
        if by > 0:
            creatures.append(creature)
        else:
            # The last goes, so that the list keeps its order.
            del creatures[len(creatures) - 1 - creatures[::-1].index(creature)]
        self.set(replace(self.army, creatures=tuple(creatures)))

    def set_points(self, points: int) -> None:
        self.set(replace(self.army, points=points))

    def clear(self) -> None:
        self.changes = ArmyChanges()
        self.set(replace(self.army, creatures=()))

    def suggest(self, seed: int) -> bool:
        """Asked again at once, it gives another filling of the same points. False if it can add nothing."""
        base, last = self._last_suggestion or (self.army, None)
        base = base if last == self.army else self.army
        creatures = suggest_army_to_a_player(base.creatures, base.points, self.tables, seed)
        filled = replace(base, creatures=creatures[:UNITS_A_SIDE])
        self._last_suggestion = base, filled
        self.set(filled)
        return filled != base

    @property
    def needs_fitting(self) -> bool:
        """Whether it is over its points, or the tables have changed it and left it illegal or with points to spend."""
        army, kinds = self.army, self.tables.creatures.values()
        if not (self.changes and army.creatures):
            return cost_of(army.creatures) > army.points
        return bool(army_faults(army)) or not all(why_not_afford(army, each) for each in kinds if not each.fly)

    def fit(self, seed: int) -> None:
        self.set(replace(self.army, creatures=fitted_army(self.army.creatures, self.army.points, self.tables, seed)))

    def set(self, army: Army) -> None:
        self._go_to(self._history.then(army))

    def undo(self) -> None:
        self._go_to(self._history.undone())

    def _go_to(self, history: UndoHistory[Army]) -> None:
        self._history = history
        self._on_change(self.army)
