"""Wars in the Narrows, in the window."""

from pathlib import Path

import pygame
import yaml

from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.storage.folders import Folder, files_in, home
from mythfire.ui.chart.marks import ChartTarget, Feature

_NARROWS = Path(__file__).parents[3] / "campaign" / "narrows.yaml"


def begin_war(player, guided=False, **keys):
    """From a campaign file's keys, dropped on the window."""
    path = home() / "war.yaml"
    campaign = {"mythfire": "campaign 1", "title": "The Test", "theatre": str(_NARROWS), "seed": 1} | keys
    path.write_text(yaml.safe_dump(campaign, sort_keys=False), encoding="utf-8")
    player.drop(path)
    if not guided and player.app.screens[1].session.record.setup.guided:
        player.app.screens[1].session.dismiss_guide()
        player.press("F2")
    return player.app.screens[1].session


def click_space(player, space, feature=Feature.PLACE):
    player.click_at(player.screen.chart.point_of(ChartTarget(space, feature)))


def orders_of(session):
    return [str(step.order) for step in session.record.steps]


def autosaved_war():
    [path] = files_in(Folder.WARS.path)
    record, stop = open_campaign(path).replay()
    assert stop is None
    return record


def wait_for_control(player, *names):
    """Gives the first of them that is there."""
    for _ in range(10_000):
        if found := next((name for name in names if player.has(name)), None):
            return found
        player.frame(0.05)
        pygame.time.wait(1)
    raise AssertionError(f"None of {names} appeared in: {player.text}")
