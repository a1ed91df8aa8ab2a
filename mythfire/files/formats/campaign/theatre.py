"""Reading a theatre: the map, states and generals of a war."""

import re
from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PlainValidator

from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.campaign.model.numbers import Group, Numbers, Works
from mythfire.campaign.model.theatre import (
    Bounty,
    General,
    Levy,
    PathKind,
    Reserve,
    Space,
    State,
    Theatre,
    TheatreArea,
    Trade,
)
from mythfire.campaign.model.troops import SHIP
from mythfire.campaign.text.notation import KEYWORDS
from mythfire.common import limits
from mythfire.common.words import listed, plain_dashes, shortened, singular, suggestion
from mythfire.files.formats.campaign.numbers import Amount, Ratio, read_numbers
from mythfire.files.formats.header import open_document
from mythfire.files.formats.match import SideName
from mythfire.files.formats.tables import known_name, standard_tables
from mythfire.files.formats.unit_list import CountedKinds, count_and_kind
from mythfire.files.formats.versions import FileKind
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import (
    Author,
    Chains,
    Entries,
    Flag,
    Form,
    Name,
    Nested,
    Several,
    Word,
    number_in,
    one_of,
    validated_in_part,
    word,
)
from mythfire.mapgen.themes import THEMES

NEUTRAL: Literal["neutral"] = "neutral"
Holder = Annotated[Side | Literal["neutral"], one_of([*Side, NEUTRAL])]

_Small = Annotated[int, number_in(0, 20)]
_Names = Annotated[
    Several[Name], Field(max_length=limits.THEATRE_LIST), AfterValidator(lambda names: [*dict.fromkeys(names)])
]
_Kinds = Annotated[CountedKinds, Field(max_length=limits.THEATRE_LIST)]

_DEGREES = r"([+-]?[0-9]{1,3}(?:[.,][0-9]{1,30})?)°?"
_PLACE = re.compile(rf"{_DEGREES}(?:[,;]? +|;){_DEGREES}")
_DEGREE_DECIMALS = 6
_MOST_BRED = 20
_NO_CREATURES = (SHIP, *KEYWORDS)


def side_of(holder: Holder) -> Side | None:
    return holder if isinstance(holder, Side) else None


def _people(value: object) -> tuple[int, Group]:
    found = re.fullmatch(r"([1-9][0-9]?) *([a-z]+)(?:[ -]+class)?", word(value))
    group = found and next((group for group in Group if found[2] in (group, group.removesuffix("s"))), None)
    if not (found and group):
        raise ValueError(f"'{shortened(word(value))}' should be a number up to 99, then {listed(Group, 'or')}.")
    return int(found[1]), group


def _place(value: object) -> tuple[float, float]:
    text = ", ".join(map(word, value)) if isinstance(value, list) else word(value)
    if found := _PLACE.fullmatch(plain_dashes(re.sub(r"(\.[0-9]+),(?! )", r"\1, ", text))):
        longitude, latitude = (round(float(each.replace(",", ".")), _DEGREE_DECIMALS) for each in found.groups())
        if abs(longitude) <= 360 and abs(latitude) <= 90:
            return longitude, latitude
    raise ValueError(f"'{shortened(text)}' should be a longitude and a latitude, as in [22.43, 37.08].")


class _SpaceForm(Form):
    never_blank = ("holder",)

    at: Annotated[tuple[float, float], PlainValidator(_place)]
    country: Annotated[str, one_of(THEMES)] = "mixed"
    holder: Holder | None = None
    walls: _Small | None = None
    people: Annotated[tuple[int, Group], PlainValidator(_people)] | None = None
    breeds: Several[Word] = Field(default=[], max_length=_MOST_BRED)
    works: Annotated[Works, one_of(Works)] | None = None


