"""Writing YAML that people can read."""

import re
import sys
from collections.abc import Mapping
from typing import Any

import yaml

Data = dict[Any, Any]
"""Lists and dicts are written a line an item; tuples and `Inline` between brackets."""

WIDTH = 71
"""Mail wraps longer lines."""

_LONGEST_WORD = 40
_LONE_SPACE = re.compile(r"(?<=\S) (?=\S)")
_ENTRY = re.compile(r"""((?: |[-?:] )*)((?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^"'\[{].*?):(?: |$))?(.*)""")
_QUOTED_LETTER = re.compile(r"\\(?:x..|u....|U........|.)|.")


class Inline(dict[Any, Any]):
    pass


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
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize)
    # Unescaped, a no-break space would be read as a plain one. It only ever stands between double quotes.
    lines = text.replace("\xa0", "\\_").split("\n")
    return "\n".join(_folded(line, width) if len(line) > width else line for line in lines)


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
