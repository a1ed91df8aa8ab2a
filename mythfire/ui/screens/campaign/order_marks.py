"""Orders on the chart: a council's as tags, and a march as an arrow."""

from collections.abc import Iterable

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import CouncilOrder, Sway
from mythfire.campaign.model.position import WarPosition
from mythfire.ui.chart.marks import ChartMarks, ChartTarget, Feature, Journey, Tag


def tag_words(order: CouncilOrder) -> str:
    return f"+{order.influence}" if isinstance(order, Sway) else order.deed.title()


def order_tags(orders: Iterable[tuple[Side, CouncilOrder]]) -> dict[str, tuple[Tag, ...]]:
    tags: dict[str, tuple[Tag, ...]] = {}
    for side, order in orders:
        if order.space:
            tags[order.space] = (*tags.get(order.space, ()), Tag(tag_words(order), side))
    return tags


def march_marks(position: WarPosition, threatened: frozenset[str] = frozenset()) -> ChartMarks:
    """For the march that waits, if one does."""
    if not (march := position.march):
        return ChartMarks()
    journey = Journey(march.side, march.order.path, bool(position.party(march.order).ships))
    chosen = ChartTarget(march.order.goal, Feature.PLACE)
    return ChartMarks(zones_of=march.side.enemy, chosen=chosen, journeys=(journey,), threatened=threatened)
