"""YAML text as lists, mappings and strings that remember their lines.

Every scalar stays text, so `0200` is a hex and `No` is a name. Limits are checked as the events stream by.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from mythfire.common import limits
from mythfire.common.words import shortened
from mythfire.files.errors import Fault, FileError, file_error
from mythfire.files.yaml.syntax_errors import TOO_DEEP, syntax_fault
from mythfire.files.yaml.text import as_seen

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {
    None,
    *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")),
}
_SPELLINGS = {"defence": "defense"}
_FREE_TEXT = {"title", "author", "briefing", "name", "text", "say", "missed", "praise", "description"}
_AS_TYPED = {*_FREE_TEXT, "west", "east"}
"""In a muster's terms, the sides' keys hold the players' names."""
_CURLY_QUOTED = re.compile("[‘’‚“”„«»]([^‘’‚“”„«»]*)[‘’“”«»]")
_HASH = re.compile(r" +#.*")
_KEY_RUN_ON = re.compile(r"\n *+([a-z_]++:\w++) *+(?:\n|$)")
_THOUSANDS = re.compile(r"[0-9],[0-9]{3}")
_LONGEST_NUMBER = 12
_COMMENT = re.compile(r" #(?![0-9])")


class Blank(str):
    """Nothing, `~` or `null`, unquoted: no value, unless the key holds free text."""

    __slots__ = ()


class Bare(Blank):
    """What a word between braces holds if no colon follows it, as `air` in `{strength: 2, air}`."""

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
    parser = _Parser(path, text)
    try:
        return parser.document(), parser.faults
    except yaml.YAMLError as error:
        raise FileError([*parser.faults, syntax_fault(path, text, error)]) from None


class _Anchored(NamedTuple):
    """An alias counts toward every limit as if its value were written out again."""

    value: Value
    nodes: int
    letters: int
    height: int


class _Parser:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        self.events: Iterator[yaml.Event] = yaml.parse(text, _LOADER)
        self.faults: list[Fault] = []
        self.anchors: dict[str, _Anchored] = {}
        self.aliases: set[str] | None = None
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
            items.append(_as_meant(self.value(event, depth + 1), event))
        return items

    def mapping(self, depth: int) -> LinedDict:
        entries = LinedDict()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key, value = self.entry(event, depth + 1)
            if isinstance(value, Bare) and _THOUSANDS.fullmatch(self.text, _start(event) - 2, _end(event)):
                # Between braces, YAML takes the end of `treasury: 6,000` for a key.
                last = next(reversed(entries), "")
                if isinstance(number := entries.get(last), str) and 0 < len(number) <= _LONGEST_NUMBER:
                    entries[last] = f"{number},{key}"
                    continue
            if key in entries and isinstance(value, Bare):
                cause = f"'{shortened(key)}' is repeated. Between braces, put a list in brackets, as in [man, man]."
                self.add_fault(event, cause)
            elif key in entries:
                first = entries.lines[key]
                self.add_fault(event, f"The key '{shortened(key)}' is repeated; it is first given on line {first}.")
            entries.lines[key] = _line(event)
            entries[key] = value
        return entries

    def entry(self, key_event: yaml.Event, depth: int) -> tuple[str, Value]:
        written = self.value(key_event, depth)
        if not isinstance(written, str):
            raise self.error(key_event, "A key must be a word, not a list or a mapping.")
        value = self.value(event := next(self.events), depth)
        if value == "" and ":" not in self.text[_end(key_event) : _end(event)]:
            # YAML takes all of `hero:1` for a key.
            written, _, rest = written.partition(":")
            value = rest.strip() or Bare()
        # Over a mapping the key may be someone's own name, as for a tile.
        key = (written if isinstance(value, dict) else str(_as_meant(written, key_event))).strip().lower()
        if not isinstance(value, str):
            return key, value
        key = _SPELLINGS.get(key, key) if value else key
        if key in _FREE_TEXT:
            return key, self.whole_text(value, event)
        if key in ("map", "tables", "theatre") and re.match("#[0-9]", self.hidden_after(event).lstrip()):
            self.add_fault(
                event, "A '#' after a space starts a comment. If it is part of the name, put that in quotes."
            )
        if key not in _AS_TYPED and value.startswith(("– ", "— ", "• ")):
            raise self.error(event, "An item of a list begins with a plain hyphen and a space, as in '- end'.")
        return key, value if key in _AS_TYPED else _as_meant(value, event)

    def whole_text(self, text: str, event: yaml.Event) -> str:
        """With what YAML would cut off unquoted text, or a fault where that may be meant."""
        anchor = getattr(event, "anchor", None)
        if anchor and isinstance(event, yaml.ScalarEvent) and not self.is_aliased(anchor):
            self.add_fault(
                event, f"YAML takes '&{shortened(anchor)}' for a label. Put text that starts with & in quotes."
            )
        if not getattr(event, "style", None) and (key := _KEY_RUN_ON.search(self.text, _start(event), _end(event))):
            cause = f"'{shortened(key[1])}' would be part of the text above it. A key needs a space after its colon."
            raise file_error(self.path, cause, self.text.count("\n", 0, key.end()) + 1)
        hidden = self.hidden_after(event)
        if re.match(" +#[0-9]", hidden):
            start = hidden.index("#") + 1
            comment = _COMMENT.search(hidden, start)
            cut = comment.start() if comment else len(hidden)
            text, hidden = (text + hidden[:cut]).strip(), hidden[len(hidden[:cut].rstrip()) :]
        if re.match(r" #([^\s#]| [0-9]+\b)", hidden):
            cause = f"'{shortened(hidden.strip())}' may be text or a comment."
            self.add_fault(event, f"{cause} Put the whole text in quotes, or two spaces before a comment.")
        return text

    def hidden_after(self, event: yaml.Event) -> str:
        """The comment that ends an unquoted value, with the spaces before it."""
        is_plain = isinstance(event, yaml.ScalarEvent) and not event.style
        return found[0] if is_plain and (found := _HASH.match(self.text, _end(event))) else ""

    def is_aliased(self, anchor: str) -> bool:
        if self.aliases is None:
            self.aliases = set(re.findall(r"\*([\w-]+)", self.text))
        return anchor in self.aliases

    def count(self, event: yaml.Event, nodes: int, letters: int, depth: int) -> None:
        self.nodes += nodes
        self.letters += letters
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise self.error(event, TOO_DEEP)
        if self.letters > limits.FILE_BYTES:
            size = limits.FILE_BYTES // 2**20
            raise self.error(event, f"With its aliases written out, the file is larger than the limit of {size} MB.")
        if self.nodes > limits.YAML_NODES:
            raise self.error(event, f"The file holds more than the limit of {limits.YAML_NODES:,} values.")

    def add_fault(self, event: yaml.Event, cause: str) -> None:
        if len(self.faults) < limits.FAULTS:
            self.faults.append(Fault(self.path, _line(event), cause))

    def error(self, event: yaml.Event, cause: str) -> FileError:
        return file_error(self.path, cause, _line(event))


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _start(event: yaml.Event) -> int:
    return event.start_mark.index if event.start_mark else 0


def _end(event: yaml.Event) -> int:
    return event.end_mark.index if event.end_mark else 0


def _as_meant(value: Value, event: yaml.Event) -> Value:
    """Without what a word processor adds: unseen characters, and curly quotes in place of straight ones."""
    if not isinstance(value, str) or value.isascii() or getattr(event, "style", None) == '"':
        return value
    seen = as_seen(value)
    quoted = None if getattr(event, "style", None) else _CURLY_QUOTED.fullmatch(seen.strip())
    return quoted[1] if quoted else seen
