"""A line of text being typed."""

from collections.abc import Callable

import pygame

from mythfire.rules.words import one_line

LONGEST_NAME = 60


class TextField:
    def __init__(self, text: str = "", most: int = LONGEST_NAME, on_change: Callable[[str], object] | None = None):
        self.text, self.most, self._on_change = text, most, on_change
        self.caret = len(text)
        self.all_selected = False

    def type(self, letters: str) -> None:
        letters = one_line(letters)
        start, end = (0, len(self.text)) if self.all_selected else (self.caret, self.caret)
        self._replace(start, end, letters[: max(0, self.most - len(self.text) + end - start)])

    def press(self, key: str) -> bool:
        """Whether the key was the field's."""
        moves = {"Left": self.caret - 1, "Right": self.caret + 1, "Home": 0, "End": len(self.text)}
        if key in moves:
            self.put_caret(moves[key])
        elif key in ("Backspace", "Del"):
            start = self.caret - (key == "Backspace")
            self._replace(*((0, len(self.text)) if self.all_selected else (max(0, start), start + 1)), "")
        elif key == "Ctrl+A":
            self.all_selected = True
        elif key == "Ctrl+V":
            self.type(pygame.scrap.get_text().strip())
        else:
            # Letters arrive as text, and must not also work as shortcuts.
            return key == "Space" or len(key.removeprefix("Shift+")) == 1
        return True

    def put_caret(self, at: int) -> None:
        self.caret, self.all_selected = max(0, min(len(self.text), at)), False

    def _replace(self, start: int, end: int, letters: str) -> None:
        self.text = self.text[:start] + letters + self.text[end:]
        self.put_caret(start + len(letters))
        if self._on_change:
            self._on_change(self.text)
