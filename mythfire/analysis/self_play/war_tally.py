"""What a match of wars comes to: who won, how they went, and which orders were given."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from mythfire.analysis.self_play.match import Scores
from mythfire.analysis.self_play.wars import WarResult
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import WarEnding
from mythfire.campaign.text.notation import FORMS

CLOSE = 4
"""The most by which one year's successes can move the two wills apart, in the standard rules."""
MIDDLING = (10, 30)
"""The points a side of a battle that takes about as long as a scenario."""


class Spring(NamedTuple):
    """How many wars stood in each way as one year began."""

    began: int
    close: int
    uneven: int
    won_from_behind: int


class WarTally(Scores):
    def __init__(self, wars: Sequence[WarResult]) -> None:
        super().__init__([war.winner for war in wars])
        self.endings = Counter(war.ending for war in wars)
        self.years = sum(len(war.leads) for war in wars)
        self.orders = sum(war.orders for war in wars)
        self.given = {player: sum((war.given[player] for war in wars), Counter[str]()) for player in Side}
        self.battles = [battle for war in wars for battle in war.battles]
        self.fields = Counter(battle.space for battle in self.battles)
        self.middling_battles = sum(
            min(sizes) >= MIDDLING[0] and max(sizes) <= MIDDLING[1] for _, sizes in self.battles
        )
        self.sea_battles = sum(war.sea_battles for war in wars)
        self.springs = [_spring(wars, year) for year in range(max(len(war.leads) for war in wars))]
        self.longest_decision = {player: max(war.longest_decision[player] for war in wars) for player in Side}

    def as_json(self) -> dict[str, Any]:
        verbs = [verb for verb in FORMS if verb != "result"]
        return super().as_json() | {
            "endings": {str(ending): self.endings[ending] for ending in WarEnding},
            "years": self.years,
            "orders": self.orders,
            "given": {str(player): {verb: given[verb] for verb in verbs} for player, given in self.given.items()},
            "battles": {"land": len(self.battles), "middling": self.middling_battles, "sea": self.sea_battles},
            "fields": dict(self.fields.most_common()),
            "by_year": [spring._asdict() for spring in self.springs],
        }


def _spring(wars: Sequence[WarResult], year: int) -> Spring:
    leads = [(war.leads[year], war.winner) for war in wars if year < len(war.leads)]
    return Spring(
        began=len(leads),
        close=sum(abs(lead) <= CLOSE for lead, _ in leads),
        uneven=sum(lead != 0 for lead, _ in leads),
        won_from_behind=sum(winner is (Side.EAST if lead > 0 else Side.WEST) for lead, winner in leads if lead),
    )
