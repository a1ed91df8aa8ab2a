"""Nothing that an order gives back can be changed, however deep inside it lies."""

import pickle
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum

import pytest

from mythfire.battle.model.board import Board
from mythfire.battle.model.units import Forces
from mythfire.common.bounded_cache import BoundedCache
from mythfire.geometry.bitboards import BitGrid
from tests.battle.skirmish import skirmish


def attributes_of(value):
    if is_dataclass(value):
        return [field.name for field in fields(value)]
    if isinstance(value, Board | BitGrid | Forces):
        public = (name for name in dir(value) if not name.startswith("_"))
        return [name for name in public if not callable(getattr(value, name))]
    return getattr(value, "_fields", ())


def check_frozen(value, seen):
    if id(value) in seen or isinstance(value, str | int | float | Enum | BoundedCache | None):
        return
    seen[id(value)] = value
    parts = []
    for name in attributes_of(value):
        parts.append(getattr(value, name))
        with pytest.raises(AttributeError):
            setattr(value, name, None)
    if isinstance(value, Mapping):
        parts += value.values()
        with pytest.raises(TypeError):
            value["key"] = None
    elif isinstance(value, tuple | frozenset):
        parts += value
    else:
        assert parts or is_dataclass(value), f"A {type(value).__name__} can be changed"
    for part in parts:
        check_frozen(part, seen)


def test_no_part_of_a_step_can_be_changed():
    seen = {}
    for step in (step for seed in range(3) for step in skirmish(seed).steps):
        check_frozen(step, seen)
    kinds = {type(value).__name__ for value in seen.values()}
    assert kinds >= {
        "Move",
        "Attack",
        "Rally",
        "Rolled",
        "Roll",
        "Forces",
        "Tables",
        "Weapon",
        "Map",
        "Tile",
        "BitGrid",
    }


def test_a_step_can_be_sent_to_another_process():
    for step in skirmish(0).steps[:20]:
        assert pickle.loads(pickle.dumps(step)) == step
