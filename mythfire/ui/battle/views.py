"""Which view a position gets."""

from collections.abc import Callable

from mythfire.battle.model.position import Phase, Position
from mythfire.ui.battle.buying_view import BuyingView
from mythfire.ui.battle.fighting_view import FightingView
from mythfire.ui.battle.moving_view import MovingView
from mythfire.ui.battle.phase_view import PhaseView, Table
from mythfire.ui.battle.retreating_view import RetreatingView

_BY_PHASE: dict[Phase, Callable[[Position, Table], PhaseView]] = {
    Phase.MOVEMENT: MovingView,
    Phase.COMBAT: FightingView,
    Phase.REPLACEMENT: BuyingView,
}


def view_for_a_person(position: Position, table: Table) -> PhaseView:
    """Of a battle that is not over."""
    return RetreatingView(position, table) if position.pending else _BY_PHASE[position.phase](position, table)
