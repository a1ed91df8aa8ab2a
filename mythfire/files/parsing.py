"""YAML text as lists, mappings and strings that remember their lines.

Every scalar stays text, so `0200` is a hex and `No` is a name. Limits are checked as the events stream by.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from mythfire.files import limits
from mythfire.files.faults import Fault, FileError, file_error
from mythfire.rules.words import shortened

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {
    None,
    "!",
    *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")),
}
_SPELLINGS = {"defence": "defense"}
_TOO_DEEP = f"This is nested deeper than the limit of {limits.NESTING}."


class Blank(str):
    """Nothing, `~` or `null`, unquoted: no value, unless the key holds free text."""

    __slots__ = ()


class LinedList(list["Value"]):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[int] = []


class LinedDict(dict[str, "Value"]):
    """Keys are in lower case."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[str, int] = {}


Value = str | LinedList | LinedDict


def parse(path: Path, text: str) -> tuple[Value, list[Fault]]:
    """The file's value, and any faults that do not stop the reading."""
    parser = _Parser(path, yaml.parse(text, _LOADER))
    try:
        return parser.document(), parser.faults
    except yaml.MarkedYAMLError as error:
        raise FileError([*parser.faults, _syntax_fault(path, text, error)]) from None
    except yaml.YAMLError:
        odd = next((at for at, letter in enumerate(text) if not (letter.isprintable() or letter.isspace())), 0)
        line = text.count("\n", 0, odd) + 1
        raise file_error(path, "There is a control character here; the file may be damaged.", line) from None


class _Anchored(NamedTuple):
    """An alias counts toward every limit as if its value were written out again."""

    value: Value
    nodes: int
    letters: int
    height: int


class _Parser:
    def __init__(self, path: Path, events: Iterator[yaml.Event]) -> None:
        self.path, self.events = path, events
        self.faults: list[Fault] = []
        self.anchors: dict[str, _Anchored] = {}
        self.nodes = self.letters = self.deepest = 0

    def document(self) -> Value:
        found: Value = Blank()
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, depth=1)
                if not isinstance(found, Blank) and not isinstance(value, Blank):
                    raise self.error(event, "A second YAML document starts here; a file holds only one.")
                found = found if isinstance(value, Blank) else value
        return found

    def value(self, event: yaml.Event, depth: int) -> Value:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        if (tag := getattr(event, "tag", None)) not in _PLAIN_TAGS:
            raise self.error(event, f"YAML tags such as '{shortened(str(tag))}' are not used here. Put text in quotes.")
        nodes, letters, deepest = self.nodes, self.letters, self.deepest
        self.deepest = depth
        self.count(event, 1, len(getattr(event, "value", "")), depth)
        value: Value
        if isinstance(event, yaml.ScalarEvent):
            is_blank = not event.style and event.value in ("", "~", "null", "Null", "NULL")
            value = Blank(event.value) if is_blank else event.value
        else:
            value = self.sequence(depth) if isinstance(event, yaml.SequenceStartEvent) else self.mapping(depth)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = _Anchored(value, self.nodes - nodes, self.letters - letters, self.deepest - depth)
        self.deepest = max(self.deepest, deepest)
        return value

    def alias(self, event: yaml.AliasEvent, depth: int) -> Value:
        if event.anchor not in self.anchors:
            name = shortened(str(event.anchor))
            raise self.error(event, f"'*{name}' refers to nothing. Put text that starts with * in quotes.")
        value, nodes, letters, height = self.anchors[event.anchor]
        self.count(event, nodes, letters, depth + height)
        return value

    def sequence(self, depth: int) -> LinedList:
        items = LinedList()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.lines.append(_line(event))
            items.append(self.value(event, depth + 1))
        return items

    def mapping(self, depth: int) -> LinedDict:
        entries = LinedDict()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            written = self.value(event, depth + 1)
            if not isinstance(written, str):
                raise self.error(event, "A key must be a word, not a list or a mapping.")
            key, value = written.strip().lower(), self.value(next(self.events), depth + 1)
            if isinstance(value, str) and value:
                # Over a list or a mapping the key is someone's own name, as for a tile.
                key = _SPELLINGS.get(key, key)
            if key in entries and len(self.faults) < limits.FAULTS:
                cause = f"The key '{shortened(key)}' is repeated; it is first given on line {entries.lines[key]}."
                self.faults.append(Fault(self.path, _line(event), cause))
            entries.lines[key] = _line(event)
            entries[key] = value
        return entries

    def count(self, event: yaml.Event, nodes: int, letters: int, depth: int) -> None:
        self.nodes += nodes
        self.letters += letters
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise self.error(event, _TOO_DEEP)
        if self.letters > limits.FILE_BYTES:
            size = limits.FILE_BYTES // 2**20
            raise self.error(event, f"With its aliases written out, the file is larger than the limit of {size} MB.")
        if self.nodes > limits.YAML_NODES:
            raise self.error(event, f"The file holds more than the limit of {limits.YAML_NODES:,} values.")

    def error(self, event: yaml.Event, cause: str) -> FileError:
        return file_error(self.path, cause, _line(event))


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _syntax_fault(path: Path, text: str, error: yaml.MarkedYAMLError) -> Fault:
    lines = text.rstrip("\n").split("\n")
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if "\t" in lines[at]:
        return Fault(path, at + 1, "There is a tab here, and YAML allows only spaces.")
    if lines[at].startswith("```"):
        return Fault(path, at + 1, "The backticks around a pasted example are not part of it. Remove those lines.")
    if "nesting" in (error.problem or ""):
        # libyaml reads ahead, and can reach its own limit before it reports what passes ours.
        return Fault(path, at + 1, _TOO_DEEP)
    if error.context_mark and error.context and ("flow" in error.context or "quoted" in error.context):
        cause = "A bracket or quote that opens here is not closed, or a comma is missing"
        return Fault(path, min(at, error.context_mark.line) + 1, f"{cause} (noticed on line {at + 1}).")
    hint = "Check the indentation, and put text that holds ': ' in quotes."
    return Fault(path, at + 1, f"This is not valid YAML ({error.problem}). {hint}")
