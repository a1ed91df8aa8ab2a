"""The stack of screens, which takes events and is drawn a frame at a time."""

import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from mythfire.art import palette
from mythfire.files.errors import FileError
from mythfire.files.formats.settings import Settings, save_setting, settings_path
from mythfire.ui.app.frame_tasks import FrameTasks
from mythfire.ui.app.navigation import Navigator
from mythfire.ui.app.window import fill_screen, ui_scale
from mythfire.ui.kit.canvas import CachedPanel, Canvas, PointerAndFocus
from mythfire.ui.kit.input_router import InputRouter
from mythfire.ui.kit.layout import Point
from mythfire.ui.kit.messages import Messages
from mythfire.ui.kit.panel_cache import invalidate, outdate_all
from mythfire.ui.kit.sprite_cache import SpriteCache
from mythfire.ui.kit.text.text_input import TextInput
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.screens.title.screen import TitleScreen
from mythfire.ui.sound import Cue, Speaker

_LONGEST_STEP = 0.05
_AIMED = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
_HARMLESS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.KEYUP)
"""These never change which controls there are."""
_SPRITE_PIXELS_A_FRAME = 60_000


def _house_rules_on(screen: Screen) -> str:
    if not (tables := screen.tables):
        return ""
    from mythfire.files.house_rules import house_rules_words

    return house_rules_words(tables)


