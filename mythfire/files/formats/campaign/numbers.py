"""A theatre's `numbers`. Its keys follow from the fields of `Numbers`, and it gives only what differs."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import Field, create_model

from mythfire.campaign.model.numbers import Numbers, Positive
from mythfire.common import limits
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Flag, Form, Name, Several, fraction_in, number_in, one_of, sum_up_to, validated
from mythfire.files.yaml.writing import Data, Inline

LARGEST = 1_000_000
Amount = Annotated[int, sum_up_to(LARGEST)]
Ratio = Annotated[Fraction, fraction_in(0, 100)]

_LONGEST_SCALE = 30
_MOST_DICE = 10
"""Of one works. The order that ends a council holds the dice of them all."""
_PLAIN: dict[object, object] = {
    int: Amount,
    Positive: Annotated[int, number_in(1, 1000)],
    Fraction: Ratio,
    bool: Flag,
    str: Name,
}
_RISING = ("sway_steps", "garrison_steps", "garrison_years", "stability_years", "investment_steps", "rates")
_MOST = {"most_units": limits.WAR_UNITS, "rebel_soldiers": 100, "most_orders": 30, "stake_fades_by": 1}


def read_numbers(node: Node) -> Numbers:
    numbers: Numbers = _merged(Numbers(), validated(_form(Numbers), node))
    for key in _RISING:
        if any(lower >= higher for lower, higher in pairwise(getattr(numbers, key))):
            node[key].add_fault(f"Each of '{key}' should be greater than the one before.")
    for key, most in _MOST.items():
        if getattr(numbers, key) > most:
            node[key].add_fault(f"'{key}' is past the limit of {most}.")
    for works, dice in numbers.works_dice.items():
        if len(dice) > _MOST_DICE:
            node["works_dice"][works].add_fault(f"'{works}' has more than the limit of {_MOST_DICE} dice.")
    if not numbers.rates:
        node["rates"].add_fault("'rates' needs at least one rate.")
    if numbers.starting_will > numbers.most_will:
        node["starting_will"].add_fault("'starting_will' is more than 'most_will'.")
    pairs = ("sway_counts", "sway_steps", 1), ("investment_returns", "investment_steps", 1), ("resentments", "rates", 0)
    for key, other, more in pairs:
        if len(getattr(numbers, key)) != (needed := len(getattr(numbers, other)) + more):
            node[key].add_fault(f"'{key}' needs {needed} entries, to go with '{other}'.")
    return numbers


def numbers_data(numbers: Numbers) -> Data:
    """All of them, so that a save does not hang on any default."""
    data = {field.name: plain(getattr(numbers, field.name)) for field in fields(numbers)}
    return data | {"vocations": dict(data["vocations"])}


def plain(value: object) -> Any:
    """As YAML can write it, and `number_in` read it back."""
    if is_dataclass(value):
        return Inline({field.name: plain(getattr(value, field.name)) for field in fields(value)})
    if isinstance(value, Mapping):
        return Inline({str(key): plain(each) for key, each in value.items()})
    if isinstance(value, tuple):
        return tuple(map(plain, value))
    if isinstance(value, Fraction | float):
        exact = Fraction(str(value))
        if 10**9 % exact.denominator:
            return str(exact)
        digits = format(Decimal(exact.numerator) / exact.denominator, "f")
        # A float that would be written with an exponent stays text.
        return int(exact) if exact.denominator == 1 else float(digits) if repr(float(digits)) == digits else digits
    return str(value) if isinstance(value, str) else value


@cache
def _form(values: type) -> type[Form]:
    keys: dict[str, Any] = {
        key: (_annotation(kind) | None, None) for key, kind in get_type_hints(values, include_extras=True).items()
    }
    form: type[Form] = create_model(f"{values.__name__}Form", __base__=Form, **keys)
    form.never_blank = tuple(keys)
    return form


def _annotation(kind: Any) -> Any:
    if get_origin(kind) is tuple:
        return Annotated[Several[_annotation(get_args(kind)[0])], Field(max_length=_LONGEST_SCALE)]  # type: ignore[misc]
    if get_origin(kind) is Mapping:
        key, value = get_args(kind)
        return dict[Annotated[key, one_of(key)], _annotation(value)]  # type: ignore[misc,valid-type]
    return _PLAIN.get(kind) or _form(kind)


def _merged(usual: Any, given: Any) -> Any:
    if isinstance(given, Form):
        return replace(usual, **{key: _merged(getattr(usual, key), each) for key, each in given if each is not None})
    if isinstance(given, dict):
        return {**usual, **{key: _merged(usual[key], each) for key, each in given.items()}}
    return tuple(given) if isinstance(given, list) else given
