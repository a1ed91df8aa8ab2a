"""Wars to draw, and a chart in a bare window that takes real events."""

from dataclasses import replace
from functools import cache

import pygame

from mythfire.campaign.rules.opening import opening
from mythfire.common.shipped import SHIPPED
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.ui.chart.marks import ChartMarks
from mythfire.ui.chart.view import ChartView
from mythfire.ui.kit.canvas import Canvas, PointerAndFocus
from mythfire.ui.kit.input_router import InputRouter
from mythfire.ui.kit.sprite_cache import SpriteCache

_SPRITES = SpriteCache()
UNPAINTED = pygame.Color("magenta")


@cache
def _setup():
    pygame.font.init()
    return open_campaign(SHIPPED / "scenarios" / "campaigns" / "the-long-war.yaml").replay()[0].position.setup


def hellas():
    return _setup().theatre


def war(**changes):
    """Its forces are the tests' own, so that retuning the campaign breaks nothing here."""
    forces = {"hosts": {"sparta": ("man", "ogre"), "athens": ("man",)}, "fleets": {"piraeus": {"athens": 3}}}
    return opening(replace(_setup(), **forces | changes))


class ChartWindow:
    def __init__(self, position, scale=1):
        pygame.display.init()
        self.position, self.marks, self.clicks = position, ChartMarks(), []
        self.view, self.router, self.scale = ChartView(position.theatre), InputRouter(print), scale
        self.area = pygame.FRect(30, 20, 480, 440)
        self.surface = pygame.Surface((540 * scale, 480 * scale), depth=32)
        self.frame()

    def frame(self):
        self.surface.fill(UNPAINTED)
        router = self.router
        ui = Canvas(self.surface, self.scale, PointerAndFocus(router.pointer, router.hovered, router.focus), {})
        ui.sprites = _SPRITES
        self.view.draw(ui, self.area, self.position, self.marks, lambda target, press: self.clicks.append(target))
        router.adopt(ui.controls)
        return ui

    def settle(self):
        """Gives the pixels, once nothing more is to come."""
        while True:
            for task in self.frame().frame_tasks:
                task(1)
            if not self.view.update(0.1):
                return pygame.image.tobytes(self.surface, "RGB")

    def send(self, kind, **attributes):
        self.router.handle(pygame.Event(kind, **attributes), lambda at: at)
        self.frame()

    def click(self, at):
        self.drag(at, at)

    def drag(self, start, end):
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)

    def wheel(self, at, notches):
        self.send(pygame.MOUSEMOTION, pos=at)
        self.send(pygame.MOUSEWHEEL, y=notches)

    def press(self, key):
        self.send(pygame.KEYDOWN, key=key)
        self.send(pygame.KEYUP, key=key)
