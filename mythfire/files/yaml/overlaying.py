"""Laying a file's keys over values that it inherits, so that the two are read as one."""

from dataclasses import replace

from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.parsing import Blank, LinedDict, LinedList, Value
from mythfire.files.yaml.writing import Data


def laid_over(node: Node, inherited: Data) -> Node:
    """What is inherited stands on the node's line. A value that is no mapping is left for its reader to fault."""
    if not isinstance(node.value, LinedDict):
        return node
    given = {key: value for key, value in node.value.items() if not (_is_null(value) and key in inherited)}
    merged = LinedDict()
    merged |= {key: as_value(value, node.line) for key, value in inherited.items() if key not in given} | given
    merged.lines = dict.fromkeys(merged, node.line) | node.value.lines
    return replace(node, value=merged)


def as_value(data: object, line: int) -> Value:
    """As if it had been written on that line, and read."""
    if isinstance(data, Node):
        return data.value
    if isinstance(data, dict):
        mapping = LinedDict()
        mapping |= {str(key): as_value(value, line) for key, value in data.items()}
        mapping.lines = dict.fromkeys(mapping, line)
        return mapping
    if isinstance(data, list | tuple):
        items = LinedList()
        items += [as_value(item, line) for item in data]
        items.lines = [item.line if isinstance(item, Node) else line for item in data]
        return items
    return str(data)


def _is_null(value: Value) -> bool:
    return isinstance(value, Blank) and bool(value)
