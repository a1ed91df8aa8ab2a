import math

import pygame
import pytest

from mythfire.battle.model.sides import Side
from mythfire.ui.chart.marks import ChartMarks, ChartTarget, Feature, Journey, Lens, Tag
from mythfire.ui.chart.pieces import ship_picture, town_picture
from mythfire.ui.chart.still import chart_picture
from tests.ui.chart.support import UNPAINTED, ChartWindow, hellas, war

ATHENS, HOST = ChartTarget("athens"), ChartTarget("sparta", Feature.HOST)


@pytest.fixture
def window():
    return ChartWindow(war())


@pytest.mark.parametrize("scale", [1, 1.5])
def test_a_click_names_the_town_host_or_fleet_and_nothing_on_the_open_sea(scale):
    window, targets = ChartWindow(war(), scale), [ATHENS, HOST, ChartTarget("piraeus", Feature.FLEET)]
    for target in targets:
        window.click(window.view.point_of(target))
        assert window.view.pointed == target
    window.click((window.area.left + 100, window.area.bottom - 15))
    assert window.clicks == [*targets, None]


def test_the_first_frame_fills_the_area_and_nothing_else(window):
    painted = pygame.mask.from_threshold(window.surface, UNPAINTED, (1, 1, 1))
    painted.invert()
    assert painted.get_bounding_rects() == [window.area]
    assert painted.count() == window.area.width * window.area.height


def test_the_wheel_zooms_about_the_pointer_a_drag_pans_and_home_fits(window):
    athens, sparta = window.view.point_of(ATHENS), window.view.point_of(HOST)
    window.wheel(athens, 4)
    assert math.dist(window.view.point_of(ATHENS), athens) < 3
    assert math.dist(window.view.point_of(HOST), athens) > 1.5 * math.dist(sparta, athens)
    window.drag(athens, (athens[0] - 40, athens[1]))
    assert math.dist(window.view.point_of(ATHENS), (athens[0] - 40, athens[1])) < 3
    window.press(pygame.K_HOME)
    assert (window.view.point_of(ATHENS), window.clicks) == (athens, [])


def test_show_moves_the_view_only_for_what_is_out_of_it(window):
    window.wheel(window.view.point_of(ATHENS), 6)
    before = window.view.point_of(ATHENS)
    window.view.show(["piraeus"])
    window.view.update(5)
    window.frame()
    assert window.view.point_of(ATHENS) == before
    window.view.show(["taras", "knossos"])
    window.view.update(5)
    window.frame()
    assert all(window.area.collidepoint(window.view.point_of(ChartTarget(space))) for space in ("taras", "knossos"))


def test_the_keys_begin_at_what_is_chosen_and_pick_another_place(window):
    window.marks = ChartMarks(chosen=ChartTarget("melos"))
    window.press(pygame.K_TAB)
    window.press(pygame.K_RETURN)
    window.press(pygame.K_RIGHT)
    window.press(pygame.K_SPACE)
    assert window.clicks == [ChartTarget("melos"), window.view.pointed]
    assert window.view.point_of(window.clicks[1])[0] > window.view.point_of(window.clicks[0])[0]


def test_every_lens_and_mark_shows_and_leaves_no_trace(window):
    plain, place, voyage = window.settle(), frozenset(["argos"]), ("piraeus", "aegina", "melos")
    pictures = {plain}
    for marks in (
        ChartMarks(Lens.PEOPLE),
        ChartMarks(Lens.TRADE),
        ChartMarks(zones_of=Side.EAST),
        ChartMarks(chosen=HOST),
        ChartMarks(reach=place),
        ChartMarks(lit=place),
        ChartMarks(threatened=place),
        ChartMarks(journeys=(Journey(Side.EAST, voyage, by_sea=True),)),
        ChartMarks(journeys=(Journey(Side.EAST, voyage, by_sea=True, progress=0.7),)),
        ChartMarks(journeys=(Journey(Side.WEST, ("sparta", "tegea"), by_sea=False, progress=0, kind="ogre"),)),
        ChartMarks(tags={"argos": (Tag("+3", Side.WEST), Tag("turns"))}),
    ):
        window.marks = marks
        picture = window.settle()
        assert picture not in pictures, marks
        pictures.add(picture)
    window.marks = ChartMarks()
    assert window.settle() == plain


def test_ravage_works_and_marches_show(window):
    plain, start = window.settle(), window.position
    for change in (
        {"ravaged": frozenset(["eleusis"])},
        {"guards": {"laurium": 1}},
        {"sabotaged": frozenset(["delphi"])},
        {"marched": frozenset(troop.id for troop in start.troops.host("sparta"))},
    ):
        window.position = start._replace(**change)
        assert window.settle() != plain, change


def test_a_ship_that_cuts_a_route_changes_the_trade_lens_far_from_itself():
    def the_hellespont(position):
        return pygame.image.tobytes(chart_picture(position, (480, 440), Lens.TRADE).subsurface(400, 20, 70, 60), "RGB")

    assert the_hellespont(war()) != the_hellespont(
        war(fleets={"laurium": {"sparta": 1}}, holders={"laurium": Side.WEST})
    )


@pytest.mark.parametrize("size", [(1, 1), (160, 100)])
def test_a_still_has_the_size_asked_for(size):
    assert chart_picture(war(), size).size == size


def test_each_holder_has_a_town_and_a_ship_of_its_own():
    holders, spaces = [*Side, None], [hellas().spaces[name] for name in ("athens", "aegina", "eleusis")]
    pictures = [town_picture(space, holder, 40) for space in spaces for holder in holders]
    pictures += [ship_picture(holder, 40) for holder in holders]
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(pictures)
