"""What makes a value's parts as unchangeable as a frozen dataclass makes its fields."""

from typing import Any, NoReturn, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class FrozenDict(dict[_Key, _Value]):
    """Unlike a `MappingProxyType`, it can be sent to another process."""

    __slots__ = ()

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("This mapping cannot be changed.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


def freeze_mappings(value: object, *fields: str) -> None:
    """For a frozen dataclass's `__post_init__`, so that callers may pass plain dicts."""
    for name in fields:
        if not isinstance(mapping := getattr(value, name), FrozenDict):
            object.__setattr__(value, name, FrozenDict(mapping))


class SetOnce:
    """For a value with too much to work out for a dataclass: each attribute can be set only once."""

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, name):
            raise AttributeError(f"A {type(self).__name__}'s {name} cannot be changed.")
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"A {type(self).__name__}'s {name} cannot be removed.")
