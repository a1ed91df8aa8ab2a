"""Changing some values in a YAML text, and leaving every other letter as its author typed it."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from mythfire.files.yaml.writing import Data, Inline, to_yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile(r"#.*")
_NUMBERED = re.compile(r" +#[0-9]((?! +#(?![0-9])).)*")
"""The rest of a text such as `Battle #2 at the ford`, which YAML takes for a comment and the game does not."""
_TEXTS = ("title", "briefing", "name")


def amended(text: str, before: Data, after: Data) -> str:
    """With the values that differ between `before` and `after`. Raises yaml.YAMLError.

    An alias shares its anchor's text, so a caller that may meet one must check what the result means.
    """
    changed = text if text.endswith("\n") else text + "\n"
    for keys in _differences(before, after):
        if isinstance(root := yaml.compose(changed, _LOADER), MappingNode):
            changed = _with_value(changed, root, keys, after)
    return with_comments_of(text, changed)


def with_comments_of(old: str, new: str) -> str:
    """A comment that has lost its place goes to the end."""
    kept = set(_comments(new))
    return new + "".join(f"{comment}\n" for comment in _comments(old) if comment not in kept)


def _comments(text: str) -> Iterator[str]:
    at, key = 0, ""
    for token in yaml.scan(text, _LOADER) if "#" in text else ():
        yield from _COMMENT.findall(text, at, token.start_mark.index)
        if isinstance(token, yaml.ScalarToken):
            is_text, key = key in _TEXTS and token.plain, token.value.lower()
            at = _past_numbered(text, token.end_mark.index) if is_text else token.end_mark.index
        else:
            at = max(at, token.end_mark.index)


def _past_numbered(text: str, at: int) -> int:
    return found.end() if (found := _NUMBERED.match(text, at)) else at


def _differences(before: Data, after: Data) -> Iterator[list[str]]:
    for key in after | before:
        old, new = before.get(key), after.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from ([key, *keys] for keys in _differences(old, new))
        elif _bracketed(old) != _bracketed(new):
            yield [key]


def _with_value(text: str, mapping: MappingNode, keys: list[str], data: Data) -> str:
    key, *deeper = keys
    names = [str(name.value).strip().lower() for name, _ in mapping.value]
    if key not in names:
        if key not in data:
            return text
        earlier = [names.index(each) for each in list(data)[: list(data).index(key)] if each in names]
        value = {name: each for name, each in data[key].items() if name == deeper[0]} if deeper else data[key]
        return _with_new_entry(text, mapping, earlier[-1] if earlier else -1, key, value) if value != {} else text
    name, node = mapping.value[at := names.index(key)]
    if key in _TEXTS and isinstance(node, ScalarNode) and not node.style:
        text = text[: node.end_mark.index] + text[_past_numbered(text, node.end_mark.index) :]
    if key not in data:
        return _without_entry(text, mapping, at)
    if deeper and isinstance(node, MappingNode):
        return _with_value(text, node, deeper, data[key])
    if isinstance(node, SequenceNode) and not node.flow_style and isinstance(data[key], list | tuple) and data[key]:
        return _with_items(text, node, list(data[key]))
    value = _bracketed(data[key]) if getattr(node, "flow_style", False) else data[key]
    return text[: name.start_mark.index] + _entry(mapping, key, value) + text[_end(text, node) :]


def _with_new_entry(text: str, mapping: MappingNode, after: int, key: str, value: object) -> str:
    entry = _entry(mapping, key, value)
    if not mapping.value:
        at = mapping.end_mark.index - 1
    elif mapping.flow_style:
        at, entry = _end(text, mapping.value[after][1]), f", {entry}"
    else:
        at, entry = text.index("\n", _end(text, mapping.value[after][1])), f"\n{_indent(mapping)}{entry}"
    return text[:at] + entry + text[at:]


def _without_entry(text: str, mapping: MappingNode, at: int) -> str:
    entries = mapping.value
    start, end = entries[at][0].start_mark.index, _end(text, entries[at][1])
    if not mapping.flow_style:
        return _without_span(text, start, end)
    if at + 1 < len(entries):
        return text[:start] + text[entries[at + 1][0].start_mark.index :]
    return text[: _end(text, entries[at - 1][1]) if at else start] + text[end if at else mapping.end_mark.index - 1 :]


def _with_items(text: str, sequence: SequenceNode, items: list[object]) -> str:
    """An item that stays keeps its line, and one that changes keeps its comment."""
    nodes = sequence.value
    old, new = ([_gist(value) for value in values] for values in (map(_value_of, nodes), items))
    dashes = [text.rindex("-", 0, node.start_mark.index) for node in nodes]
    margin = text[text.rfind("\n", 0, dashes[0]) + 1 : dashes[0]]
    # From the end, so that the marks still hold.
    for verdict, first, stop, start_new, stop_new in reversed(
        SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    ):
        if verdict == "equal":
            continue
        coming = [_item(item, margin) for item in items[start_new:stop_new]]
        at = text.index("\n", _end(text, nodes[stop - 1])) + 1 if stop else dashes[0] - len(margin)
        text = text[:at] + "".join(f"{margin}- {line}\n" for line in coming[stop - first :]) + text[at:]
        for index in reversed(range(first, stop)):
            end = _end(text, nodes[index])
            if index - first < len(coming):
                text = f"{text[: dashes[index]]}- {coming[index - first]}{text[end:]}"
            else:
                text = _without_span(text, dashes[index], end)
    return text


def _item(value: object, margin: str) -> str:
    """What follows the dash."""
    if not isinstance(value, dict):
        return _in_a_line(value)
    return to_yaml({"a": [_bracketed(value)]}).partition("- ")[2].rstrip("\n").replace("\n  ", f"\n{margin}")


def _gist(value: object) -> object:
    """The same for a value as it was typed and as the game writes it."""
    if isinstance(value, dict):
        return frozenset((key, str(each) if key in _TEXTS else _gist(each)) for key, each in value.items())
    if isinstance(value, list | tuple):
        return _gist(value[0]) if len(value) == 1 else tuple(map(_gist, value))
    return str(value).lower().removesuffix(".0")


def _without_span(text: str, start: int, end: int) -> str:
    """Its line goes too, unless that holds a comment."""
    line_start, line_end = text.rfind("\n", 0, start) + 1, text.index("\n", end)
    if rest := text[end:line_end].strip():
        return text[:start] + rest + text[line_end:]
    return text[:line_start] + text[line_end + 1 :]


def _end(text: str, node: Node) -> int:
    """A block's own mark lies past the blank lines and comments that follow it."""
    if isinstance(node, MappingNode | SequenceNode) and not node.flow_style:
        return _end(text, node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])
    end: int = node.end_mark.index
    while text[end - 1].isspace():
        end -= 1
    return end


def _entry(mapping: MappingNode, key: str, value: object) -> str:
    if mapping.flow_style:
        return _in_a_line({key: value})[1:-1]
    return to_yaml({key: value}).rstrip("\n").replace("\n", f"\n{_indent(mapping)}")


def _indent(mapping: MappingNode) -> str:
    return " " * int(mapping.value[0][0].start_mark.column)


def _in_a_line(value: object) -> str:
    """As it would stand between brackets."""
    return re.sub(
        r"\\\n *\\?|\n +", lambda fold: " " * (fold[0][0] == "\n"), to_yaml({"a": (_bracketed(value),)})[4:-2]
    )


def _bracketed(value: object) -> object:
    if isinstance(value, dict):
        return Inline({key: _bracketed(each) for key, each in value.items()})
    return tuple(map(_bracketed, value)) if isinstance(value, list | tuple) else value


def _value_of(node: Node) -> object:
    if isinstance(node, SequenceNode):
        return [_value_of(each) for each in node.value]
    if isinstance(node, MappingNode):
        return {str(key.value).strip().lower(): _value_of(each) for key, each in node.value}
    return " ".join(node.value.split())
