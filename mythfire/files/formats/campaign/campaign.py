"""Reading a campaign: a scenario, a saved war or a replay."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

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
from mythfire.files.formats.battle import BattleFile, RefusedOrder, play_orders, stop_for
from mythfire.files.formats.campaign.battles import read_battles
from mythfire.files.formats.campaign.damage import DamagedSave
from mythfire.files.formats.campaign.numbers import LARGEST, Amount
from mythfire.files.formats.campaign.theatre import Holder, check_known, known_kinds, read_theatre, side_of
from mythfire.files.formats.header import check_rules_are_known, document_of, open_document
from mythfire.files.formats.match import SeatName
from mythfire.files.formats.references import follow
from mythfire.files.formats.tables import OfferedTables, tables_of_game
from mythfire.files.formats.unit_list import CountedKinds
from mythfire.files.formats.versions import FileKind
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.parsing import Blank, LinedDict
from mythfire.files.yaml.schema import (
    Author,
    Flag,
    Form,
    Lists,
    Nested,
    Several,
    Word,
    number_in,
    one_of,
    validated_in_part,
)
from mythfire.files.yaml.text import read_text

_Year = Annotated[int, number_in(1, limits.YEARS)]
_Stake = Annotated[float, number_in(0, LARGEST, 0.01)]

_READINGS_OF_A_DAMAGED_SAVE = 4


def _by_owner(value: object) -> object:
    if isinstance(value, str) and value.strip()[:1].isdigit():
        raise ValueError("say whose ships they are, as in {athens: 2}.")
    return {} if isinstance(value, Blank) else value


_Host = Annotated[CountedKinds, Field(max_length=limits.WAR_UNITS)]
_Fleet = Annotated[dict[Word, Annotated[int, number_in(0, limits.WAR_UNITS)]], BeforeValidator(_by_owner)]


class _WarSideForm(Form):
    name: str = ""
    person: str = ""
    seat: SeatName = Seat.PERSON
    vocation: Annotated[Vocation, one_of(Vocation)] = Vocation.POLITICIAN
    influence: Amount = 0
    renown: Amount = 0
    dead: Several[Word] = Field(default=[], max_length=2 * limits.GENERALS_A_SIDE)


class _StandingForm(Form):
    never_blank = ("treasury", "will", "rate")

    treasury: Amount | None = None
    will: Amount | None = None
    rate: Amount | None = None
    resentment: Amount = 0


class _StakesForm(Form):
    old: _Stake = 0
    west: _Stake = 0
    east: _Stake = 0


class _CampaignForm(Form):
    counted_apart = ("orders", "battles", "theatre", "tables")

    mythfire: str
    rules: Annotated[int, number_in(1, WAR_RULES_VERSION)] = WAR_RULES_VERSION
    title: str = ""
    author: Author = ""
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
    hosts: Lists[_Host] = Field(default={}, max_length=limits.SPACES)
    fleets: dict[Word, _Fleet] = Field(default={}, max_length=limits.SPACES)
    stakes: dict[Word, _StakesForm] = Field(default={}, max_length=limits.SPACES)
    manpower: dict[Word, Annotated[float, number_in(0, LARGEST, 0.01)]] = Field(default={}, max_length=limits.SPACES)
    battles: Annotated[object, PlainValidator(lambda _: None)] = None
    """Read from its own node. Unlike a `Nested`, it may be blank."""
    orders: Several[str] = Field(default=[], max_length=limits.WAR_ORDERS)


@dataclass(frozen=True)
class CampaignFile:
    setup: WarSetup
    orders: list[str]
    battles: dict[int, BattleFile]
    """By the number of the `stand` that began each."""
    node: Node
    damage: Fault | None = None
    """What kept some orders, or a battle, from being read."""

    @property
    def is_save(self) -> bool:
        """Whether the game wrote it."""
        return bool(self.node["rules"].value) and all(
            isinstance(self.node[key].value, dict) for key in ("theatre", "tables")
        )

    def replay(self) -> tuple[WarRecord, RefusedOrder | None]:
        """Plays the orders up to the first refused one."""
        record = WarRecord(self.setup)
        stop = play_orders(self.orders, record.play, self.node) or stop_for(self.damage, len(self.orders), "Y5")
        stands = {at for at, step in enumerate(record.steps, start=1) if isinstance(step.order, Stand)}
        record.battles = {
            at: KeptBattle(battle.setup, tuple(battle.orders), battle.notes)
            for at, battle in self.battles.items()
            if at in stands
        }
        return record, stop


def open_campaign(path: Path, offered: OfferedTables | None = None) -> CampaignFile:
    return read_campaign(open_document(path, FileKind.CAMPAIGN), offered)


def open_campaign_as_far_as_sound(path: Path, offered: OfferedTables | None = None) -> CampaignFile:
    """Without the orders from the first faulty line on, and without any faulty battle.

    A battle under way keeps its sound orders. Raises FileError if anything else is at fault.
    """
    try:
        return open_campaign(path, offered)
    except FileError as error:
        first = error
    if not (damage := first.faults[0]).line:
        raise first
    save, faults = DamagedSave(read_text(path, up_to_damage=True)), first.faults
    # Each reading tells of only one line that is not YAML.
    for readings_left in reversed(range(_READINGS_OF_A_DAMAGED_SAVE)):
        if not save.leave_out(fault.line or 0 if fault.path == path else 0 for fault in faults):
            break
        if not readings_left:
            save.leave_out_battles()
        try:
            sound = read_campaign(document_of(path, save.text, FileKind.CAMPAIGN), offered)
        except FileError as error:
            faults = error.faults
        else:
            cut = save.cut_battles - {len(sound.orders)}
            return replace(
                sound, battles={at: sound.battles[at] for at in sound.battles if at not in cut}, damage=damage
            )
    raise first


def read_campaign(node: Node, offered: OfferedTables | None = None) -> CampaignFile:
    check_rules_are_known(node["rules"], "campaign rules", WAR_RULES_VERSION)
    _respell_theatre(node)
    form = validated_in_part(_CampaignForm, node)
    with node.collecting():
        tables = tables_of_game(node, offered)
        with node.collecting():
            battles = read_battles(node["battles"], tables)
        hosts = _hosts(form, tables, node["hosts"])
        theatre = read_theatre(follow(node["theatre"], FileKind.THEATRE), tables)
        setup = _setup(form, theatre, tables, hosts, node)
        node.stop_if_faulty()
        return CampaignFile(setup, form.orders, battles, node)
    raise FileError(node.faults)


def _respell_theatre(node: Node) -> None:
    if isinstance(keys := node.value, LinedDict) and "theater" in keys and "theatre" not in keys:
        keys["theatre"], keys.lines["theatre"] = keys.pop("theater"), keys.lines.pop("theater")


def _hosts(form: _CampaignForm, tables: Tables, node: Node) -> dict[str, tuple[str, ...]]:
    return {space: known_kinds(kinds, tables, node[space], limits.WAR_UNITS) for space, kinds in form.hosts.items()}


def _setup(
    form: _CampaignForm, theatre: Theatre, tables: Tables, hosts: dict[str, tuple[str, ...]], node: Node
) -> WarSetup:
    sides = {Side.WEST: form.west, Side.EAST: form.east}
    if form.year > form.years and ("years" in form.model_fields_set or not node["years"].value):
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
        hosts=hosts,
        fleets=form.fleets,
        stakes={city: Stakes(*(int(100 * Fraction(str(n))) for _, n in each)) for city, each in form.stakes.items()},
        manpower=form.manpower,
        seed=form.seed,
        rules=form.rules,
        guided=form.guided,
    )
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
        cause = f"The hosts and fleets have {units:,} units, past the limit of {limits.WAR_UNITS}."
        node["hosts" if setup.hosts else "fleets"].add_fault(cause)
    for space in setup.fleets.keys() & theatre.spaces.keys():
        fleet = setup.fleets[space]
        holder = setup.holders.get(space, theatre.spaces[space].holder)
        for state in (theatre.states[owner] for owner, ships in fleet.items() if ships and owner in theatre.states):
            if state.side is not holder:
                cause = f"{named(space)} is not {state.side.label}'s, so {named(state.name)} can have no ships there"
                node["fleets"][space][state.name].add_fault(f"{cause} (rule Y1).")
