"""Kills a process in mid-war, also in its councils and its battles, and sees what Continue brings back."""

import random
import time

from mythfire.campaign.model.position import Waiting
from mythfire.campaign.record import WarRecord
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.saved_battles import games_to_continue
from mythfire.files.storage.folders import Folder
from mythfire.play.campaign.fighting import PendingBattle
from mythfire.play.campaign.session import WarSession
from tests.trials.kills import BETWEEN_ORDERS, lengths_until_killed
from tests.trials.random_battles import some_order
from tests.trials.wars_under_way import some_war_order


def war_orders_lost_by_a_kill(chance: random.Random) -> int:
    lengths = lengths_until_killed("tests.trials.war_kills", chance)
    record, stop = open_campaign(next(games_to_continue())[0].path).replay()
    if stop:
        raise ValueError(stop.fault)
    return sum(length > _length(record) for length in lengths)


def _length(war: WarRecord) -> int:
    return len(war.steps) + sum(len(battle.orders) for battle in war.battles.values())


def _play_until_killed() -> None:
    """Continues the last war while it has years to go, and prints its length after each order."""
    path = next((found[0].path for found in games_to_continue()), None)
    record = open_campaign(path).replay()[0] if path else None
    if record is None or record.position.year > record.setup.years // 2:
        path, record = None, WarRecord(open_campaign(Folder.CAMPAIGNS.shipped()["the-long-war"]).setup)
    war, chance = WarSession(record, path), random.Random(_length(record))
    while not war.position.outcome:
        if war.position.waiting is Waiting.BATTLE:
            _fight(war, chance)
            continue
        war.play(some_war_order(war.position, chance))
        _tell(war)


def _fight(war: WarSession, chance: random.Random) -> None:
    pending = PendingBattle(war)
    battle = pending.session(lambda: None)
    while not pending.report:
        battle.play(some_order(battle.position, chance))
        _tell(war)
    war.play(pending.report)


def _tell(war: WarSession) -> None:
    print(_length(war.record), flush=True)
    time.sleep(BETWEEN_ORDERS)


if __name__ == "__main__":
    _play_until_killed()
