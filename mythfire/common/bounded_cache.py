"""Answers that are quicker to look up than to work out again."""

from typing import TypeVar

_Question = TypeVar("_Question")
_Answer = TypeVar("_Answer")


class BoundedCache(dict[_Question, _Answer]):
    """Starts afresh when it is full. Unlike an `lru_cache`, it goes with its owner: to another process, or away."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def keep(self, question: _Question, answer: _Answer) -> _Answer:
        if len(self) >= self._most:
            self.clear()
        self[question] = answer
        return answer
