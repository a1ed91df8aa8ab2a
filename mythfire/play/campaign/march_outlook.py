"""What a march may meet, and its chances at sea, in the field and at the walls."""

from collections.abc import Mapping
from typing import NamedTuple

from mythfire.ai.campaign.battle_estimate import BattleEstimate, estimate_battle
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import Ledger, LedgerLine, total
from mythfire.campaign.model.orders import March
from mythfire.campaign.model.position import MarchUnderWay, Readiness, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules import holding
from mythfire.campaign.rules.council.plots import chance_of
from mythfire.campaign.rules.operations import arriving, sea_battles, sieges
from mythfire.campaign.rules.operations.marching import ravaged_on_the_way
from mythfire.campaign.rules.operations.turns import move_in
from mythfire.campaign.rules.resolution import Resolution
from mythfire.campaign.rules.year_end import fortunes, revenue


class SeaOutlook(NamedTuple):
    space: str
    battle: sea_battles.SeaBattle
    chances: Mapping[Side | None, float]
    ships_lost: Mapping[Side, float]
    """On average."""
    all_sink: float
    """The chance that the mover loses every ship, and so its general and creatures."""


class SiegeOutlook(NamedTuple):
    modifiers: Ledger
    needs: int
    """On the die."""

    @property
    def chance(self) -> float:
        return float(chance_of(self.needs))


class MarchOutlook:
    def __init__(self, position: WarPosition, side: Side, march: March) -> None:
        self.side, self.march, goal = side, march, march.goal
        self.provokes = position.theatre.area_of(goal) if position.holders[goal] is None else None
        self.is_attack = position.holders[goal] is not side
        self.is_raid = self.is_attack and not position.party(march).creatures
        harmed = [*ravaged_on_the_way(position, side, march), *[goal] * self.is_attack]
        self.ravages = [space for space in harmed if space not in position.ravaged]
        self.at_sea = _interceptions(position, side, march)
        self._before, arrived = position, Resolution(position, lambda faces: 1)
        if self.provokes:
            holding.join(arrived, self.provokes, side.enemy, was_attacked=True)
        self._on_arrival = arrived.position

    @property
    def meets_a_host(self) -> bool:
        return self.is_attack and not self.is_raid and self.march.goal in self._on_arrival.troops.hosts

    @property
    def is_withdrawal_shameful(self) -> bool:
        return arriving.is_shameful(self._on_arrival, self.march)

    @property
    def cannot_be_taken(self) -> bool:
        return sieges.is_safe_capital(self._on_arrival, self.side, self.march.goal)

    def off(self, space: str) -> SeaOutlook:
        return _at_sea(self._before, self.side, self.march, space)

    def best_defender(self) -> str:
        generals = self._on_arrival.generals_of(self.side.enemy, Readiness.READY, Readiness.USED)
        return max(generals, key=lambda general: general.skill).name if generals else ""

    def in_the_field(self, defender: str) -> BattleEstimate:
        position = self._on_arrival
        battle = arriving.encounter(position, MarchUnderWay(self.march, self.side, defender=defender))
        return estimate_battle(position.setup.tables, position.numbers, battle)

    def at_the_walls(self, *, with_its_host: bool) -> SiegeOutlook | None:
        """None where there is no siege. Without its host, the march is taken to have lost nobody."""
        position, goal = self._on_arrival, self.march.goal
        if self.is_raid or not sieges.can_be_besieged(position, self.side, goal):
            return None
        if not with_its_host:
            position = position._replace(troops=position.troops.without(position.troops.host(goal)))
        modifiers = sieges.siege_modifiers(position, self.side, self.march)
        return SiegeOutlook(modifiers, position.numbers.siege_needs - total(modifiers))

    @property
    def is_on_the_capital(self) -> bool:
        """Whether its goal is the enemy's capital."""
        return self.march.goal == self._before.theatre.capital(self.side.enemy)

    def harm(self) -> list[LedgerLine]:
        """What its ravage, and a neutral's joining the enemy, would do at the year's end."""
        return _differences(self._before, self._ravaged())

    def effects_of_moving_in(self) -> list[LedgerLine]:
        """What its being there would do besides, such as cutting a trade route. Successes are left out."""
        before = self._ravaged()
        after = Resolution(before, lambda faces: 1)
        if self.is_attack:
            holding.hand_over(after, self.march.goal, self.side)
        move_in(after, MarchUnderWay(self.march, self.side))
        return _differences(before, after.position)

    def _ravaged(self) -> WarPosition:
        return self._on_arrival._replace(ravaged=self._on_arrival.ravaged | set(self.ravages))


def _differences(before: WarPosition, after: WarPosition) -> list[LedgerLine]:
    lines = []
    for state in fortunes.states_at_war(before):
        for what, ledger, rule in (("will", revenue.coming_will_changes, "F1"), ("talents", revenue.revenue, "E1")):
            was, now = tuple(ledger(before, state)), tuple(ledger(after, state))
            if change := total(now) - total(was):
                cause = next((line for line in now if line not in was), None) or next(
                    line for line in was if line not in now
                )
                why = cause.why if cause in now else f"no longer so: {cause.why}"
                lines.append(LedgerLine(f"{named(state.name)}'s {what}", change, why, cause.spaces, cause.rule or rule))
    return lines


def _at_sea(position: WarPosition, side: Side, march: March, space: str) -> SeaOutlook:
    battle = sea_battles.sea_battle(position, side, march, space)
    results = battle.results()
    chances = {each: sum(winner is each for winner, _ in results) / len(results) for each in (*Side, None)}
    lost = {each: sum(sunk for winner, sunk in results if winner is each.enemy) / len(results) for each in Side}
    return SeaOutlook(
        space, battle, chances, lost, results.count((side.enemy, len(battle.fleets[side]))) / len(results)
    )


def _interceptions(position: WarPosition, side: Side, march: March) -> list[SeaOutlook]:
    """One for each different fleet that could come out, the mover's worst first."""
    found: dict[frozenset[str], SeaOutlook] = {}
    for space in sea_battles.interception_spaces(position, side, march):
        outlook = _at_sea(position, side, march, space)
        found.setdefault(frozenset(ship.id for ship in outlook.battle.fleets[side.enemy]), outlook)
    return sorted(found.values(), key=lambda outlook: (outlook.chances[side], -outlook.ships_lost[side]))
