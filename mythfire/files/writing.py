"""Writing YAML that people can read."""

from collections.abc import Mapping
from typing import Any

import yaml

Data = dict[Any, Any]
"""Lists and dicts are written a line an item; tuples and `Inline` between brackets."""


class Inline(dict[Any, Any]):
    pass


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    # Quoted hexes survive tools that would read 0200 as octal; escapes keep odd characters on one line.
    style = "'" if text.isdigit() else None if text.isprintable() else '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True))
_Dumper.add_representer(Inline, lambda dumper, items: dumper.represent_mapping("tag:yaml.org,2002:map", items, True))


def to_yaml(data: Data) -> str:
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
    # Unescaped, a no-break space would be read as a plain one. It only ever stands between double quotes.
    return text.replace("\xa0", "\\_")


def without_empty(**entries: object) -> Data:
    return {key: value for key, value in entries.items() if value}


def grouped(kinds: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """From each hex's terrain to each terrain's hexes."""
    return {kind: tuple(sorted(name for name in kinds if kinds[name] == kind)) for kind in sorted(set(kinds.values()))}
