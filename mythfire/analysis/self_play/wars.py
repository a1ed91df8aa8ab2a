"""One war of a match, which follows from the match and its number alone."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from time import process_time
from typing import NamedTuple

from mythfire.ai.battle.players import LEVELS
from mythfire.ai.campaign.battle_estimate import estimate_battle
from mythfire.ai.campaign.players import RANDOM, WarAgent, make_war_player
from mythfire.analysis.self_play.match import Match
from mythfire.analysis.self_play.players import Guest, PlayerError
from mythfire.analysis.self_play.war_view import UserWarPlayer
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import HostStood, SeaBattleFought
from mythfire.campaign.model.orders import Report, WarOrder
from mythfire.campaign.model.position import Encounter, Waiting, WarEnding
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.record import KeptBattle, WarRecord
from mythfire.campaign.rules.operations.arriving import encounter
from mythfire.campaign.rules.operations.taking_the_field import field_army
from mythfire.files.formats.campaign.writing import war_text
from mythfire.play.campaign.battles import battle_setup, report_of, settle
from mythfire.play.session import BattleResult

_SEED_BITS = 60


class LandBattle(NamedTuple):
    space: str
    points: tuple[float, ...]
    """Each side's in the field, with its general and his soldiers."""


class WarResult(NamedTuple):
    """Every side here is a player, not a seat."""

    winner: Side | None
    ending: WarEnding
    leads: tuple[int, ...]
    """West's will less East's, as each year began."""
    orders: int
    given: Mapping[Side, Counter[str]]
    """By an order's first word."""
    battles: tuple[LandBattle, ...]
    sea_battles: int
    longest_decision: Mapping[Side, float]
    """In processor seconds."""


def play_war(match: Match[WarSetup], number: int, *, estimates: bool = False) -> WarResult:
    chance, seated = match.deal(number)
    record, longest = fight_war(match, seated, chance, estimates=estimates)
    match.save(number, lambda: war_text(record))
    return _result(record, seated, longest)


def fight_war(
    match: Match[WarSetup], seated: Mapping[Side, Side], chance: Random, *, estimates: bool
) -> tuple[WarRecord, dict[Side, float]]:
    """The whole war, and each seat's longest decision."""
    seed, labelled = chance.getrandbits(_SEED_BITS), match.labelled(match.setup.players, seated)
    # A position holds its set-up, so the players are shown one without the seed.
    record = WarRecord(replace(match.setup, players=labelled, seed=None))
    record.setup = replace(record.setup, seed=seed)
    players = {player: _player(match.players[player], chance.getrandbits(_SEED_BITS)) for player in Side}
    names = {seat: match.players[player] for seat, player in seated.items()}
    levels = {seat: Seat(name) if name in LEVELS else Seat.NORMAL for seat, name in names.items()}
    longest = dict.fromkeys(Side, 0.0)
    while not (position := record.position).outcome:
        order: WarOrder
        if position.march and position.waiting is Waiting.BATTLE:
            battle = encounter(position, position.march)
            if estimates:
                order = estimate_battle(match.setup.tables, position.numbers, battle).sample(chance)
            else:
                order = _fought(record, battle, levels, chance)
        else:
            started = process_time()
            order = players[seated[position.side]].decide(position)
            longest[position.side] = max(longest[position.side], process_time() - started)
        if isinstance(refusal := record.play(order), Refusal):
            raise PlayerError(f"{names[position.side]} ordered '{order}' in year {position.year}. {refusal}")
    return record, longest


def _player(name: str, seed: int) -> WarAgent:
    return make_war_player(name, seed) if name in (RANDOM, *LEVELS) else UserWarPlayer(Guest(name, seed))


def _fought(record: WarRecord, battle: Encounter, levels: Mapping[Side, Seat], chance: Random) -> Report:
    setup = battle_setup(record.setup, battle, record.position.year, chance.getrandbits(_SEED_BITS))
    fought = settle(setup, levels, chance.getrandbits(_SEED_BITS))
    record.battles[len(record.steps)] = KeptBattle.of(fought)
    result = BattleResult.of(fought.position)
    assert result
    return report_of(result, battle)


def _result(record: WarRecord, seated: Mapping[Side, Side], longest: Mapping[Side, float]) -> WarResult:
    outcome, first = record.position.outcome, seated[Side.WEST]
    assert outcome
    given: dict[Side, Counter[str]] = {player: Counter() for player in Side}
    for at, step in enumerate(record.steps):
        if not isinstance(step.order, Report):
            given[seated[record.position_after(at).side]][str(step.order).partition(" ")[0]] += 1
    springs = map(record.position_after, record.year_starts())
    events = [event for step in record.steps for event in step.events]
    return WarResult(
        winner=outcome.winner and seated[outcome.winner],
        ending=outcome.cause,
        leads=tuple(spring.will(first) - spring.will(first.enemy) for spring in springs),
        orders=len(record.steps),
        given=given,
        battles=tuple(_land_battle(record.setup, event.encounter) for event in events if isinstance(event, HostStood)),
        sea_battles=sum(isinstance(event, SeaBattleFought) for event in events),
        longest_decision={player: longest[seat] for seat, player in seated.items()},
    )


def _land_battle(setup: WarSetup, battle: Encounter) -> LandBattle:
    armies = (field_army(setup.theatre.numbers, battle, side) for side in Side)
    points = (sum(setup.tables.creatures[kind].cost for kind in army.kinds) for army in armies)
    return LandBattle(battle.space, tuple(points))
