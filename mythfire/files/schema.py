"""Checking a node's shape with pydantic, and wording what is wrong with it for a person."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator, ValidationError, model_validator
from pydantic_core import ErrorDetails

from mythfire.files import limits
from mythfire.files.document import Node
from mythfire.files.faults import FileError
from mythfire.files.parsing import FLAGS, Blank, Value
from mythfire.rules.army import POINTS_STEP
from mythfire.rules.hexes import Hex, parse_hex
from mythfire.rules.words import listed, number, shortened, suggestion

_NUMBER = re.compile(r"[+-]?[0-9]{1,30}(\.[0-9]{1,9}|/[1-9])?|[+-]?\.[0-9]{1,9}")
_NAME = re.compile(r"[^\W\d_]+(-[^\W\d_]+)*")

Choice = TypeVar("Choice", bound=StrEnum)
Item = TypeVar("Item")


class Form(BaseModel):
    """The keys that one mapping may have. A key left blank counts as absent, unless it holds text."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: object) -> object:
        if not isinstance(given, dict):
            return {} if isinstance(given, Blank) else given
        known = cls.model_fields
        tidied: dict[str, object] = {}
        for key, value in given.items():
            if key not in known:
                # The error keeps the value, so this one carries the known keys to it for a hint.
                tidied[key] = known
            elif not isinstance(value, Blank) or (known[key].annotation is str and value):
                tidied[key] = value
        return tidied


Filled = TypeVar("Filled", bound=Form)


def filled(form: type[Filled], node: Node) -> Filled:
    _check_size(node)
    try:
        return form.model_validate(node.value)
    except ValidationError as invalid:
        _blame(node, invalid.errors(include_url=False))
        raise FileError(node.faults) from None


def salvaged(form: type[Filled], node: Node) -> Filled:
    """Like `filled`, but goes on without the faulty keys if it can, so that the other keys' faults are found too."""
    _check_size(node)
    try:
        return form.model_validate(node.value)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)
    _blame(node, errors)
    rest = deepcopy(node.value)
    for error in errors:
        _drop_key(rest, error["loc"])
    with suppress(ValidationError):
        return form.model_validate(rest)
    raise FileError(node.faults)


def _check_size(node: Node) -> None:
    """pydantic cannot be stopped early, and keeps some kilobytes for every fault that it finds."""
    if _size(node.value) - _size(node["orders"].value) > limits.YAML_NODES_BESIDE_ORDERS:
        raise node.error(f"Orders aside, this holds more than the limit of {limits.YAML_NODES_BESIDE_ORDERS:,} values.")


def _size(value: Value) -> int:
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(_size, value.values()))
    return 1 + sum(map(_size, value)) if isinstance(value, list) else 1


def _blame(node: Node, errors: list[ErrorDetails]) -> None:
    for error in errors:
        culprit = node
        for key in error["loc"]:
            culprit = culprit[key]
        culprit.blame(_worded(error))


def _drop_key(value: object, path: Sequence[str | int]) -> None:
    """Removes the innermost key on the way to a fault."""
    if isinstance(value, dict) and path and path[0] in value:
        if isinstance(value[path[0]], dict) and path[1:]:
            _drop_key(value[path[0]], path[1:])
        else:
            del value[path[0]]


def word(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("one value is needed here, not a list or a mapping.")
    return value.strip().lower()


def number_in(low: float, high: float, step: float = 1) -> PlainValidator:
    """Reads 1.5 also as 1,5 and 1½."""

    def read(value: object) -> float:
        text = re.sub(r" ?½", ".5", " ".join(word(value).split())).replace("−", "-")
        # With three digits after it, a comma may as well be a thousands separator.
        text = re.sub(r",(?=[0-9]{1,2}$)", ".", text)
        amount = Fraction(text) if _NUMBER.fullmatch(text) else None
        if amount is None or not low <= amount <= high or amount % Fraction(step):
            kind = {1: "a whole number", 0.5: "a number in halves"}.get(step, f"a multiple of {number(step)}")
            raise ValueError(f"'{shortened(word(value))}' should be {kind} from {low} to {high}.")
        return int(amount) if amount.denominator == 1 else float(amount)

    return PlainValidator(read)


def one_of(choices: type[Choice]) -> PlainValidator:
    def read(value: object) -> Choice:
        by_word = {choice.lower(): choice for choice in choices}
        if (text := word(value)) not in by_word:
            raise ValueError(f"'{shortened(text)}' should be {listed(choices, 'or')}.")
        return by_word[text]

    return PlainValidator(read)


def _flag(value: object) -> bool:
    if (text := word(value)) not in FLAGS:
        raise ValueError(f"'{shortened(text)}' should be true or false.")
    return FLAGS[text]


def _hex(value: object) -> Hex:
    if (place := parse_hex(word(value))) is None:
        raise ValueError(f"'{shortened(word(value))}' is not a hex. A hex is its column and row, such as 1110.")
    return place


def _name(value: object) -> str:
    if not _NAME.fullmatch(text := word(value)) or len(text) > 30:
        raise ValueError(f"'{shortened(text)}' should be a name of up to 30 letters and hyphens.")
    return text


def _as_list(value: object) -> object:
    return [] if isinstance(value, Blank) else [value] if isinstance(value, str) else value


Word = Annotated[str, PlainValidator(word)]
Name = Annotated[str, PlainValidator(_name)]
Flag = Annotated[bool, PlainValidator(_flag)]
HexName = Annotated[Hex, PlainValidator(_hex)]
Points = Annotated[int, number_in(POINTS_STEP, limits.POINTS, POINTS_STEP)]
Several = Annotated[list[Item], BeforeValidator(_as_list)]
"""A list, whose brackets may be left off if it has one item."""
Nested = Any
"""Read by another module, from its own node."""


def _hint_for_key(key: str, known: list[str]) -> str:
    if key.isdigit():
        return " Between braces a comma ends a value: write 1.5, not 1,5."
    return suggestion(key, known) or f" The keys here are {listed(name for name in known if name != 'mythfire')}."


def _worded(error: ErrorDetails) -> str:
    key = shortened(
        next((str(part) for part in reversed(error["loc"]) if isinstance(part, str) and part != "[key]"), "")
    )
    match error["type"]:
        case "missing":
            return f"The key '{key}' is missing."
        case "extra_forbidden":
            return f"Unknown key '{key}'.{_hint_for_key(key, list(error['input']))}"
        case "value_error":
            return f"In '{key}': {error['ctx']['error']}"
        case "list_type":
            return f"'{key}' should be a list, such as [a, b]."
        case "dict_type" | "model_type":
            return (f"'{key}'" if key else "This") + " should be keys with values, such as {key: value}."
        case "string_type":
            return f"'{key}' should hold plain text. Put text that has ': ' or brackets in quotes."
        case "too_long":
            return f"'{key}' has more than the limit of {error['ctx']['max_length']:,} entries."
        case "too_short":
            return f"'{key}' needs at least {error['ctx']['min_length']} entries."
    return f"In '{key}': {error['msg']}."