class ScreenStack(App):
    def __init__(self, window: pygame.Window, settings: Settings) -> None:
        self.window, self.settings = window, settings
        self.navigation = Navigator(self)
        self.speaker = Speaker(lambda: self.settings)
        self.messages = Messages(on_complaint=partial(self.speaker.play, Cue.REFUSAL))
        self.router = InputRouter(self.messages.complain)
        self.screens, self.drawn_texts, self.files_seen = [], [], {}
        self.scale = 1.0
        self._frame_under_way = threading.Lock()
        self._frame_tasks, self._sprites = FrameTasks(), SpriteCache()
        self._text_input = TextInput()
        self._cached_panels: dict[str, CachedPanel] = {}
        self._drawn_on: object = None
        self._is_stale = self._controls_are_stale = True
        if settings.full_screen == "on":
            fill_screen(window, True)
        self.go_home()

    def change_setting(self, key: str, choice: str) -> None:
        self.settings = replace(self.settings, **{key: choice})
        if key == "full_screen" and not fill_screen(self.window, choice == "on"):
            self.messages.complain("This display will not change to or from full screen.")
        try:
            save_setting(key, choice)
        except FileError:
            self.messages.complain(
                f"This holds until you quit. To have it remembered, mend or remove {settings_path()}."
            )
        except OSError as error:
            self.messages.complain(f"The setting holds for now, but could not be saved: {error.strerror}.")

    def push(self, screen: Screen) -> None:
        self.screens[-1].focus = self.router.focus
        self.screens.append(screen)
        self._show_top()

    def pop(self) -> None:
        self.screens.pop().on_close()
        self._show_top()

    def go_home(self, *above: Screen) -> None:
        """Closes every screen, and opens the title screen with any others on top."""
        self.quit()
        self.screens = [TitleScreen(self), *above]
        self._show_top()

    def quit(self) -> None:
        while self.screens:
            self.screens.pop().on_close()

    def frame(self, events: Sequence[pygame.Event], seconds: float) -> bool:
        """One turn of the loop, `seconds` after the last. True if something is still moving."""
        with self._frame_under_way:
            return self._frame(events, seconds)

    def wait_for_frame(self) -> None:
        """For a busy thread to call now and then, so that it takes no time from a frame."""
        with self._frame_under_way:
            return

    def _frame(self, events: Sequence[pygame.Event], seconds: float) -> bool:
        started = time.perf_counter()
        self.router.now += seconds
        self._is_stale |= self.messages.update(seconds, self.router.attended)
        for event in events:
            if self.screens:
                self._handle(event)
        is_busy = False
        for screen in self._visible():
            is_busy |= screen.update(min(seconds, _LONGEST_STEP))
        if self.screens and (is_busy or self._is_stale):
            self._draw()
            self._aim_text_input()
            self.window.flip()
            self._frame_tasks.work(started, seconds, is_still=not (events or is_busy))
            self._is_stale |= bool(self._frame_tasks.waiting)
            return True
        return False

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.navigation.ask_to_quit()
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._text_input.finish()
        if event.type in _AIMED and self._controls_are_stale:
            # A click or key must meet the controls that the events before it led to.
            self._draw()
        if event.type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN):
            self.messages.dismiss()
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self._frame_tasks.stop_hurrying()
        if event.type == pygame.MOUSEWHEEL:
            self._frame_tasks.put_off()
        if event.type == pygame.DROPFILE:
            self._receive(Path(event.file))
        if event.type in (*_AIMED, pygame.KEYUP):
            outdate_all(self._cached_panels)
        elif not self._is_only_looking(event):
            self._cached_panels.clear()
        self._is_stale = True
        self._controls_are_stale |= event.type not in _HARMLESS
        self.router.handle(event, self._to_units)

    def _receive(self, path: Path) -> None:
        """A screen may take it also under a dialog, such as the one that refused the last file."""
        if not any(screen.take_dropped_file(path) for screen in reversed(self._visible())):
            self.navigation.open_dropped_file(path)

    def _is_only_looking(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            return self.router.moves_nothing
        return event.type == pygame.MOUSEWHEEL and self.router.turns_a_view

    @property
    def _density(self) -> float:
        """On a Retina display the window and the pointer count in points, and the surface in smaller pixels."""
        return self.window.get_surface().width / self.window.size[0]

    def _to_units(self, at: Point) -> Point:
        per_point = self._density / self.scale
        return at[0] * per_point, at[1] * per_point

    def _aim_text_input(self) -> None:
        box = self.router.find(self.router.focus) if self.router.focus else None
        if box and box.editor:
            (x, y), points = self.router.spot, self.scale / self._density
            self._text_input.aim(box.editor, pygame.Rect(x * points, (y - 12) * points, 2, 24 * points))
        else:
            self._text_input.aim(None)

    def _show_top(self) -> None:
        self.router.focus = self.screens[-1].focus if self.screens else None
        self._is_stale = self._controls_are_stale = True
        self._cached_panels.clear()
        self._frame_tasks.hurry()
        if self.screens:
            self.screens[-1].on_show()

    def _visible(self) -> list[Screen]:
        solid = [at for at, screen in enumerate(self.screens) if screen.backdrop is None]
        return self.screens[solid[-1] :] if solid else []

    def _draw(self) -> None:
        self._is_stale = self._controls_are_stale = False
        self._sprites.begin_frame(_SPRITE_PIXELS_A_FRAME)
        if self._paint():
            self._paint()
        self._is_stale |= self._sprites.are_rough

    def _paint(self) -> bool:
        """True if the frame turned out to be drawn on an outdated guess."""
        surface, router = self.window.get_surface(), self.router
        scale = ui_scale(surface.size, self.settings.ui_scale, self._density)
        if self._drawn_on != (surface.size, scale):
            router.rescale(self.scale / scale)
            self.scale, self._drawn_on, self._cached_panels = scale, (surface.size, scale), {}
        surface.set_clip(None)
        self._frame_tasks.waiting, visible = [], self._visible()
        if visible[0].shows_the_table:
            surface.fill(palette.TABLE)
        for screen in visible:
            is_top = screen is self.screens[-1]
            pointing = PointerAndFocus(router.pointer, router.hovered, router.focus)
            ui = Canvas(surface, self.scale, pointing if is_top else PointerAndFocus(), screen.scrolls)
            ui.explain, ui.list_keys = self.navigation.show_rules, self.navigation.show_keys
            ui.give_focus, ui.message = router.give_focus, self.messages.area
            ui.hex_numbers, ui.cached_panels, ui.sprites = self.settings.hex_numbers, self._cached_panels, self._sprites
            ui.house_rules = _house_rules_on(screen)
            self._add_common_keys(ui)
            if screen.backdrop is not None:
                invalidate(ui, ui.rect)
                if screen.backdrop < 1:
                    ui.shade(ui.rect, screen.backdrop)
            screen.draw(ui)
            self._frame_tasks.waiting += ui.frame_tasks
        self.messages.draw_message(ui)
        self._is_stale |= router.adopt(ui.controls)
        self.messages.draw_tip(ui, router.attended)
        self.drawn_texts = ui.drawn_texts
        return ui.is_stale

    def _add_common_keys(self, ui: Canvas) -> None:
        """A screen may give any of them another use."""
        ui.shortcut("?", "This list", ui.list_keys)
        # F1 goes to the rule that the last refusal named.
        ui.shortcut("F1", "Rules", partial(ui.explain, self.messages.rule))
        ui.shortcut("F11 Alt+Enter", "Full screen", partial(self._switch, "full_screen"))
        ui.shortcut("Ctrl+M", "Sound on or off", partial(self._switch, "sound"))

    def _switch(self, key: str) -> None:
        choice = "off" if getattr(self.settings, key) == "on" else "on"
        self.messages.tell(f"{key.replace('_', ' ').capitalize()} is {choice}.")
        self.change_setting(key, choice)
