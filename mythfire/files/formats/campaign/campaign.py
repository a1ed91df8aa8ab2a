"""Reading a campaign: a scenario, a saved war or a replay."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from pydantic import Field

from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Player, Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.campaign.model.numbers import Vocation
from mythfire.campaign.model.orders import Stand
from mythfire.campaign.model.setup import (
    DEFAULT_YEARS,
    WAR_RULES_VERSION,
    SideStart,
    Stakes,
    StateStanding,
    WarPhase,
    WarSetup,
)
from mythfire.campaign.model.theatre import Theatre, named
from mythfire.campaign.record import KeptBattle, WarRecord
from mythfire.common import limits
from mythfire.common.words import listed
from mythfire.files.errors import Fault, FileError
from mythfire.files.formats.battle import RefusedOrder, read_battle
from mythfire.files.formats.campaign.numbers import LARGEST, Amount
from mythfire.files.formats.campaign.theatre import Holder, check_known, known_kinds, read_theatre, side_of
from mythfire.files.formats.header import newer_release, open_document, up_to_date
from mythfire.files.formats.match import SeatName
from mythfire.files.formats.references import follow
from mythfire.files.formats.tables import read_tables, standard_tables
from mythfire.files.formats.versions import FileKind
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Flag, Form, Nested, Several, Word, number_in, one_of, validated

_Year = Annotated[int, number_in(1, limits.YEARS)]
_Stake = Annotated[float, number_in(0, LARGEST, 0.01)]


class _WarSideForm(Form):
    name: str = ""
    person: str = ""
    seat: SeatName = Seat.PERSON
    vocation: Annotated[Vocation, one_of(Vocation)] = Vocation.POLITICIAN
    influence: Amount = 0
    renown: Amount = 0
    dead: Several[Word] = Field(default=[], max_length=2 * limits.GENERALS_A_SIDE)


class _StandingForm(Form):
    treasury: Amount | None = None
    will: Amount | None = None
    rate: Amount | None = None
    resentment: Amount = 0


class _StakesForm(Form):
    old: _Stake = 0
    west: _Stake = 0
    east: _Stake = 0


class _CampaignForm(Form):
    mythfire: str
    rules: Annotated[int, number_in(1, WAR_RULES_VERSION)] = WAR_RULES_VERSION
    title: str = ""
    briefing: str = ""
    theatre: Nested
    tables: Nested = None
    years: _Year = DEFAULT_YEARS
    year: _Year = 1
    phase: Annotated[WarPhase, one_of([WarPhase.COUNCIL, WarPhase.OPERATIONS])] = WarPhase.COUNCIL
    seed: Annotated[int, number_in(-(10**29), 10**29)] | None = None
    guided: Flag = False
    west: _WarSideForm = _WarSideForm()
    east: _WarSideForm = _WarSideForm()
    states: dict[Word, _StandingForm] = Field(default={}, max_length=limits.STATES)
    holders: dict[Word, Holder] = Field(default={}, max_length=limits.SPACES)
    ravaged: Several[Word] = Field(default=[], max_length=limits.SPACES)
    hosts: dict[Word, Annotated[Several[Word], Field(max_length=limits.WAR_UNITS)]] = Field(default={})
    fleets: dict[Word, dict[Word, Annotated[int, number_in(0, limits.WAR_UNITS)]]] = Field(default={})
    stakes: dict[Word, _StakesForm] = Field(default={}, max_length=limits.SPACES)
    manpower: dict[Word, Annotated[float, number_in(0, LARGEST, 0.01)]] = Field(default={}, max_length=limits.SPACES)
    battles: dict[Annotated[int, number_in(1, limits.WAR_ORDERS)], Nested] = Field(
        default={}, max_length=limits.WAR_BATTLES
    )
    orders: Several[str] = Field(default=[], max_length=limits.WAR_ORDERS)


@dataclass(frozen=True)
class CampaignFile:
    setup: WarSetup
    orders: list[str]
    battles: dict[int, KeptBattle]
    node: Node

    def replay(self) -> tuple[WarRecord, RefusedOrder | None]:
        """Plays the orders up to the first refused one."""
        record, stop = WarRecord(self.setup), None
        for at, order in enumerate(self.orders):
            if isinstance(refusal := record.play(order), Refusal):
                cause = f"Order {at + 1} is refused. {refusal}"
                stop = RefusedOrder(at + 1, refusal, Fault(self.node.path, self.node["orders"][at].line, cause))
                break
        stands = {at for at, step in enumerate(record.steps, start=1) if isinstance(step.order, Stand)}
        record.battles = {at: battle for at, battle in self.battles.items() if at in stands}
        return record, stop


def open_campaign(path: Path) -> CampaignFile:
    return read_campaign(open_document(path, FileKind.CAMPAIGN))


def read_campaign(node: Node) -> CampaignFile:
    rules = str(node["rules"].value).strip()
    if rules.isascii() and rules.isdigit() and int(rules[:9]) > WAR_RULES_VERSION:
        raise newer_release(node["rules"], f"campaign rules {rules[:9]}", WAR_RULES_VERSION)
    form = validated(_CampaignForm, node)
    with node.collecting():
        tables = standard_tables() if form.tables is None else read_tables(follow(node["tables"], FileKind.TABLES))
        setup = _setup(form, read_theatre(follow(node["theatre"], FileKind.THEATRE), tables), tables, node)
        battles = _battles(form, tables, node)
        node.stop_if_faulty()
        return CampaignFile(setup, form.orders, battles, node)
    raise FileError(node.faults)


def _setup(form: _CampaignForm, theatre: Theatre, tables: Tables, node: Node) -> WarSetup:
    sides = {Side.WEST: form.west, Side.EAST: form.east}
    if form.year > form.years:
        node["year"].add_fault(f"Year {form.year} is after the last year, {form.years}.")
    _check_names(form, theatre, node)
    setup = WarSetup(
        theatre,
        tables,
        players={
            side: Player(entry.name or named(theatre.leader(side).name), seat=entry.seat).played_by(entry.person)
            for side, entry in sides.items()
        },
        sides={side: _side_start(side, entry, theatre, node[side]) for side, entry in sides.items()},
        states={name: _standing(name, form, theatre, node["states"][name]) for name in theatre.states},
        title=form.title,
        briefing=form.briefing,
        years=form.years,
        year=form.year,
        phase=form.phase,
        holders={space: side_of(holder) for space, holder in form.holders.items()},
        ravaged=tuple(form.ravaged),
        hosts={space: known_kinds(kinds, tables, node["hosts"][space]) for space, kinds in form.hosts.items()},
        fleets=form.fleets,
        stakes={city: Stakes(*(int(100 * Fraction(str(n))) for _, n in each)) for city, each in form.stakes.items()},
        manpower=form.manpower,
        seed=form.seed,
        rules=form.rules,
        guided=form.guided,
    )
    node.stop_if_faulty()
    _check_forces(setup, node)
    return setup


def _check_names(form: _CampaignForm, theatre: Theatre, node: Node) -> None:
    spaces, cities = (theatre.spaces, "space"), (theatre.yields, "city")
    uses = {"states": (theatre.states, "state"), "holders": spaces, "hosts": spaces, "fleets": spaces}
    for key, (known, what) in (uses | {"stakes": cities, "manpower": cities}).items():
        for name in getattr(form, key):
            check_known(name, known, what, node[key][name])
    for at, space in enumerate(form.ravaged):
        check_known(space, *spaces, node["ravaged"][at])
    owners = [*theatre.states, *(area.name for area in theatre.areas.values() if area.navy)]
    for space, fleet in form.fleets.items():
        for owner in fleet:
            check_known(owner, owners, "state or navy", node["fleets"][space][owner])
    for city, manpower in form.manpower.items():
        if manpower > (most := theatre.numbers.most_manpower):
            node["manpower"][city].add_fault(f"A city has at most {most} manpower (rule I9).")


def _side_start(side: Side, form: _WarSideForm, theatre: Theatre, node: Node) -> SideStart:
    own = [general.name for general in theatre.generals.values() if general.side is side]
    for at, name in enumerate(form.dead):
        check_known(name, own, f"general of {side.label}", node["dead"][at])
    for name, times in Counter(form.dead).items():
        if times > 1 and name in own:
            node["dead"].add_fault(f"'{name}' is listed more than once.")
    return SideStart(form.vocation, form.influence, form.renown, tuple(form.dead))


def _standing(state: str, campaign: _CampaignForm, theatre: Theatre, node: Node) -> StateStanding:
    form, numbers = campaign.states.get(state, _StandingForm()), theatre.numbers
    standing = StateStanding(theatre.states[state].treasury, numbers.starting_will, numbers.rates[0])
    standing = standing._replace(**{key: value for key, value in form if value is not None})
    if standing.will > numbers.most_will:
        node["will"].add_fault(f"A state's will is from 0 to {numbers.most_will} (rule Y2).")
    if standing.rate not in numbers.rates:
        node["rate"].add_fault(f"The rate is {listed(map(str, numbers.rates), 'or')} (rule E4).")
    return standing


def _check_forces(setup: WarSetup, node: Node) -> None:
    theatre = setup.theatre
    units = sum(map(len, setup.hosts.values())) + sum(sum(fleet.values()) for fleet in setup.fleets.values())
    if units > limits.WAR_UNITS:
        node["hosts"].add_fault(f"The hosts and fleets have {units:,} units, past the limit of {limits.WAR_UNITS}.")
    for space, fleet in setup.fleets.items():
        holder = setup.holders.get(space, theatre.spaces[space].holder)
        for state in (theatre.states[owner] for owner, ships in fleet.items() if ships and owner in theatre.states):
            if state.side is not holder:
                cause = f"{named(space)} is not {state.side.label}'s, so {named(state.name)} can have no ships there"
                node["fleets"][space][state.name].add_fault(f"{cause} (rule Y1).")


def _battles(form: _CampaignForm, tables: Tables, node: Node) -> dict[int, KeptBattle]:
    battles, entries = {}, node["battles"]
    for at, key in zip(form.battles, entries.value, strict=False):
        with node.collecting():
            battle = read_battle(up_to_date(entries[str(key)].apart(), FileKind.BATTLE), tables)
            battle.require_units()
            battles[at] = KeptBattle(battle.setup, tuple(battle.orders), battle.notes)
    return battles
