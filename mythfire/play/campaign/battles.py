"""The door between a war and its battles (O7): an encounter goes in, and a report comes back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from mythfire.ai.army.formation import formation, unstacked
from mythfire.ai.battle.players import make_player
from mythfire.ai.battle.resignation import ResigningPlayer, should_retreat
from mythfire.battle.model.goals import HoldGoal
from mythfire.battle.model.orders import Order
from mythfire.battle.model.setup import Seat, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.battle.rules.armies import POINTS_STEP, cost_of
from mythfire.battle.rules.deployment import Deployment, numbered
from mythfire.campaign.model.orders import Report
from mythfire.campaign.model.position import Encounter
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.operations.taking_the_field import field_army
from mythfire.common import limits
from mythfire.mapgen.field_shape import SIZES
from mythfire.play.campaign.battlefield import Battlefield, battlefield
from mythfire.play.muster.fields import tiles_for
from mythfire.play.seats import Seats, SeatsAtScreen
from mythfire.play.session import BattleResult, Session

_PACE = 3
"""What an army walks in a turn, as it keeps together."""

_TURNS_TO_FIGHT = 11
"""Those that a march has left once it could be at the town."""


class _Fighter(NamedTuple):
    creature: Creature
    identity: str


def battle_setup(war: WarSetup, encounter: Encounter, year: int, field_seed: int) -> Setup:
    """A unit's `identity` is its troop's id, or its general's name. A general's soldiers have none."""
    armies = {side: _army(war, encounter, side) for side in Side}
    points = {side: cost_of(each.creature for each in army) for side, army in armies.items()}
    field, units = _drawn_up(war, encounter, armies, field_seed)
    last_turn = ceil(field.march / _PACE) + _TURNS_TO_FIGHT
    place = named(encounter.space)
    return Setup(
        board=field.board,
        tables=war.tables,
        players={side: replace(war.players[side], points=_buy_points(points[side])) for side in Side},
        units=units,
        title=f"The Battle of {place}, year {year}",
        briefing=_briefing(war, encounter, last_turn),
        last_turn=last_turn,
        goals=(
            HoldGoal(name=place[: limits.GOAL_NAME], hexes=field.town, wins=True, held_by=encounter.attacker.enemy),
        ),
        first=encounter.attacker,
    )


def report_of(result: BattleResult, encounter: Encounter) -> Report:
    """However the battle ended, whoever was not destroyed in it lives."""
    fallen = {unit.identity for unit in result.fallen}
    troops = [troop.id for side in Side for troop in encounter.hosts[side]]
    generals = [general.name for side in Side if (general := encounter.generals[side])]
    return Report(result.outcome.winner, tuple(name for name in (*troops, *generals) if name in fallen))


def settle(
    setup: Setup,
    levels: Mapping[Side, Seat],
    seed: int,
    should_stop: Callable[[], bool] = lambda: False,
    so_far: Sequence[Order] = (),
) -> Record:
    """As the computer plays it out, or on, a person's side at `normal`. Unfinished only if it was told to stop."""
    seats = {side: Seat.NORMAL if level is Seat.PERSON else level for side, level in levels.items()}
    record = Record(replace(setup, seed=seed))
    for order in so_far:
        record.play(order)
    for side, seat in seats.items():
        record.reseat(side, seat)
    session = Session(record, _Computers(seats, seed, should_stop))
    while not (session.position.outcome or should_stop()):
        session.let_computer_play()
    return session.record


def war_seats(yield_to_frames: Callable[[], None]) -> Seats:
    """For a battle at the screen, where the computer then retreats just when it does in `settle`."""
    return SeatsAtScreen(yield_to_frames, should_retreat)


class _Computers(Seats):
    """Each retreats once it has no hope, and so saves what it has left."""

    def __init__(self, levels: Mapping[Side, Seat], seed: int, should_stop: Callable[[], bool]) -> None:
        self._players = {
            side: ResigningPlayer(make_player(level, seed), should_retreat) for side, level in levels.items()
        }
        self._should_stop = should_stop

    def is_person(self, record: Record, side: Side) -> bool:
        return False

    def computer_order(self, record: Record) -> Order:
        return self._players[record.position.chooser].decide(record.position, self._should_stop)


def _army(war: WarSetup, encounter: Encounter, side: Side) -> list[_Fighter]:
    retinue, troops = field_army(war.theatre.numbers, encounter, side)
    creatures, general = war.tables.creatures, encounter.generals[side]
    army = [_Fighter(creatures[kind], general.name if general and not at else "") for at, kind in enumerate(retinue)]
    return army + [_Fighter(creatures[troop.kind], troop.id) for troop in troops]


def _drawn_up(
    war: WarSetup, encounter: Encounter, armies: Mapping[Side, Sequence[_Fighter]], seed: int
) -> tuple[Battlefield, tuple[Unit, ...]]:
    """On the field that suits the larger force, or on the next that has room for both."""
    creatures = {side: [each.creature for each in army] for side, army in armies.items()}
    suited = tiles_for(max(map(cost_of, creatures.values())))
    for tiles in (size for size in SIZES if size >= suited):
        field = battlefield(war.tables, encounter.country, tiles, encounter.attacker.enemy, seed)
        begun = {side: Deployment.begin(field.board, side, creatures[side], field.town) for side in Side}
        empty = {side: each for side, each in begun.items() if isinstance(each, Deployment)}
        if len(empty) == len(Side):
            return field, numbered(unit for side in Side for unit in _deployed(empty[side], armies[side], seed))
    raise AssertionError("The largest field has room for the largest armies.")


def _deployed(empty: Deployment, army: Sequence[_Fighter], seed: int) -> list[Unit]:
    identities = {unit.id: fighter.identity for unit, fighter in zip(empty.roster, army, strict=True)}
    return [unit._replace(identity=identities[unit.id]) for unit in unstacked(formation(empty, seed)).forces]


def _buy_points(cost: float) -> int:
    """No rule reads them here, but a battle's file needs some that A1 allows."""
    return min(limits.POINTS, POINTS_STEP * max(1, ceil(cost / POINTS_STEP)))


def _briefing(war: WarSetup, encounter: Encounter, last_turn: int) -> str:
    attacker, defender = encounter.attacker, encounter.attacker.enemy
    place = named(encounter.space)

    def host(side: Side) -> str:
        general = encounter.generals[side]
        return f"{war.name_of(side)}'s host, {f'under {named(general.name)}' if general else 'without a general'},"

    return (
        f"{host(attacker)} marches on {place}. {host(defender)} stands before it. "
        f"Whoever holds {place} after turn {last_turn} wins. "
        "The fallen are lost to the war, and a side that retreats keeps its survivors."
    )
