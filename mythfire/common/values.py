"""The small values that every order makes."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

_Class = TypeVar("_Class")


@dataclass_transform(frozen_default=True)
def value(cls: type[_Class]) -> type[_Class]:
    """A dataclass that mypy keeps frozen. One that Python keeps frozen takes three times as long to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
