"""The real window, and the UI scale that suits it."""

import os
import sys

import pygame

from mythfire.common.shipped import ASSETS
from mythfire.ui.app.requirements import CannotStartError

SMALLEST = (1024, 640)
_DESIGN = (1600, 900)
_LEAST_ROOM = (1280, 800)
"""In layout units: every screen fits in this."""
_SCREENLESS_DRIVERS = ("offscreen", "dummy")
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_WAYLAND_WMCLASS": "mythfire",
}


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    for hint, value in _SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    # Importing pygame has already set this one, to the name of the script.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "mythfire"
    no_display = "Mythfire found no display to open its window on. 'mythfire run' and 'check' work without one."
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
        # Left to find that out itself, SDL lets its libraries print their own complaints.
        raise CannotStartError(no_display)
    try:
        pygame.display.init()
        # With no display, SDL falls back on a driver that shows nothing.
        if pygame.display.get_driver() in _SCREENLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise CannotStartError(no_display)
        window = pygame.Window("Mythfire", size or _opening_size(), resizable=True, allow_high_dpi=True)
    except pygame.error:
        raise CannotStartError(no_display) from None
    window.minimum_size = SMALLEST
    window.set_icon(pygame.image.load(ASSETS / "icon.svg"))
    pygame.key.set_repeat(400, 40)
    return window


def fill_screen(window: pygame.Window, is_wanted: bool) -> bool:
    """False if the display refuses."""
    try:
        if is_wanted:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
    except pygame.error:
        return False
    return True


def ui_scale(pixels: tuple[int, int], setting: str, density: float = 1) -> float:
    """The scale that the setting asks for, as far as the window has room for it. `density` is pixels to a point."""
    most = min(pixels[0] / _LEAST_ROOM[0], pixels[1] / _LEAST_ROOM[1])
    if setting != "auto":
        return min(most, density * int(setting.rstrip("%")) / 100)
    snug = min(pixels[0] / _DESIGN[0], pixels[1] / _DESIGN[1])
    return min(most, max(snug, density * SMALLEST[0] / _LEAST_ROOM[0]))


def _opening_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    height = int(height * 0.86)
    return max(SMALLEST[0], min(int(width * 0.92), height * 16 // 9)), max(SMALLEST[1], height)
