"""The system's text input, which is on only while a box has the keys: an input method would swallow the shortcuts."""

import pygame

from mythfire.ui.kit.text.graphemes import cleaned
from mythfire.ui.kit.text.text_field import TextField

_FULL_EVENT_BYTES = 28


class TextInput:
    def __init__(self) -> None:
        self._field: TextField | None = None
        self._caret: pygame.Rect | None = None
        pygame.key.stop_text_input()

    def aim(self, field: TextField | None, caret: pygame.Rect | None = None) -> None:
        """The list of candidates opens by `caret`, which is in the window's points."""
        if field is not self._field:
            self.finish()
            self._field, self._caret = field, None
            if field:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
        if field and caret and caret != self._caret:
            self._caret = caret
            pygame.key.set_text_input_rect(caret)

    def finish(self) -> None:
        """Keeps what is being composed as it stands. In Korean, that is always the last syllable."""
        if self._field and self._field.composition:
            self._field.type(self._field.composition)
            # Starting again makes the input method forget it.
            pygame.key.stop_text_input()
            pygame.key.start_text_input()


def compose(field: TextField, event: pygame.Event) -> None:
    # On Linux a long composition comes in pieces, each of which says where it starts.
    is_sequel = (event.start, event.length) == (len(field.composition), len(event.text)) and event.text
    is_long = len(field.composition.encode()) >= _FULL_EVENT_BYTES
    field.composition = (field.composition if is_sequel and is_long else "") + cleaned(event.text)
