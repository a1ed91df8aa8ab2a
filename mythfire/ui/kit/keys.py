"""Key presses by name, such as "Z", "Ctrl+S" or "Enter", whatever the keyboard's layout.

Outside a text box there is no text input, so a press tells only its place and what the key bears without Shift.
"""

import sys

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
_KEYPAD = {
    pygame.K_KP_0: ("0", ""),
    pygame.K_KP_1: ("1", "End"),
    pygame.K_KP_2: ("2", "Down"),
    pygame.K_KP_3: ("3", "PgDn"),
    pygame.K_KP_4: ("4", "Left"),
    pygame.K_KP_5: ("5", ""),
    pygame.K_KP_6: ("6", "Right"),
    pygame.K_KP_7: ("7", "Home"),
    pygame.K_KP_8: ("8", "Up"),
    pygame.K_KP_9: ("9", "PgUp"),
    pygame.K_KP_PERIOD: (".", "Del"),
}
"""With Num Lock and without."""
_SIGNS = {"+": "+", "=": "+", "-": "-", "?": "?"}
_SIGN_PLACES = {pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "+"}
_SYSTEM_COMMANDS = ("M", "H", "Q")
"""With Cmd, macOS minimizes, hides and quits."""


def key_names(event: pygame.Event) -> list[str]:
    """What the press may mean, the likeliest first: the 6 of an AZERTY keyboard is also its minus."""
    modifiers = getattr(event, "mod", 0)
    name = _NAMED.get(event.key) or _letter(event) or _keypad(event)
    if modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        typed = "" if is_chord(modifiers) else getattr(event, "unicode", "")
        return ["Alt+Enter"] if name == "Enter" else [_SIGNS[typed]] if typed in _SIGNS else []
    if modifiers & pygame.KMOD_META and (modifiers & pygame.KMOD_CTRL or name in _SYSTEM_COMMANDS):
        return []
    ctrl = "Ctrl+" if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META) else ""
    shift = "Shift+" if modifiers & pygame.KMOD_SHIFT else ""
    return list(filter(None, [name and ctrl + shift + name, *_digit_and_signs(event, is_shifted=bool(shift))]))


def is_chord(modifiers: int) -> bool:
    """Whether keys pressed with these are commands, even where the system sends their letters as text."""
    if modifiers & (pygame.KMOD_RALT | pygame.KMOD_MODE):
        return False
    if modifiers & pygame.KMOD_LALT:
        # Option on a Mac, and Ctrl+Alt on Windows, type letters as AltGr does.
        return not (sys.platform == "darwin" or (sys.platform == "win32" and modifiers & pygame.KMOD_CTRL))
    return bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META))


def _letter(event: pygame.Event) -> str:
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key).upper()
    scancode = getattr(event, "scancode", 0)
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        # A Latin letter that the layout has nowhere else goes by its place on an American keyboard.
        letter = pygame.K_a + scancode - pygame.KSCAN_A
        if _place_of(letter) in (pygame.KSCAN_UNKNOWN, scancode):
            return chr(letter).upper()
    return ""


def _keypad(event: pygame.Event) -> str:
    digit, motion = _KEYPAD.get(event.key, ("", ""))
    # A Mac has no Num Lock.
    is_locked = getattr(event, "mod", 0) & pygame.KMOD_NUM or sys.platform == "darwin"
    return digit if is_locked else motion


def _digit_and_signs(event: pygame.Event, *, is_shifted: bool) -> list[str]:
    scancode, typed = getattr(event, "scancode", 0), getattr(event, "unicode", "")
    is_in_top_row = pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0
    digit = "1234567890"[scancode - pygame.KSCAN_1] if is_in_top_row else typed if typed.isdigit() else ""
    sign = _SIGNS.get(typed) or _SIGN_PLACES.get(scancode, "")
    if not is_shifted:
        return [digit, "-" if digit == "6" and _place_of(pygame.K_a) == pygame.KSCAN_Q else sign]
    # Layouts put the question mark over the slash, over the comma, over the 7, or right of the 0.
    asks = event.key in (pygame.K_SLASH, pygame.K_COMMA, pygame.K_7) or scancode == pygame.KSCAN_SLASH
    asks |= scancode == pygame.KSCAN_MINUS
    return [digit, "?" if asks and event.key != pygame.K_MINUS else sign]


def _place_of(key: int) -> int:
    """Its scancode in the layout in use, which pygame tells in no plainer way."""
    return int(pygame.key.ScancodeWrapper(range(512))[key])  # type: ignore[arg-type]
