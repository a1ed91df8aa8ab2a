"""Checking a node's shape with pydantic, and wording what is wrong with it for a person."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from fractions import Fraction
from typing import Annotated, Any, ClassVar, NamedTuple, TypeVar, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationError, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from mythfire.battle.rules.armies import POINTS_STEP
from mythfire.common import limits
from mythfire.common.words import listed, number, plain_dashes, shortened, suggestion
from mythfire.files.errors import FileError
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.parsing import FLAGS, Bare, Blank, Value
from mythfire.geometry.hexes import Hex, parse_hex

_NUMBER = re.compile(r"[+-]?[0-9]{1,30}(\.[0-9]{1,9}|/[1-9][0-9]{0,2})?|[+-]?\.[0-9]{1,9}")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([, '’][0-9]{3})+")
_MAY_BE_GROUPED = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_NAME = re.compile(r"[^\W\d_]+(-[^\W\d_]+)*")

Choice = TypeVar("Choice", bound=str)
Item = TypeVar("Item")


class Form(BaseModel):
    """The keys that one mapping may have. One that holds `~` or `null` counts as absent, unless it holds text."""

    model_config = ConfigDict(extra="forbid", frozen=True)
    never_blank: ClassVar[tuple[str, ...]] = ()
    """Keys whose absence means something that a blank does not suggest."""
    counted_apart: ClassVar[tuple[str, ...]] = ("orders",)
    """Keys that have limits of their own."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: object) -> object:
        if not isinstance(given, dict):
            return {} if isinstance(given, Blank) else given
        known = {field.alias or key: field for key, field in cls.model_fields.items()}
        lists = {key for key, field in known.items() if get_origin(field.annotation) is list}
        tidied: dict[str, object] = {}
        for key, value in _rejoined(given, lists.__contains__, lambda key: key not in known).items():
            if key not in known:
                # The error keeps the value, so this one carries a hint to it.
                tidied[key] = _Unknown(list(known), is_cut_off=isinstance(value, Bare) and bool(tidied))
            elif not isinstance(value, Blank) or (known[key].annotation is str and value):
                tidied[key] = value
            elif isinstance(value, Bare) and known[key].annotation is bool:
                tidied[key] = "true"
            elif isinstance(value, Bare) or (not value and (key in cls.never_blank or _needs_value(known[key]))):
                tidied[key] = _NO_VALUE
        return tidied


class _Unknown(NamedTuple):
    known: list[str]
    is_cut_off: bool


_NO_VALUE = object()
"""No field takes this, so the key is faulted."""


def _needs_value(field: FieldInfo) -> bool:
    """A blank is as good as an absent key only if that too stands for nothing."""
    return not (isinstance(field.default, Form) or field.default in (None, "", [], {})) or field.annotation is Any


def _rejoined(
    given: dict[str, object], is_list: Callable[[str], bool], is_item: Callable[[str], bool]
) -> dict[str, object]:
    """Reads `{units: hero 0910, man 0911}`, where YAML sees a second key, as one list."""
    joined: dict[str, object] = {}
    items: dict[str, list[str]] = {}
    last = None
    for key, value in given.items():
        if last and isinstance(value, Bare) and is_item(key):
            items.setdefault(last, [str(joined[last])]).append(key)
        else:
            joined[key] = value
            last = key if is_list(key) and isinstance(value, str) and value else None
    return joined | {key: ", ".join(parts) for key, parts in items.items()}


_Validated = TypeVar("_Validated", bound=Form)


def validated(form: type[_Validated], node: Node) -> _Validated:
    _check_size(form, node)
    try:
        return form.model_validate(node.value)
    except ValidationError as invalid:
        _add_faults(node, invalid.errors(include_url=False))
        raise FileError(node.faults) from None


def validated_in_part(form: type[_Validated], node: Node) -> _Validated:
    """Like `filled`, but goes on without the faulty keys if it can, so that the other keys' faults are found too."""
    _check_size(form, node)
    try:
        return form.model_validate(node.value)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)
    _add_faults(node, errors)
    rest = deepcopy(node.value)
    for error in errors:
        _drop_key(rest, error["loc"])
    with suppress(ValidationError):
        return form.model_validate(rest)
    raise FileError(node.faults)


