"""A line of text being typed."""

from collections.abc import Callable

from mythfire.ui.kit.text.bidi import is_right_to_left
from mythfire.ui.kit.text.clipboard import pasted_text
from mythfire.ui.kit.text.graphemes import boundaries, cleaned, clusters

LONGEST_NAME = 60


class TextField:
    def __init__(self, text: str = "", most: int = LONGEST_NAME, on_change: Callable[[str], object] | None = None):
        self.text, self.most, self._on_change = text, most, on_change
        self.caret = len(text)
        self.all_selected = False
        self.composition = ""
        """What an input method has made of the keys so far. It is shown at the caret, and is not yet in the text."""

    @property
    def shown(self) -> tuple[str, int, int]:
        """The text with the composition in it, and where that starts and ends. The caret is drawn at its end."""
        start, end = self._replaced if self.composition else (self.caret, self.caret)
        return self.text[:start] + self.composition + self.text[end:], start, start + len(self.composition)

    def type(self, letters: str) -> None:
        self.composition = ""
        start, end = self._replaced
        room, fitting = self.most - len(self.text) + end - start, ""
        for cluster in clusters(cleaned(letters)):
            if len(fitting) + len(cluster) > room:
                break
            fitting += cluster
        if fitting:
            self._replace(start, end, fitting)

    def press(self, key: str) -> bool:
        """Whether the key was the field's."""
        stops = boundaries(self.text)
        before = max((at for at in stops if at < self.caret), default=0)
        after = min((at for at in stops if at > self.caret), default=len(self.text))
        left, right = (after, before) if is_right_to_left(self.text) else (before, after)
        moves = {"Left": left, "Right": right, "Home": 0, "End": len(self.text)}
        if key in moves:
            self.put_caret(moves[key])
        elif key in ("Backspace", "Del"):
            beside = (before, self.caret) if key == "Backspace" else (self.caret, after)
            self._replace(*(self._replaced if self.all_selected else beside), "")
        elif key == "Ctrl+A":
            self.all_selected = True
        elif key == "Ctrl+V":
            self.type(cleaned(pasted_text()).strip())
        else:
            # Letters arrive as text, and must not also work as shortcuts.
            return key == "Space" or len(key.removeprefix("Shift+")) == 1
        return True

    def put_caret(self, at: int) -> None:
        self.caret = next((stop for stop in boundaries(self.text) if stop >= at), len(self.text))
        self.all_selected = False

    @property
    def _replaced(self) -> tuple[int, int]:
        return (0, len(self.text)) if self.all_selected else (self.caret, self.caret)

    def _replace(self, start: int, end: int, letters: str) -> None:
        self.text = self.text[:start] + letters + self.text[end:]
        self.put_caret(start + len(letters))
        if self._on_change:
            self._on_change(self.text)
