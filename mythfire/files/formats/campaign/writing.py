"""Writing a war's save. It holds its whole theatre, its tables, its dice and its battles."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.campaign.model.numbers import Group
from mythfire.campaign.model.setup import WarPhase, WarSetup
from mythfire.campaign.model.theatre import Space, State, Theatre, TheatreArea
from mythfire.campaign.record import KeptBattle, WarRecord
from mythfire.campaign.rules.referee import WarStep
from mythfire.common import limits
from mythfire.files.formats.battle.writing import head_data, order_line
from mythfire.files.formats.campaign.numbers import numbers_data, plain
from mythfire.files.formats.campaign.theatre import NEUTRAL
from mythfire.files.formats.tables_writing import tables_data
from mythfire.files.formats.versions import FileKind
from mythfire.files.yaml.writing import WIDTH, Data, Inline, to_yaml, values_in, without_empty

_BATTLES_KEY = "battles:\n"
_BATTLE_MARGIN = "    "
_VALUES_OF_A_KEY = 2
"""Itself, and the list or mapping that it holds."""


def war_text(record: WarRecord) -> str:
    return GrowingWarSave().text(record.setup, record.steps, record.battles)


class _Part(NamedTuple):
    """Of a save, with how much it takes of a file's limits."""

    text: str
    values: int
    size: int

    @classmethod
    def of(cls, text: str, values: int) -> "_Part":
        return cls(text, values, len(text.encode()))

    def with_orders(self, orders: Sequence[object], margin: str = "") -> "_Part":
        lines = f"{margin}orders:\n" + "".join(order_line(order, margin) for order in orders)
        return _Part.of(self.text + lines, self.values + _VALUES_OF_A_KEY + len(orders))


class GrowingWarSave:
    """`war_text`, again and again. Writing the theatre and the old battles anew would take time from the frames."""

    def __init__(self, *, keeps_seed: bool = True) -> None:
        """A seed would tell a player the dice to come."""
        self._keeps_seed = keeps_seed
        self._head: tuple[WarSetup, _Part] | None = None
        self._battles: dict[int, tuple[KeptBattle, _Part, _Part]] = {}
        """Each as it was last written: without its orders, and with them."""

    def text(self, setup: WarSetup, steps: Sequence[WarStep], battles: Mapping[int, KeptBattle]) -> str:
        """The battles come last, so that a file which is cut off loses them first."""
        if self._head is None or self._head[0] is not setup:
            data = campaign_data(setup if self._keeps_seed else replace(setup, seed=None))
            self._head = setup, _Part.of(to_yaml(data), values_in(data))
        war = self._head[1].with_orders(steps)
        values, size = war.values + _VALUES_OF_A_KEY, war.size + len(_BATTLES_KEY)
        kept: list[str] = []
        # The war needs only their results, so the oldest make way before the save could not be opened.
        for at in sorted(battles, reverse=True)[: limits.WAR_BATTLES]:
            part = self._battle(at, battles[at], setup.tables)
            values, size = values + part.values, size + part.size
            if values > limits.YAML_NODES or size > limits.FILE_BYTES:
                break
            kept.append(part.text)
        return war.text + _BATTLES_KEY * bool(kept) + "".join(reversed(kept))

    def _battle(self, at: int, battle: KeptBattle, tables: Tables) -> _Part:
        was, head, whole = self._battles.get(at, (None, None, None))
        if whole and was is battle:
            return whole
        if not (was and head) or was.setup is not battle.setup or was.notes != battle.notes:
            data = head_data(replace(battle.setup, seed=None), battle.notes)
            if battle.setup.tables == tables:
                del data["tables"]
            text = textwrap.indent(to_yaml(data, WIDTH - len(_BATTLE_MARGIN)), _BATTLE_MARGIN)
            head = _Part.of(f"  {at}:\n{text}", 1 + values_in(data))
        whole = head.with_orders(battle.orders, _BATTLE_MARGIN)
        self._battles[at] = battle, head, whole
        return whole