def _check_size(form: type[Form], node: Node) -> None:
    """pydantic cannot be stopped early, and keeps some kilobytes for every fault that it finds."""
    if _size(node.value) - sum(_size(node[key].value) for key in form.counted_apart) > limits.YAML_NODES_BESIDE_ORDERS:
        raise node.error(f"Orders aside, this holds more than the limit of {limits.YAML_NODES_BESIDE_ORDERS:,} values.")


def _size(value: Value) -> int:
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(_size, value.values()))
    # Text with commas may be a list without its brackets.
    return 1 + (sum(map(_size, value)) if isinstance(value, list) else value.count(","))


def _add_faults(node: Node, errors: list[ErrorDetails]) -> None:
    for error in errors:
        culprit = node
        for key in error["loc"]:
            culprit = culprit[key]
        culprit.add_fault(_worded(error))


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


def _amount(value: object) -> Fraction | None:
    """Reads 1.5 also as 1,5, 1½ and 3/2."""
    text = plain_dashes(re.sub(r" ?½", ".5", " ".join(word(value).split())))
    # With three digits after it, a comma may as well be a thousands separator.
    text = re.sub(r",(?=[0-9]{1,2}$)", ".", text)
    return Fraction(text) if _NUMBER.fullmatch(text) else None


def number_in(low: float, high: float, step: float = 1) -> PlainValidator:
    return PlainValidator(lambda value: _number(value, low, high, step))


def _number(value: object, low: float, high: float, step: float = 1) -> float:
    amount = _amount(value)
    if amount is None or not low <= amount <= high or amount % Fraction(str(step)):
        kind = {1: "a whole number", 0.5: "a number in halves"}.get(step, f"a multiple of {number(step)}")
        raise ValueError(f"'{shortened(word(value))}' should be {kind} from {low} to {high}.")
    return int(amount) if amount.denominator == 1 else float(amount)


def sum_up_to(high: int) -> PlainValidator:
    """A whole number that may be large enough to be written as 6,000 or 6 000."""

    def read(value: object) -> float:
        text = word(value)
        if _MAY_BE_GROUPED.fullmatch(text):
            raise ValueError(f"'{text}' should be a whole number. If it is {text.replace('.', '')}, leave out the dot.")
        return _number(re.sub("[^0-9]", "", text) if _GROUPED.fullmatch(text) else text, 0, high)

    return PlainValidator(read)


def fraction_in(low: int, high: int) -> PlainValidator:
    """Exact, so that 0.1 is a tenth. It may be given in percent."""

    def read(value: object) -> Fraction:
        percent = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,6})?) ?%", word(value))
        amount = Fraction(percent[1]) / 100 if percent else _amount(value)
        if amount is None or not low <= amount <= high:
            raise ValueError(f"'{shortened(word(value))}' should be a number from {low} to {high}, such as 0.5 or 2/3.")
        return amount

    return PlainValidator(read)


def one_of(choices: Iterable[Choice]) -> PlainValidator:
    def read(value: object) -> Choice:
        by_word = {choice.lower(): choice for choice in choices}
        if (text := plain_dashes(word(value))) not in by_word:
            raise ValueError(f"'{shortened(text)}' should be {listed(choices, 'or')}.")
        return by_word[text]

    return PlainValidator(read)


def _flag(value: object) -> bool:
    if (text := word(value)) not in FLAGS:
        raise ValueError(f"'{shortened(text)}' should be true or false.")
    return FLAGS[text]


def _hex(value: object) -> Hex:
    if (place := parse_hex(word(value))) is None:
        hint = "Put commas between hexes." if " " in word(value) else "A hex is its column and row, such as 1110."
        raise ValueError(f"'{shortened(word(value))}' is not a hex. {hint}")
    return place


def is_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and len(text) <= 30


def _name(value: object) -> str:
    if not is_name(text := word(value)):
        raise ValueError(f"'{shortened(text)}' should be a name of up to 30 letters and hyphens.")
    return text


