"""Sends the pointer and the keys to the controls of the last frame."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from mythfire.ui.kit.controls import Control, Drag, Press
from mythfire.ui.kit.keys import is_chord, key_names
from mythfire.ui.kit.layout import Point
from mythfire.ui.kit.text.text_input import compose

DOUBLE_PRESS_SECONDS = 0.35
_DRAG_STARTS_AT = 6
_CLICKING_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


@dataclass
class _Held:
    control_id: str
    button: int
    start: Point
    shift: bool
    dragging: bool = False


class InputRouter:
    def __init__(self, complain: Callable[[str], object]) -> None:
        self.controls: list[Control] = []
        self.pointer: Point | None = None
        self.hovered: str | None = None
        self.focus: str | None = None
        self.now = 0.0
        self._complain = complain
        self._held: _Held | None = None
        self._keys_down: set[int] = set()
        self._shift = self._is_chord = self._is_tabbing = False
        self._last_trigger: tuple[float, str, Point | str] = (-math.inf, "", "")

    @property
    def is_dragging(self) -> bool:
        return self._held is not None and self._held.dragging

    @property
    def moves_nothing(self) -> bool:
        """Whether the pointer's motion would drag nothing but a view."""
        held = self.find(self._held.control_id) if self._held else None
        return held is None or held.is_view

    @property
    def turns_a_view(self) -> bool:
        return bool((control := self._under_wheel()) and control.is_view)

    @property
    def attended(self) -> Control | None:
        """The one that was last pointed at or tabbed to, whose tip is due."""
        return self.find(self.focus if self._is_tabbing else self.hovered)

    @property
    def spot(self) -> Point:
        """Where the player is working, by keys or by pointer."""
        focused = self.find(self.focus)
        return (focused.cursor or focused.visible.center) if focused else self.pointer or (0, 0)

    def give_focus(self, control_id: str | None) -> None:
        self.focus = control_id

    def find(self, control_id: str | None) -> Control | None:
        return next((control for control in reversed(self.controls) if control.id == control_id), None)

    def adopt(self, controls: list[Control]) -> bool:
        """Takes a new frame's controls. True if another of them is now under the pointer."""
        self.controls, was = controls, self.hovered
        self._hover()
        return self.hovered != was

    def rescale(self, factor: float) -> None:
        """A pointer at rest sends no event, and must stay on its pixel when the units change."""
        if self.pointer:
            self.pointer = self.pointer[0] * factor, self.pointer[1] * factor

    def handle(self, event: pygame.Event, to_units: Callable[[Point], Point]) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._move(to_units(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in _CLICKING_BUTTONS:
            self._move(to_units(event.pos))
            self._press(event.button)
        elif event.type == pygame.MOUSEBUTTONUP and self._held and event.button == self._held.button:
            self._move(to_units(event.pos))
            self._release(self._held)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            # SDL adds a trackpad's fractions up into `y`, and pygame drops the events in between.
            self._wheel(event.y)
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = self.hovered = None
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._key(event)
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            self._text(event)

    def _text(self, event: pygame.Event) -> None:
        if (focused := self.find(self.focus)) and focused.editor:
            if event.type == pygame.TEXTEDITING:
                compose(focused.editor, event)
            elif focused.editor.composition or not self._is_chord:
                focused.editor.type(event.text)

    def _under_pointer(self) -> list[Control]:
        at = self.pointer
        return [control for control in reversed(self.controls) if at and control.visible.collidepoint(at)]

    def _hover(self) -> None:
        under = self._under_pointer()
        self.hovered = under[0].id if under else None

    def _move(self, to: Point) -> None:
        before, self.pointer = self.pointer or to, to
        self._is_tabbing = False
        self._hover()
        held = self._held
        if held and (control := self.find(held.control_id)) and control.on_drag:
            if is_first := not held.dragging and math.dist(held.start, to) >= _DRAG_STARTS_AT:
                held.dragging, before = True, held.start
            if held.dragging and to != before:
                by = to[0] - before[0], to[1] - before[1]
                control.on_drag(Drag(held.start, to, by, held.button != pygame.BUTTON_LEFT, is_first, held.shift))

    def _press(self, button: int) -> None:
        control = self.find(self.hovered)
        self.focus = control.id if control and control.editor else None
        if control and self.pointer and not self.is_dragging:
            self._held = _Held(control.id, button, self.pointer, self._shift)

    def _release(self, held: _Held) -> None:
        self._held = None
        control, secondary = self.find(held.control_id), held.button != pygame.BUTTON_LEFT
        if control is None or self.pointer is None:
            return
        if held.dragging:
            if control.on_drop:
                control.on_drop(Drag(held.start, self.pointer, (0, 0), secondary, shift=held.shift))
        elif control.id == self.hovered and not self._is_echo(control, self.pointer):
            if control.on_click:
                control.on_click(Press(self.pointer, secondary, self._shift))
            elif not secondary:
                self._trigger(control)

    def _under_wheel(self) -> Control | None:
        return next((control for control in self._under_pointer() if control.on_wheel), None)

    def _wheel(self, notches: float) -> None:
        if (control := self._under_wheel()) and control.on_wheel and self.pointer:
            control.on_wheel(self.pointer, notches)

    def _key(self, event: pygame.Event) -> None:
        modifiers = getattr(event, "mod", 0)
        self._shift, self._is_chord = bool(modifiers & pygame.KMOD_SHIFT), is_chord(modifiers)
        physical = getattr(event, "scancode", 0) or event.key
        if event.type == pygame.KEYUP:
            self._keys_down.discard(physical)
            return
        repeated = physical in self._keys_down
        self._keys_down.add(physical)
        names, focused = key_names(event), self.find(self.focus)
        # While an input method composes, Enter, Esc and the arrows are its own.
        if not names or (focused and focused.editor and focused.editor.composition):
            return
        name = next((name for name in names if any(name in control.keys for control in self.controls)), names[0])
        if focused and focused.editor and focused.editor.press(name):
            return
        if focused and focused.on_key and not (repeated and name == "Enter") and focused.on_key(name):
            return
        if name in ("Tab", "Shift+Tab"):
            self._move_focus(focused, -1 if name == "Shift+Tab" else 1)
            return
        chosen = focused if focused and focused.action and name in ("Enter", "Space") else None
        chosen = chosen or next((control for control in reversed(self.controls) if name in control.keys), None)
        if (
            chosen
            and (chosen.repeats or not repeated)
            and not (name in ("Enter", "Space") and self._is_echo(chosen, name))
        ):
            self._trigger(chosen)

    def _move_focus(self, focused: Control | None, step: int) -> None:
        stops = sorted((each for each in self.controls if each.takes_focus), key=lambda each: each.is_aside)[::step]
        if stops:
            ids = [control.id for control in stops]
            chosen = stops[(ids.index(focused.id) + 1) % len(stops) if focused and focused.id in ids else 0]
            self.focus, self._is_tabbing = chosen.id, True
            if chosen.editor:
                chosen.editor.all_selected = True
            if chosen.scroller:
                chosen.scroller.reveal(chosen.rect)

    def _is_echo(self, control: Control, source: Point | str) -> bool:
        """The second half of a double click must not land on whatever the first put in its place."""
        when, earlier_id, earlier = self._last_trigger
        if isinstance(source, str) or isinstance(earlier, str):
            same_source = source == earlier
        else:
            same_source = math.dist(source, earlier) < _DRAG_STARTS_AT
        if same_source and control.id != earlier_id and self.now - when < DOUBLE_PRESS_SECONDS:
            return True
        self._last_trigger = self.now, control.id, source
        return False

    def _trigger(self, control: Control) -> None:
        if control.why_not:
            self._complain(control.why_not)
        elif control.action:
            control.action()
