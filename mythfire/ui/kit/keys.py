"""Key presses by name, such as "Z", "Ctrl+S" or "Enter", whatever the keyboard's layout."""

import pygame

_NAMED = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Del",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
}
_SIGNS = {"+": "+", "=": "+", "-": "-", "?": "?"}


def key_name(event: pygame.Event) -> str:
    """Empty for a key that the game has no use for."""
    modifiers = getattr(event, "mod", 0)
    ctrl = "Ctrl+" if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META) else ""
    shift = "Shift+" if modifiers & pygame.KMOD_SHIFT else ""
    scancode, typed = getattr(event, "scancode", 0), getattr(event, "unicode", "")
    if event.key in _NAMED:
        return ctrl + shift + _NAMED[event.key]
    if pygame.K_a <= event.key <= pygame.K_z:
        return ctrl + shift + chr(event.key).upper()
    if typed in _SIGNS:
        return _SIGNS[typed]
    # A layout without Latin letters, or with digits only under Shift, goes by the key's place.
    if event.key > pygame.K_DELETE and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return ctrl + shift + chr(ord("A") + scancode - pygame.KSCAN_A)
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
        return "1234567890"[scancode - pygame.KSCAN_1]
    return typed if typed.isdigit() else ""