def _as_list(value: object) -> object:
    if not isinstance(value, str):
        return value
    # What is past the longest list allowed need not be split to be refused.
    items = [] if isinstance(value, Blank) else value.rstrip(", ").split(",", limits.ORDERS)
    return [item.strip() for item in items]


def _as_chains(value: object) -> object:
    """A single road needs only one pair of brackets."""
    items = _as_list(value)
    if not isinstance(items, list):
        return items
    is_one = items and all(isinstance(item, str) and "," not in item for item in items)
    return [items] if is_one else [_as_list(item) for item in items]


def _as_groups(value: object) -> object:
    """Reads `{woods: 1109, 1209}`. A hex ends in a digit, and no terrain does."""
    return _rejoined(value, bool, lambda key: key[-1:].isdigit()) if isinstance(value, dict) else value


def _as_lists(value: object) -> object:
    """Reads `{sparta: man, ogre}`."""
    return _rejoined(value, bool, bool) if isinstance(value, dict) else value


def _given(value: object) -> object:
    if value is _NO_VALUE:
        raise ValueError
    return value


Word = Annotated[str, PlainValidator(word)]
Name = Annotated[str, PlainValidator(_name)]
Author = Annotated[str, Field(max_length=limits.AUTHOR)]
Flag = Annotated[bool, PlainValidator(_flag)]
HexName = Annotated[Hex, PlainValidator(_hex)]
Points = Annotated[int, number_in(POINTS_STEP, limits.POINTS, POINTS_STEP)]
Several = Annotated[list[Item], BeforeValidator(_as_list)]
"""A list, whose brackets may be left off."""
Entries = Annotated[list[Item], BeforeValidator(lambda value: [value] if isinstance(value, dict) else value)]
"""A list of mappings. A lone one needs no dash."""
Chains = Annotated[list[Item], BeforeValidator(_as_chains)]
"""A list of roads or rivers."""
Groups = Annotated[dict[Word, Several[Item]], BeforeValidator(_as_groups)]
"""Each terrain's hexes."""
Lists = Annotated[dict[Word, Item], BeforeValidator(_as_lists)]
"""Names, each with a list."""
Nested = Annotated[Any, BeforeValidator(_given)]
"""Read by another module, from its own node."""


def _unknown_key(key: str, unknown: _Unknown) -> str:
    hint = suggestion(key, unknown.known)
    if unknown.is_cut_off and key.isdigit():
        hint = " Between braces a comma ends a value: write 1.5, not 1,5."
    elif unknown.is_cut_off and not hint:
        hint = " Between braces a comma ends a value, so put text that has one in quotes."
    keys = listed(name for name in unknown.known if name != "mythfire")
    return f"Unknown key '{key}'.{hint or f' The keys here are {keys}.'}"


def _worded(error: ErrorDetails) -> str:
    key = shortened(
        next((str(part) for part in reversed(error["loc"]) if isinstance(part, str) and part != "[key]"), "")
    )
    if error["input"] is _NO_VALUE:
        return f"'{key}' has no value. Give it one after a colon, or remove the key."
    match error["type"]:
        case "missing":
            return f"The key '{key}' is missing."
        case "extra_forbidden":
            return _unknown_key(key, error["input"])
        case "value_error":
            return f"In '{key}': {error['ctx']['error']}"
        case "list_type":
            return f"'{key}' should be a list, such as [a, b]."
        case "dict_type" | "model_type" if isinstance(error["input"], str) and ":" in error["input"]:
            return f"In '{key}': a key needs a space after its colon, as in 'hero: 1'."
        case "dict_type" | "model_type":
            return (f"'{key}'" if key else "This") + " should be keys with values, such as {key: value}."
        case "string_type":
            return f"'{key}' should hold plain text. Put text that has ': ' or brackets in quotes."
        case "too_long":
            return f"'{key}' has more than the limit of {error['ctx']['max_length']:,} entries."
        case "string_too_long":
            return f"'{key}' is longer than the limit of {error['ctx']['max_length']} characters."
        case "too_short":
            return f"'{key}' needs at least {error['ctx']['min_length']} entries."
    return f"In '{key}': {error['msg']}."