class _AreaForm(Form):
    never_blank = ("price",)

    holder: Holder = NEUTRAL
    tributary: Name | None = None
    serfs: Flag = False
    navy: Annotated[int, number_in(0, limits.WAR_UNITS)] = 0
    price: Amount | None = None
    spaces: dict[Name, _SpaceForm] = Field(min_length=1, max_length=limits.SPACES)


class _TradeForm(Form):
    start: Name = Field(alias="from")
    to: _Names = Field(min_length=1)
    pays: Amount


class _ReserveForm(Form):
    talents: Amount
    unless_rebels: Amount | None = None
    unless_lost: _Names = Field(default=[])


class _StateForm(Form):
    side: SideName
    home: Name
    port: Name
    treasury: Amount = 0
    trade: Entries[_TradeForm] = Field(default=[], max_length=limits.STATES)
    reserve: _ReserveForm | None = None
    helots: _Names = Field(default=[])


class _TheatreSideForm(Form):
    seamanship: _Small = 0
    allegiance: dict[Annotated[Group, one_of(Group)], Ratio] = Field(default={})
    generals: dict[Name, _Small] = Field(min_length=1, max_length=limits.GENERALS_A_SIDE)
    late: dict[Name, _Small] = Field(default={}, max_length=limits.GENERALS_A_SIDE)


class _SidesForm(Form):
    west: _TheatreSideForm
    east: _TheatreSideForm


class _BountyForm(Form):
    states: _Names = Field(alias="for")
    area: Name
    spaces: Amount = 1
    including: Name | None = None
    pays: Amount
    despite_helots: Flag = False


class _LevyForm(Form):
    areas: _Names
    untouched: Amount
    foot: _Kinds
    horse: _Kinds
    uneasy: Flag = False


class _TheatreForm(Form):
    mythfire: str = ""
    title: str = ""
    author: Author = ""
    states: dict[Name, _StateForm] = Field(max_length=limits.STATES)
    sides: _SidesForm
    areas: dict[Name, _AreaForm] = Field(max_length=limits.SPACES)
    paths: dict[Annotated[PathKind, one_of(PathKind)], Chains[list[Name]]]
    networks: Chains[Annotated[_Names, Field(min_length=1)]] = Field(default=[], max_length=limits.THEATRE_LIST)
    bounties: Entries[_BountyForm] = Field(default=[], max_length=limits.THEATRE_LIST)
    levies: dict[Name, _LevyForm] = Field(default={}, max_length=limits.THEATRE_LIST)
    numbers: Nested = None


def open_theatre(path: Path, tables: Tables | None = None) -> Theatre:
    return read_theatre(open_document(path, FileKind.THEATRE), tables or standard_tables())


def read_theatre(node: Node, tables: Tables) -> Theatre:
    """Every creature that it names must be in `tables`."""
    form = validated_in_part(_TheatreForm, node)
    # What a faulty key would have given must not be missed in a second fault.
    is_whole = not node.faults
    sides = {Side.WEST: form.sides.west, Side.EAST: form.sides.east}
    theatre = Theatre(
        title=form.title,
        states={name: _state(name, entry) for name, entry in form.states.items()},
        generals=_generals(sides, node["sides"]),
        seamanship={side: entry.seamanship for side, entry in sides.items()},
        allegiance={
            (s, group): entry.allegiance.get(group, Fraction(1)) for s, entry in sides.items() for group in Group
        },
        areas={
            name: TheatreArea(name, tuple(entry.spaces), entry.tributary, entry.serfs, entry.navy, entry.price)
            for name, entry in form.areas.items()
        },
        spaces=_spaces(form, tables, node["areas"]),
        paths={kind: tuple(map(tuple, chains)) for kind, chains in form.paths.items()},
        networks=tuple(map(tuple, form.networks)),
        bounties=tuple(
            Bounty(tuple(each.states), each.area, each.spaces, each.pays, each.including, each.despite_helots)
            for each in form.bounties
        ),
        levies={name: _levy(name, entry, tables, node["levies"][name]) for name, entry in form.levies.items()},
        numbers=_numbers(node["numbers"]),
    )
    for names, known, what, where in _references(theatre, node):
        for at, name in enumerate(names):
            check_known(name, known, what, where[at])
    if is_whole:
        _check_shape(theatre, node)
        _check_people_and_works(theatre, node)
        _check_kinds(theatre, tables, node)
    _check_paths(theatre, node["paths"])
    node.stop_if_faulty()
    return theatre


