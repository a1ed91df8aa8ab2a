"""Undo and redo, of anything that is never changed in place."""

from typing import Generic, NamedTuple, TypeVar

State = TypeVar("State")

_STEPS_KEPT = 500


class UndoHistory(NamedTuple, Generic[State]):
    now: State
    past: tuple[State, ...] = ()
    future: tuple[State, ...] = ()
    topic: str = ""
    """Of the last step. Edits in a row with one topic, such as the letters of a title, are one step."""

    def then(self, state: State, topic: str = "") -> "UndoHistory[State]":
        if state == self.now:
            return self
        past = self.past if topic and topic == self.topic else (*self.past, self.now)
        return UndoHistory(state, past[-_STEPS_KEPT:], (), topic)

    def undone(self) -> "UndoHistory[State]":
        return UndoHistory(self.past[-1], self.past[:-1], (self.now, *self.future))

    def redone(self) -> "UndoHistory[State]":
        return UndoHistory(self.future[0], (*self.past, self.now), self.future[1:])
