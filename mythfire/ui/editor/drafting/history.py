"""Undo and redo."""

from typing import NamedTuple

from mythfire.ui.editor.drafting.draft import Draft

_STEPS_KEPT = 500


class History(NamedTuple):
    now: Draft
    past: tuple[Draft, ...] = ()
    future: tuple[Draft, ...] = ()
    topic: str = ""
    """Of the last step. Edits in a row with one topic, such as the letters of a title, are one step."""

    def then(self, draft: Draft, topic: str = "") -> "History":
        if draft == self.now:
            return self
        past = self.past if topic and topic == self.topic else (*self.past, self.now)
        return History(draft, past[-_STEPS_KEPT:], (), topic)

    def undone(self) -> "History":
        return History(self.past[-1], self.past[:-1], (self.now, *self.future))

    def redone(self) -> "History":
        return History(self.future[0], (*self.past, self.now), self.future[1:])
