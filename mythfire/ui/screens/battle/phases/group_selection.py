"""Several units in hand at once, and where they would go."""

from collections.abc import Sequence
from functools import lru_cache
from time import perf_counter

from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import leadership
from mythfire.geometry.hexes import Hex
from mythfire.play.assist.group_move import GroupMove, GroupPlanner, MoveMode
from mythfire.play.assist.outlook import Outlook, group_outlook
from mythfire.ui.screens.battle.phases.phase_view import Intent, confirm_stranding

_FRAMES_AT_REST = 4


class GroupPreview:
    def __init__(self, position: Position, members: Sequence[Unit], plan: GroupMove) -> None:
        self.plan, forces = plan, plan.after.forces
        self.moves = [(position.forces[order.unit], forces[order.unit]) for order in plan.orders]
        self.arrived = [forces[unit.id] for unit in members]
        staying = [unit for unit in members if unit.id not in plan.after.done.moved]
        self.in_place = [unit for unit in staying if leadership.may_move(position, unit)]
        self.stuck = [unit for unit in staying if unit not in self.in_place]
        self.stranded = [unit for unit in leadership.stranded(position, plan.after) if not unit.mount]
        self.leaderless = [unit for _, unit in self.moves if not leadership.in_command(forces, unit)]
        self.outlook: Outlook | None = None
        self._frames, self._working = 0, group_outlook(plan.after, self.arrived)

    def look_ahead(self, seconds: float) -> None:
        """A frame's task. For a whole army it is too slow to do at every hex that the pointer crosses."""
        self._frames += 1
        deadline = perf_counter() + seconds
        while self._frames >= _FRAMES_AT_REST and not self.outlook:
            self.outlook = next(self._working)
            if perf_counter() > deadline:
                break


class GroupSelection:
    def __init__(self, position: Position, members: Sequence[Unit]) -> None:
        """`members` ride nothing, and have not moved."""
        self._position, self.members = position, members
        self.ids = {unit.id for unit in members}
        self.planner = GroupPlanner(position, members)
        self.mode = MoveMode.MARCH
        self._previews = lru_cache(maxsize=32)(self._find_preview)

    def preview(self, goal: Hex, carried: Unit | None = None) -> GroupPreview:
        """The member that is being dragged goes to the goal; otherwise the group's center does."""
        return self._previews(goal, self.mode, carried.hex if carried else None)

    def go(self, goal: Hex, carried: Unit | None = None) -> Intent:
        preview = self.preview(goal, carried)
        if preview.plan.orders:
            return confirm_stranding(preview.plan.orders, preview.stranded)
        if len(preview.stuck) == len(self.members):
            return Refusal("L1", "None of them is in command. Bring a leader within range, or rally them one by one.")
        if preview.plan.stops_short_of_a_zone:
            return Refusal("M4", "They can go no farther without entering an enemy's zone. To let them, pick Charge.")
        if preview.plan.waits_for_a_leader:
            return Refusal("L1", "They can go no farther and stay in command. A Charge does not heed that.")
        return Refusal("M3", "None of them can get any nearer to that hex.")

    def _find_preview(self, goal: Hex, mode: MoveMode, origin: Hex | None) -> GroupPreview:
        return GroupPreview(self._position, self.members, self.planner.plan(goal, mode, origin))