def campaign_data(setup: WarSetup) -> Data:
    standings = {name: Inline(zip(each._fields[:4], each, strict=False)) for name, each in setup.states.items()}
    data = without_empty(
        mythfire=FileKind.CAMPAIGN.header,
        rules=setup.rules,
        title=setup.title,
        briefing=setup.briefing,
        years=setup.years,
        year=setup.year > 1 and setup.year,
        phase=setup.phase is not WarPhase.COUNCIL and str(setup.phase),
        guided=setup.guided,
        **{str(side): _side_data(setup, side) for side in Side},
        states=standings,
        holders={space: str(holder or NEUTRAL) for space, holder in setup.holders.items()},
        ravaged=setup.ravaged,
        hosts=dict(setup.hosts),
        fleets={space: Inline(fleet) for space, fleet in setup.fleets.items()},
        stakes={
            city: Inline({key: plain(Fraction(stake, 100)) for key, stake in stakes._asdict().items()})
            for city, stakes in setup.stakes.items()
        },
        manpower=dict(setup.manpower),
    )
    seed = {} if setup.seed is None else {"seed": setup.seed}
    return data | seed | {"tables": tables_data(setup.tables), "theatre": theatre_data(setup.theatre)}


def _side_data(setup: WarSetup, side: Side) -> Data:
    player, start = setup.players[side], setup.sides[side]
    return without_empty(
        name=player.side_name,
        person=player.person,
        seat=player.is_computer and str(player.seat),
        vocation=str(start.vocation),
        influence=start.influence,
        renown=start.renown,
        dead=start.dead,
    )


def theatre_data(theatre: Theatre) -> Data:
    bounties = [
        Inline(
            {"for": each.states, "area": each.area, "spaces": each.spaces, "pays": each.pays}
            | without_empty(including=each.including, despite_helots=each.despite_helots)
        )
        for each in theatre.bounties
    ]
    levies = {
        space: Inline(
            areas=each.areas,
            untouched=each.untouched,
            foot=each.foot,
            horse=each.horse,
            **without_empty(uneasy=each.uneasy),
        )
        for space, each in theatre.levies.items()
    }
    return (
        FileKind.THEATRE.inner_header
        | without_empty(title=theatre.title)
        | {
            "states": {name: _state_data(state) for name, state in theatre.states.items()},
            "sides": {str(side): _theatre_side_data(theatre, side) for side in Side},
            "areas": {name: _area_data(theatre, area) for name, area in theatre.areas.items()},
            "paths": {str(kind): list(chains) for kind, chains in theatre.paths.items()},
            **without_empty(networks=list(theatre.networks), bounties=bounties, levies=levies),
            "numbers": numbers_data(theatre.numbers),
        }
    )


def _state_data(state: State) -> Data:
    kept = state.reserve
    reserve = kept and Inline({key: value for key, value in vars(kept).items() if value is not None})
    trade = [Inline({"from": each.start, "to": each.ends, "pays": each.pays}) for each in state.trade]
    extras = without_empty(treasury=state.treasury, trade=trade, reserve=reserve, helots=state.helots)
    return {"side": str(state.side), "home": state.home, "port": state.port} | extras


def _theatre_side_data(theatre: Theatre, side: Side) -> Data:
    own = [general for general in theatre.generals.values() if general.side is side]
    return without_empty(
        seamanship=theatre.seamanship[side],
        allegiance=plain({group: theatre.allegiance[side, group] for group in Group}),
        generals=Inline({general.name: general.skill for general in own if not general.is_late}),
        late=Inline({general.name: general.skill for general in own if general.is_late}),
    )


def _area_data(theatre: Theatre, area: TheatreArea) -> Data:
    holder = theatre.spaces[area.seat].holder
    data = without_empty(holder=plain(holder), tributary=area.tributary, serfs=area.serfs, navy=area.navy)
    price = {} if area.price is None else {"price": area.price}
    return data | price | {"spaces": {name: _space_data(theatre.spaces[name], holder) for name in area.spaces}}


def _space_data(space: Space, usual_holder: Side | None) -> Inline:
    walls = {"walls": space.walls} if space.is_fortress else {}
    extras = without_empty(
        people=space.group and f"{space.population} {space.group}",
        breeds=space.breeds,
        works=plain(space.works),
        holder=space.holder is not usual_holder and str(space.holder or NEUTRAL),
    )
    return Inline({"at": plain(space.at), "country": space.country} | walls | extras)
