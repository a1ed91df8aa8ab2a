"""A value of an open file, which knows its line and collects the faults found in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from mythfire.common import limits
from mythfire.files.errors import Fault, FileError
from mythfire.files.yaml.parsing import Blank, LinedDict, LinedList, Value


@dataclass(frozen=True)
class Node:
    """A value and where it stands. All nodes of a file add to one list of faults."""

    path: Path
    value: Value
    line: int
    faults: list[Fault]

    def __getitem__(self, key: str | int) -> "Node":
        """A part of this value. One that is absent is blank, and stands on this line."""
        value = self.value
        if isinstance(value, LinedDict) and isinstance(key, str) and key in value:
            return Node(self.path, value[key], value.lines[key], self.faults)
        if isinstance(value, LinedList) and isinstance(key, int) and key < len(value):
            return Node(self.path, value[key], value.lines[key], self.faults)
        if isinstance(value, LinedDict) and key == 0:
            return self  # The only entry of a list, without its dash.
        return Node(self.path, Blank(), self.line, self.faults)

    def add_fault(self, cause: str) -> None:
        self.faults.append(Fault(self.path, self.line, cause))
        if len(self.faults) >= limits.FAULTS:
            raise FileError(self.faults)

    def apart(self) -> "Node":
        """This value with a list of faults of its own, so that those found elsewhere do not stop its reading."""
        return replace(self, faults=[])

    def error(self, cause: str) -> FileError:
        """For a fault that leaves nothing more to read."""
        self.add_fault(cause)
        return FileError(self.faults)

    def stop_if_faulty(self) -> None:
        if self.faults:
            raise FileError(self.faults)

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Notes the faults of a part that cannot be read, so that the other parts' are listed with them."""
        try:
            yield
        except FileError as error:
            self.faults[:] = dict.fromkeys([*self.faults, *error.faults])
            if len(self.faults) >= limits.FAULTS:
                raise FileError(self.faults) from None
