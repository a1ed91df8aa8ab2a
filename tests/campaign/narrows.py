"""Wars in the Narrows (narrows.yaml has the map), played by written orders and read as `mythfire run` reports them."""

import json
from dataclasses import replace
from pathlib import Path

import yaml

from mythfire.battle.model.refusal import Refusal
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.record import WarRecord
from mythfire.files.formats.campaign.campaign import read_campaign
from mythfire.files.formats.campaign.state_json import war_json
from mythfire.files.formats.header import document_of
from mythfire.files.formats.tables import open_tables
from tests.support import SAMPLES

_FILE = Path(__file__).with_name("narrows.yaml")
_THEATRE = yaml.safe_load(_FILE.read_text(encoding="utf-8"))
_TABLES = open_tables(SAMPLES / "tables.yaml")


def narrows_setup(numbers: dict | None = None, **keys: object) -> WarSetup:
    """From a campaign file's keys, and the theatre's `numbers` where they differ."""
    theatre = _THEATRE | {"numbers": numbers or {}}
    campaign = {"mythfire": "campaign 1", "theatre": theatre} | keys
    return replace(read_campaign(document_of(_FILE, json.dumps(campaign), None)).setup, tables=_TABLES)


class War:
    """Every draw that an order does not give is a 1."""

    def __init__(self, **keys: object) -> None:
        self.record = WarRecord(narrows_setup(**keys))
        self.record.draw = lambda faces: 1

    def __getitem__(self, path: str):
        """Such as "spaces.ford.holder"."""
        found = war_json(self.record.position)
        for key in path.split("."):
            found = found[key]
        return found

    def play(self, *orders: str) -> "War":
        for order in orders:
            step = self.record.play(order)
            assert not isinstance(step, Refusal), f"{order}: {step}"
        return self

    def refuses(self, order: str) -> str | None:
        """The rule under which it does."""
        refusal = self.record.check(order)
        return refusal and refusal.rule

    def hold_council(self, west: str = "", east: str = "", first_rolls: tuple[int, ...] = ()) -> "War":
        """Each side's orders have commas between."""
        rolls = iter(first_rolls)
        self.record.draw = lambda faces: next(rolls, 1)
        return self.play(*filter(None, [*west.split(", "), "end", *east.split(", "), "end"]))

    def to_winter(self) -> "War":
        return self.play("pass", "pass")

    def to_spring(self) -> "War":
        """From operations."""
        return self.to_winter().play("end", "end")

    def units_at(self, space: str) -> list[str]:
        return sorted(unit for unit, at in self["units"].items() if at == space)


def operations(**keys: object) -> War:
    return War(phase="operations", **keys)


def winter(side: str = "west", **keys: object) -> War:
    """With that side to give its orders. Undisturbed, the Crown has 3,400 talents, the Horde 1,400, the Guild 1,800."""
    war = operations(**keys).to_winter()
    return war.play("end") if side == "east" else war
