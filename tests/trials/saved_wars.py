"""Random wars with odd names and numbers. Each must come back from its save as it was."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mythfire.campaign.model.orders import Stand
from mythfire.campaign.record import WarRecord
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.formats.campaign.writing import war_text
from tests.trials.wars_under_way import some_war_order

_SAMPLES = Path(__file__).parents[1] / "samples"
_PLAIN_NAMES = ("aulis", "ida", "beach", "knossos", "troy", "ajax", "hector", "vale", "crete")
_ODD_NAMES = [
    *("no", "'null'", "on", "y", "title", "name", "map", "orders", "battles", "west", "fallen", "for", "to", "capital"),
    *("draw", "neutral", "end", "nan", "theater", "ἴλιον", "東京", "cape-sounion", "x" * 30, "mythfire"),
]
_ODD_TEXTS = [
    "",
    "No",
    "~",
    "007",
    " a: b #c ",
    "“Troy”",
    "- [x]",
    "a\nb\t\x1b",
    "😀\xa0\u2028",
    "w" * 99,
    "long " * 40,
]
_ODD_NUMBERS = [
    *("stake_fades_by: 1/3", "holder_stake: 0.000000001", "old_order_stake: 7/512", "overwhelming: 150%"),
    *("manpower: {poor: 1/3}", "garrison_steps: []", "most_units: 0", "investment_die: 1", "soldier_kind: goblin"),
    *("home_tribute: 1 000 000", "yields: {rich: 0}", "most_will: 1000", "rebel_soldiers: 0", "most_orders: 0"),
]


def random_war(seed: int, orders: int) -> WarRecord:
    chance = Random(seed)
    texts = {name: (_SAMPLES / f"{name}.yaml").read_text(encoding="utf-8") for name in ("theatre", "campaign")}
    texts["theatre"] += "".join(f"  {line}\n" for line in chance.sample(_ODD_NUMBERS, 4))
    texts["theatre"] = texts["theatre"].replace("26.85", f"{chance.uniform(-1, 1) ** 9:.15f}")
    texts["campaign"] = texts["campaign"].partition("orders:")[0].replace("tables.yaml", str(_SAMPLES / "tables.yaml"))
    names = dict(zip(_PLAIN_NAMES, chance.sample(_ODD_NAMES, len(_PLAIN_NAMES)), strict=True))
    with TemporaryDirectory() as folder:
        for name, text in texts.items():
            renamed = re.sub(rf"(?<=[ \[{{])({'|'.join(names)})\b", lambda found: names[found[0]], text)
            (Path(folder) / f"{name}.yaml").write_text(renamed, encoding="utf-8")
        setup = open_campaign(Path(folder) / "campaign.yaml").setup
    players = {side: each.played_by(chance.choice(_ODD_TEXTS)) for side, each in setup.players.items()}
    title, briefing = chance.choices(_ODD_TEXTS, k=2)
    war = WarRecord(replace(setup, title=title, briefing=briefing, players=players, seed=seed))
    battles = list(open_campaign(_SAMPLES / "saved-war.yaml").replay()[0].battles.values())
    while len(war.steps) < orders and not war.position.outcome:
        war.play(order := some_war_order(war.position, chance))
        if isinstance(order, Stand):
            battle = chance.choice(battles)
            war.battles[len(war.steps)] = battle._replace(setup=replace(battle.setup, title=chance.choice(_ODD_TEXTS)))
    return war


def check_round_trip(war: WarRecord, path: Path) -> None:
    path.write_bytes((text := war_text(war)).encode())
    again, stop = open_campaign(path).replay()
    assert stop is None
    assert again.position == war.position
    assert {at: (each.setup.title, each.orders) for at, each in again.battles.items()} == {
        at: (each.setup.title, each.orders) for at, each in war.battles.items()
    }
    assert war_text(again) == text
