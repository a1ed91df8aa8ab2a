"""Plays the real screens through posted mouse and key events, and reads only what they draw."""

from contextlib import contextmanager

import pygame

from mythfire.geometry.hexes import axial, parse_hex
from mythfire.ui.app.launch import start
from mythfire.ui.app.window import open_window
from mythfire.ui.board.counters import lay_out_counters

_KEYS = {"Enter": "return", "Esc": "escape", "Del": "delete", "PgUp": "page up", "PgDn": "page down"}
_MODIFIERS = {"Ctrl": pygame.KMOD_CTRL, "Shift": pygame.KMOD_SHIFT, "Alt": pygame.KMOD_LALT, "Cmd": pygame.KMOD_LGUI}
PAUSE = 0.4
"""Between two actions, so that they make no double click."""


class Player:
    def __init__(self, size=(1280, 800)):
        self.window = open_window(size)
        self.app = start(self.window)
        pygame.event.clear()
        self.wait(0.1)

    def close(self):
        self.app.quit()
        self.window.destroy()

    @property
    def screen(self):
        return self.app.screens[-1]

    @property
    def text(self):
        """All that the top screen says."""
        return " ".join(" ".join(writing.text for writing in self.app.drawn_texts).split())

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))

    def frame(self, seconds=PAUSE):
        return self.app.frame(pygame.event.get(), seconds)

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / 0.05))):
            self.frame(0.05)

    def wait_for(self, words):
        for _ in range(5000):
            if words in self.text:
                return
            self.frame(0.05)
            pygame.time.wait(1)
        raise AssertionError(f"{words!r} never appeared in: {self.text}")

    def resize(self, size):
        self.window.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.frame()

    def has(self, name):
        return any(control.id.startswith(name) for control in self.app.router.controls)

    def control(self, name):
        """By its id, or else by how that begins."""
        controls = self.app.router.controls
        found = self.app.router.find(name) or next((each for each in controls if each.id.startswith(name)), None)
        assert found, f"no {name!r} among {[each.id for each in controls]}"
        return found

    def pixel(self, at):
        return round(at[0] * self.app.scale), round(at[1] * self.app.scale)

    def point_at(self, at):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(at))
        self.frame()

    def post_click(self, at, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(at), button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(at), button=button)

    def click_at(self, at, button=pygame.BUTTON_LEFT):
        self.post_click(at, button)
        self.frame()

    def click(self, name):
        """Scrolls to the control first, if need be."""
        for _ in range(200):
            control = self.control(name)
            if control.visible.height >= min(12, control.rect.height):
                break
            self.wheel(control.scroller.area.center, 2 if control.rect.top < control.scroller.area.top else -2)
        self.click_at((control.visible.left + min(control.visible.width / 2, 60), control.visible.centery))

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=button)
        self.post(pygame.MOUSEMOTION, pos=self.pixel(end))
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(end), button=button)
        self.frame()

    @contextmanager
    def holding_shift(self):
        self.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
        yield
        self.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)

    def wheel(self, at, notches):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(at))
        self.post(pygame.MOUSEWHEEL, y=notches)
        self.frame()

    def press(self, *names):
        for name in names:
            *held, key = name.split("+") if len(name) > 1 else [name]
            code = pygame.key.key_code(_KEYS.get(key, key.lower()))
            mod = sum(_MODIFIERS[each] for each in held)
            self.post(pygame.KEYDOWN, key=code, mod=mod, unicode=key if len(key) == 1 else "")
            self.post(pygame.KEYUP, key=code, mod=0)
            self.frame()

    def tab_to(self, name):
        wanted = self.control(name).id
        for _ in range(len(self.app.router.controls)):
            if self.app.router.focus == wanted:
                return
            self.press("Tab")
        raise AssertionError(f"Tab never comes to {wanted!r}")

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def drop_to_look(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.frame()

    def drop(self, path):
        """Goes on into a file that is first shown."""
        self.drop_to_look(path)
        if type(self.screen).__name__ == "DroppedFileDialog":
            self.press("Enter")

    def spot(self, place):
        """Where a hex is on the top screen's board, after pressing Fit if it is not in plain view."""
        camera, point = self.screen.board.camera, axial(parse_hex(str(place)))
        if not camera.area.inflate(-60, -170).collidepoint(camera.spot(point)) and not camera.shows_all:
            self.click("Fit")
        return camera.spot(point)

    def click_hex(self, place):
        self.click_at(self.spot(place))

    def unit_spot(self, forces, unit_id):
        """A point of the unit's counter that no other counter covers."""
        self.spot(forces[unit_id].hex)
        pieces = lay_out_counters(forces, self.screen.board.camera)
        at = next(at for at, piece in enumerate(pieces) if piece.unit.id == unit_id)
        (x, y), size = pieces[at].center, pieces[at].size
        tries = [(x + dx * size, y + dy * size) for dx in (0, -0.3, 0.3) for dy in (0, 0.3, -0.3)]
        covers = [piece.rect.inflate(2, 2) for piece in pieces[at + 1 :]]
        return next(spot for spot in tries if not any(cover.collidepoint(spot) for cover in covers))

    def picture(self):
        return pygame.image.tobytes(self.window.get_surface(), "RGB")

    def layout_faults(self):
        """Text that is cut off at the side or runs into other text, and controls that leave the window."""
        window = pygame.FRect(0, 0, *(side / self.app.scale for side in self.window.size)).inflate(2, 2)
        board = self.app.router.find("Board") or self.app.router.find("Chart")
        seen = [
            (writing.text, writing.rect.clip(writing.clip), writing)
            for writing in self.app.drawn_texts
            if not (board and board.rect.collidepoint(writing.rect.center))
            and not (board and writing.clip == board.rect)
        ]
        faults = [f"cut off: {text}" for text, rect, writing in seen if rect.width < writing.rect.width - 2]
        for at, (text, rect, _) in enumerate(seen):
            faults += [
                f"{text} overlaps {other}" for other, box, _ in seen[:at] if rect.inflate(-2, -1).colliderect(box)
            ]
        controls = [each for each in self.app.router.controls if each.rect and not each.scroller]
        return faults + [f"outside: {each.id}" for each in controls if not window.contains(each.rect)]
