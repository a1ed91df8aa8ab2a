"""Values that cannot be changed, and nor can their parts."""

from dataclasses import dataclass, fields
from typing import Any, NoReturn, TypeVar, cast, dataclass_transform

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


@dataclass_transform(frozen_default=True)
def fast_frozen_dataclass(cls: type[_Value]) -> type[_Value]:
    """`dataclass(frozen=True, slots=True)`, for the few values that every order makes.

    The standard `__init__` looks each slot up by name, which slows random play by 7%. This one has them at hand.
    """
    frozen: Any = dataclass(frozen=True, slots=True)(cls)
    names = [field.name for field in fields(frozen)]
    scope = {f"set_{name}": getattr(frozen, name).__set__ for name in names}
    exec(f"def __init__(self, {', '.join(names)}): " + "; ".join(f"set_{n}(self, {n})" for n in names), scope)
    scope["__init__"].__defaults__ = frozen.__init__.__defaults__
    frozen.__init__ = scope["__init__"]
    return cast(type[_Value], frozen)


class FrozenDict(dict[_Key, _Value]):
    """Unlike a `MappingProxyType`, it can be sent to another process."""

    __slots__ = ()

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("This mapping cannot be changed.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


def freeze_mappings(value: object, *names: str) -> None:
    """For a frozen dataclass's `__post_init__`, so that callers may pass plain dicts."""
    for name in names:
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