def check_known(name: str, known: Collection[str], what: str, node: Node) -> bool:
    if name not in known:
        node.add_fault(f"Unknown {what} '{shortened(name)}'.{suggestion(name, known)}")
    return name in known


def known_kinds(entries: list[str], tables: Tables, node: Node, most: int) -> tuple[str, ...]:
    """One for each creature, from entries such as `ogre` and `2 men`."""
    kinds: list[str] = []
    for at, entry in enumerate(entries):
        count, name = count_and_kind(entry, node[at])
        if singular(name, [SHIP]) == SHIP and SHIP not in tables.creatures:
            node[at].add_fault("A ship is no creature. Ships go under a campaign's 'fleets'.")
        elif count and (kind := known_name(name, tables.creatures, "creature", node[at])):
            if kind in _NO_CREATURES:
                node[at].add_fault(f"In a campaign no creature may be called '{kind}'.")
            kinds += [kind] * count
        if len(kinds) > most:
            raise node.error(f"This lists more than the limit of {most} creatures.")
    return tuple(kinds)


def _numbers(node: Node) -> Numbers:
    """If they cannot be read, the usual ones let the other faults be found."""
    with node.collecting():
        return read_numbers(node)
    return Numbers()


def _entry(node: Node, at: int) -> Node:
    """Of a list of lists. A lone list may stand without the outer brackets."""
    is_lone = isinstance(node.value, list) and all(isinstance(each, str) and "," not in each for each in node.value)
    return node if is_lone else node[at]


def _state(name: str, form: _StateForm) -> State:
    trade = tuple(Trade(each.start, tuple(each.to), each.pays) for each in form.trade)
    kept = form.reserve
    reserve = Reserve(kept.talents, kept.unless_rebels, tuple(kept.unless_lost)) if kept else None
    return State(name, form.side, form.home, form.port, form.treasury, trade, reserve, tuple(form.helots))


def _generals(sides: dict[Side, _TheatreSideForm], node: Node) -> dict[str, General]:
    generals: dict[str, General] = {}
    for side, entry in sides.items():
        for key, skills in (("generals", entry.generals), ("late", entry.late)):
            for name, skill in skills.items():
                _check_new(name, generals, "general", node[side][key][name])
                generals[name] = General(name, side, skill, is_late=key == "late")
    return generals


def _spaces(form: _TheatreForm, tables: Tables, node: Node) -> dict[str, Space]:
    spaces: dict[str, Space] = {}
    for area, area_form in form.areas.items():
        for name, entry in area_form.spaces.items():
            here = node[area]["spaces"][name]
            _check_new(name, spaces, "space", here)
            if len(spaces) >= limits.SPACES:
                raise here.error(f"The theatre has more than the limit of {limits.SPACES} spaces.")
            population, group = entry.people or (0, None)
            holder = side_of(entry.holder or area_form.holder)
            breeds = tuple(dict.fromkeys(known_kinds(entry.breeds, tables, here["breeds"], _MOST_BRED)))
            spaces[name] = Space(
                name, area, entry.at, entry.country, holder, entry.walls, population, group, breeds, entry.works
            )
    return spaces


def _levy(space: str, form: _LevyForm, tables: Tables, node: Node) -> Levy:
    foot = known_kinds(form.foot, tables, node["foot"], limits.THEATRE_LIST)
    horse = known_kinds(form.horse, tables, node["horse"], limits.THEATRE_LIST)
    return Levy(space, tuple(form.areas), form.untouched, foot, horse, form.uneasy)


