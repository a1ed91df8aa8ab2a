"""Redraws docs/images from the real screens. Run it with the project's Python."""

import os
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from mythfire.ai.battle.players import make_player
from mythfire.ai.campaign.advisers import advise
from mythfire.analysis.review.mistakes import Mistake
from mythfire.analysis.review.review import reviewing
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.record import WarRecord
from mythfire.cli import main as command
from mythfire.common.shipped import ASSETS
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.storage.folders import Folder
from mythfire.geometry.hexes import Hex, axial
from mythfire.play.screen_session import autosaved_session
from mythfire.ui.app.launch import start
from mythfire.ui.app.screen_stack import ScreenStack
from mythfire.ui.app.window import open_window
from mythfire.ui.chart.marks import ChartTarget
from mythfire.ui.screens.battle.screen import BattleScreen
from mythfire.ui.screens.campaign.screen import WarScreen
from mythfire.ui.screens.review.screen import ReviewScreen
from mythfire.ui.screens.rulebook.diagrams import diagram

IMAGES = Path(__file__).parent / "images"
_PLAYED = """
    walk ogre1 1110, walk ogre2 1010, walk minotaur1 1009, walk amazon1 1011, walk hero1 0909, end, end,
    walk minotaur2 1211, walk giant1 1212, walk minotaur3 1411, walk man3 1310, walk hero2 1312, end,
    attack ogre1 with minotaur2 rolls 1, end,
    walk minotaur1 1109, walk man1 0908, end, attack minotaur2 with ogre1 amazon1 rolls 5, end
"""
ORDERS = [order.strip() for order in _PLAYED.split(",")]


def the_ford(orders: int) -> Record:
    record = Record(replace(open_battle(Folder.SCENARIOS.shipped()["the-ford"]).setup, first=Side.WEST))
    for order in ORDERS[:orders]:
        if isinstance(refusal := record.play(order), Refusal):
            raise ValueError(f"{order}: {refusal}")
    return record


def easy_against_normal(seed: int) -> Record:
    record = Record(replace(the_ford(0).setup, seed=seed))
    players = {Side.WEST: make_player("easy", seed), Side.EAST: make_player("normal", seed)}
    while not record.position.outcome:
        record.play(players[record.position.chooser].decide(record.position))
    return record


def battle_with_a_false_step() -> Record:
    """Its first key moment is one unit's bad move. Which seed gives that changes with the tables."""
    for seed in range(100):
        *_, review = reviewing(easy_against_normal(seed))
        first = next(iter(review.key_moments(Side.WEST)), None)
        if isinstance(first, Mistake) and first.unit and review.closing < 0.5:
            return review.record
    raise LookupError("no battle shows a mistake")


def settle(app: ScreenStack, *events: pygame.Event) -> None:
    app.frame(events, 1)
    while app.frame([], 0.05):
        pass


def point(app: ScreenStack, at: tuple[float, float], *, click: bool) -> None:
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) if click else (pygame.MOUSEMOTION,)
    settle(app, *(pygame.Event(kind, pos=(at[0] * app.scale, at[1] * app.scale), button=1) for kind in kinds))


def press(app: ScreenStack, *names: str) -> None:
    for name in names:
        point(app, next(each for each in app.router.controls if each.id.startswith(name)).rect.center, click=True)


def fight(app: ScreenStack, orders: int, zoom: int, clicked: int, pointed: int) -> None:
    app.navigation.show_battle(autosaved_session(the_ford(orders)))
    settle(app)
    if isinstance(screen := app.screens[-1], BattleScreen):
        camera = screen.board.camera
        camera.zoom(zoom, camera.spot(axial(Hex(1211))))
        point(app, camera.spot(axial(Hex(clicked))), click=True)
        point(app, camera.spot(axial(Hex(pointed))), click=False)


def open_scenario(app: ScreenStack, name: str) -> None:
    setup = open_battle(Folder.SCENARIOS.shipped()[name]).setup
    app.navigation.show_battle(autosaved_session(Record(replace(setup, first=Side.WEST))))
    settle(app)


def march(app: ScreenStack) -> None:
    open_scenario(app, "the-plain-of-troy")
    press(app, "All")
    if isinstance(screen := app.screens[-1], BattleScreen):
        point(app, screen.board.camera.spot(axial(Hex(1918))), click=False)


def plan_a_march(app: ScreenStack) -> None:
    """The advisers' first, after their councils."""
    war = WarRecord(replace(open_campaign(Folder.CAMPAIGNS.shipped()["the-short-war"]).setup, seed=1))
    while war.position.phase is WarPhase.COUNCIL:
        for counsel in advise(war.position):
            war.play(counsel.order)
    app.navigation.begin_war(war)
    settle(app)
    press(app, "Advisers")
    if isinstance(screen := app.screens[-1], WarScreen):
        point(app, screen.chart.point_of(ChartTarget(screen.display.view.subject[-1])), click=False)


def shoot(app: ScreenStack, name: str) -> None:
    pygame.image.save(app.window.get_surface(), IMAGES / f"{name}.png")


def main() -> None:
    app = start(open_window((1440, 810)))
    fight(app, orders=18, zoom=1, clicked=1211, pointed=1211)
    shoot(app, "attack")
    fight(app, orders=7, zoom=0, clicked=1411, pointed=1211)
    shoot(app, "move")
    march(app)
    shoot(app, "group")
    open_scenario(app, "orpheus-and-eurydice")
    press(app, "Fit")
    point(app, (600, 20), click=False)
    shoot(app, "goals")
    app.navigation.show_replay(the_ford(len(ORDERS)), at=19)
    settle(app)
    shoot(app, "replay")
    app.go_home(review := ReviewScreen(app, battle_with_a_false_step(), 0))
    while not review.review.is_complete:
        settle(app)
        time.sleep(0.01)
    press(app, "Next key moment")
    point(app, (600, 20), click=False)
    shoot(app, "review")
    plan_a_march(app)
    shoot(app, "campaign")
    app.go_home()
    settle(app)
    press(app, "New battle", "Raise the armies", "Ready")
    press(app, *(f"{name}: plus" for name in ("Hero", "Man", "Minotaur", "Pegasus", "Hydra")))
    point(app, (600, 20), click=False)
    shoot(app, "army")
    app.quit()
    for path in (ASSETS / "diagrams").iterdir():
        pygame.image.save(diagram(path.stem, 0.8), IMAGES / f"{path.stem}.png")
    command(["render", "bridge-town", "--width", "620", "-o", str(IMAGES / "tile.png")])


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["MYTHFIRE_HOME"] = home
        main()
