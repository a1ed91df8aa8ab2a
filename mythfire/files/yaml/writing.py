"""Writing YAML that people can read."""

import base64
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import yaml

Data = dict[Any, Any]
"""Lists and dicts are written a line an item; tuples and `Inline` between brackets."""

WIDTH = 71
"""Mail wraps longer lines."""

_LONGEST_WORD = 40
_LONE_SPACE = re.compile(r"(?<=\S) (?=\S)")
_ENTRY = re.compile(r"""((?: |[-?:] )*)((?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^"'\[{].*?):(?: |$))?(.*)""")
_STAND_IN = re.compile(r"( *)(\w+): !embedded '([0-9]+)'")
_QUOTED_LETTER = re.compile(r"\\(?:x..|u....|U........|.)|.")


class Inline(dict[Any, Any]):
    pass


@dataclass(frozen=True)
class Embedded:
    """A file's bytes, written as a `data:` address in a block of lines. Not for use between brackets."""

    media_type: str
    content: bytes


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    # Quoted hexes survive tools that would read 0200 as octal; escapes keep odd characters on one line.
    # Curly quotes would be read as straight ones, and only between double quotes can a word be broken.
    style = "'" if text.isdigit() or text.startswith(tuple("‘’‚“”„«»–—•")) else None
    if not text.isprintable() or max(map(len, _LONE_SPACE.split(text))) > _LONGEST_WORD:
        style = '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))
_Dumper.add_representer(Inline, lambda dumper, items: dumper.represent_mapping("tag:yaml.org,2002:map", items, True))


def to_yaml(data: Data, width: int = WIDTH) -> str:
    embedded: list[Embedded] = []

    def stand_in(dumper: yaml.SafeDumper, each: Embedded) -> yaml.Node:
        """PyYAML would take seconds over a megabyte."""
        embedded.append(each)
        return dumper.represent_scalar("!embedded", str(len(embedded) - 1), "'")

    def finished(line: str) -> str:
        if embedded and (found := _STAND_IN.fullmatch(line)):
            return _block(found[1], found[2], embedded[int(found[3])], width)
        return _folded(line, width) if len(line) > width else line

    class Dumper(_Dumper):
        pass

    Dumper.add_representer(Embedded, stand_in)
    text = yaml.dump(data, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize)
    # Unescaped, a no-break space would be read as a plain one. It only ever stands between double quotes.
    lines = text.replace("\xa0", "\\_").split("\n")
    return "\n".join(map(finished, lines))


def _block(margin: str, key: str, embedded: Embedded, width: int) -> str:
    text, indent = base64.b64encode(embedded.content).decode(), margin + "  "
    step = width - len(indent)
    lines = [f"data:{embedded.media_type};base64,", *(text[at : at + step] for at in range(0, len(text), step))]
    return f"\n{indent}".join([f"{margin}{key}: |", *lines])


def _folded(line: str, width: int) -> str:
    """PyYAML's own folding breaks a line only once it is too long."""
    entry = _ENTRY.fullmatch(line)
    assert entry
    margin, key, value = entry[1], entry[2] or "", entry[3]
    indent = " " * (len(margin) + 2 * bool(key))
    if value.startswith('"'):
        return _filled(margin + key, _quoted_words(value), "", "\\", indent, width)
    pieces = re.split(r"(?<=,) (?=\S)", value) if value.startswith(("[", "{")) else _LONE_SPACE.split(value)
    return _filled(margin + key, pieces, " ", "", indent, width)


def _quoted_words(quoted: str) -> list[str]:
    """Each with the space after it. A long word is cut up, but never within an escape."""
    words = [""]
    for letter in _QUOTED_LETTER.findall(quoted):
        if len(words[-1]) >= _LONGEST_WORD or words[-1].endswith(" "):
            words.append("")
        # Unescaped, a space that begins a line would be lost.
        words[-1] += "\\ " if letter == " " and not words[-1] else letter
    return words


def _filled(start: str, pieces: list[str], between: str, line_end: str, indent: str, width: int) -> str:
    lines = [start + pieces[0]]
    for piece in pieces[1:]:
        if len(lines[-1] + between + piece + line_end) > width:
            lines.append(indent + piece)
        else:
            lines[-1] += between + piece
    return f"{line_end}\n".join(lines)


def values_in(data: object) -> int:
    """As they count toward a file's limit when it is read."""
    if isinstance(data, dict):
        return 1 + len(data) + sum(map(values_in, data.values()))
    return 1 + (sum(map(values_in, data)) if isinstance(data, list | tuple) else 0)


def without_empty(**entries: object) -> Data:
    return {key: value for key, value in entries.items() if value}


def grouped(kinds: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """From each hex's terrain to each terrain's hexes."""
    return {kind: tuple(sorted(name for name in kinds if kinds[name] == kind)) for kind in sorted(set(kinds.values()))}