def _check_new(name: str, taken: Collection[str], what: str, node: Node) -> None:
    if name in taken:
        node.add_fault(f"There is a {what} '{name}' already.")
    _check_not_a_keyword(name, node)


def _check_not_a_keyword(name: str, node: Node) -> None:
    if name in KEYWORDS:
        node.add_fault(f"'{name}' is a word of the orders, so it cannot be a name.")


def _references(theatre: Theatre, node: Node) -> Iterator[tuple[Collection[str], Collection[str], str, Node]]:
    """Each list of names that the theatre uses, with what they may be, and where the list stands."""
    spaces, areas, states = theatre.spaces, theatre.areas, theatre.states
    for state in states.values():
        here = node["states"][state.name]
        yield [state.home], areas, "area", here["home"]
        yield [state.port], spaces, "space", here["port"]
        yield state.helots, areas, "area", here["helots"]
        yield state.reserve.unless_lost if state.reserve else (), spaces, "space", here["reserve"]["unless_lost"]
        for at, trade in enumerate(state.trade):
            yield [trade.start], spaces, "space", here["trade"][at]["from"]
            yield trade.ends, spaces, "space", here["trade"][at]["to"]
    for area in areas.values():
        yield [area.tributary] if area.tributary else (), states, "state", node["areas"][area.name]["tributary"]
    for kind, chains in theatre.paths.items():
        yield from ((chain, spaces, "space", _entry(node["paths"][kind], at)) for at, chain in enumerate(chains))
    for at, bounty in enumerate(theatre.bounties):
        here = node["bounties"][at]
        yield bounty.states, states, "state", here["for"]
        yield [bounty.area], areas, "area", here["area"]
        if bounty.including and bounty.area in areas:
            yield [bounty.including], areas[bounty.area].spaces, "space of that area", here["including"]
    for levy in theatre.levies.values():
        yield [levy.space], spaces, "space", node["levies"][levy.space]
        yield levy.areas, areas, "area", node["levies"][levy.space]["areas"]


def _check_shape(theatre: Theatre, node: Node) -> None:
    for side in Side:
        if not theatre.states_of[side]:
            node["states"].add_fault(f"{side.label} has no state. Give one 'side: {side}'.")
    for name in theatre.states:
        _check_not_a_keyword(name, node["states"][name])
    for area in theatre.areas.values():
        here = node["areas"][area.name]
        _check_not_a_keyword(area.name, here)
        if area.navy and area.name in theatre.states:
            here.add_fault(f"A state is called '{area.name}' too, so their ships could not be told apart.")
        if area.serfs and not area.tributary:
            here["serfs"].add_fault("Serfs are some state's 'tributary'.")


def _check_people_and_works(theatre: Theatre, node: Node) -> None:
    for space in theatre.spaces.values():
        if space.breeds and not space.group:
            cause = f"Only a city breeds creatures, and '{space.name}' has no 'people'."
            node["areas"][space.area]["spaces"][space.name].add_fault(cause)
    for at, network in enumerate(theatre.networks):
        for name in network:
            check_known(name, theatre.works, "works", _entry(node["networks"], at))


def _check_kinds(theatre: Theatre, tables: Tables, node: Node) -> None:
    for key in ("general_kind", "soldier_kind"):
        if (kind := getattr(theatre.numbers, key)) not in tables.creatures or kind in _NO_CREATURES:
            node["numbers"][key].add_fault(f"The tables have no '{kind}'. Name another under 'numbers', as '{key}'.")


def _check_paths(theatre: Theatre, node: Node) -> None:
    for kind, chains in theatre.paths.items():
        for at, chain in enumerate(chains):
            if len(chain) < 2 or any(one == other for one, other in pairwise(chain)):
                node[kind][at].add_fault("A path joins two different spaces.")
    if sum(len(chain) - 1 for chains in theatre.paths.values() for chain in chains) > limits.PATHS:
        node.add_fault(f"The theatre has more than the limit of {limits.PATHS:,} paths.")
