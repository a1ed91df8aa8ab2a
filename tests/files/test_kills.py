import random

from mythfire.cli import main
from mythfire.files.storage.folders import Folder
from tests.trials.edit_kills import comments_lost_by_a_kill, tables_edits_lost_by_a_kill
from tests.trials.kills import orders_lost_by_a_kill
from tests.trials.war_kills import war_orders_lost_by_a_kill


def test_a_killed_process_leaves_only_whole_battles_to_continue():
    # How far behind the disk is depends on its speed, so benchmarks/ counts that.
    for seed in range(3):
        orders_lost_by_a_kill(random.Random(seed))
    assert main(["check", *map(str, Folder.AUTOSAVES.own().values())]) == 0


def test_a_killed_process_leaves_only_whole_wars_to_continue():
    war_orders_lost_by_a_kill(random.Random(0))
    assert main(["check", *map(str, Folder.WARS.own().values())]) == 0


def test_a_killed_process_leaves_a_whole_draft_of_the_tables():
    tables_edits_lost_by_a_kill(random.Random(0))


def test_a_killed_process_loses_no_comment_on_a_replay():
    assert comments_lost_by_a_kill(random.Random(0)) == 0
