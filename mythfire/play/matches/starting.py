"""The set-up of a new match, of a rematch, and of the next game in a series."""

import secrets
from dataclasses import replace
from hashlib import sha256
from typing import Any

from mythfire.battle.model.setup import MatchInfo, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.deployment import with_units
from mythfire.play.matches.roster import Roster
from mythfire.play.matches.score import is_taken_up


def new_match(setup: Setup, roster: Roster, scenario: str = "") -> Setup:
    """`scenario` is its name on the ladder. One that switches advice off has its way."""
    match = MatchInfo(
        secrets.token_hex(6),
        roster.is_series,
        bought=tuple(setup.sides_without_units),
        scenario=scenario,
        seats=roster.seats if scenario else {},
    )
    return replace(roster.put_into(setup), match=match, advice=roster.advice and setup.advice)


def rematch(record: Record, *, swap: bool, buy_anew: bool = False, roster: Roster | None = None) -> Setup:
    """On the same field and, without a `roster`, between those who began the battle."""
    last = record.setup.match or MatchInfo("")
    setup = record.setup_at(0).rematch(None, swap=swap)
    bought = (last.bought or tuple(Side)) if buy_anew else last.bought
    # The ladder takes a scenario only as it is written: its listed armies kept, and the others bought.
    scenario = last.scenario if buy_anew == bool(last.bought) else ""
    if buy_anew:
        setup = with_units(setup, (unit for unit in setup.units if unit.side not in bought))
    if swap and not setup.units and not scenario:
        # A handicap is a person's, and not a side's.
        players = setup.players
        setup = replace(setup, players={s: replace(players[s], points=players[s.enemy].points) for s in Side})
    roster = roster or replace(Roster.of(setup), is_series=last.is_series)
    return _amended(new_match(replace(setup, advice=True), roster, scenario), bought=bought)


def next_game(record: Record, *, buy_anew: bool) -> Setup:
    """After a game of a series. The players change sides."""
    last, outcome = record.setup.match, record.position.outcome
    assert last and outcome
    wins = last.wins_after(outcome.winner)
    setup = rematch(record, swap=True, buy_anew=buy_anew)
    return _amended(setup, id=last.id, game=last.game + 1, wins={side: wins[side.enemy] for side in Side})


def with_roster(record: Record, roster: Roster) -> Record:
    """The same battle under other names and terms. Every position holds its set-up, so it is played anew."""
    twin, setup = record.copy(), record.setup
    # Someone for whom the computer has taken over keeps a name.
    players = {**setup.players, **{side: setup.players[side].played_by(roster.person(side)) for side in roster.people}}
    match = setup.match or (None if is_taken_up(record) else MatchInfo(_fingerprint(record)))
    match = match and replace(match, is_series=roster.is_series)
    twin.setup = replace(setup, players=players, advice=roster.advice, match=match)
    return twin.branch(record.order_count, setup.seed, setup.title)


def _fingerprint(record: Record) -> str:
    """An id for a battle that has none. It is the same from any copy, so that the battle is not counted twice."""
    units = (f"{unit.id} {unit.hex}" for unit in record.setup.units)
    return sha256("\n".join([*units, *(str(step.order) for step in record.steps)]).encode()).hexdigest()[:12]


def _amended(setup: Setup, **changes: Any) -> Setup:
    return replace(setup, match=setup.match and replace(setup.match, **changes))
