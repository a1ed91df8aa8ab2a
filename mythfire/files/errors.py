"""What is wrong with a file."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mythfire.common import limits

MOST_FAULTS_SHOWN = 30


@dataclass(frozen=True)
class Fault:
    path: Path
    line: int | None
    """Counted from 1. None where the fault is the whole file's, as when it is missing."""
    cause: str

    def __str__(self) -> str:
        return f"{self.path}, line {self.line}: {self.cause}" if self.line else f"{self.path}: {self.cause}"


class FileError(Exception):
    """A file cannot be used. The message has a line for each fault: the file, the line and the cause."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults), key=lambda fault: (str(fault.path), fault.line or 0, fault.cause))
        super().__init__(self.faults)

    def __str__(self) -> str:
        lines = [str(fault) for fault in self.faults[:MOST_FAULTS_SHOWN]]
        if (hidden := len(self.faults) - MOST_FAULTS_SHOWN) > 0:
            lines.append(f"... and {'at least ' if len(self.faults) >= limits.FAULTS else ''}{hidden} more.")
        return "\n".join(lines)


class NewerReleaseError(FileError):
    """The file may be perfectly sound, so it must be left as it is."""


def file_error(path: Path, cause: str, line: int | None = None) -> FileError:
    return FileError([Fault(path, line, cause)])
