"""Names that tell one Goblin from another."""

from collections import Counter
from collections.abc import Iterable, Sequence

from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.common.words import listed, plural, shortened

_MOST_KINDS_NAMED = 5


def names_of(units: Iterable[Unit]) -> str:
    """As in "Hero and 2 Men"."""
    counts = Counter(unit.name for unit in units)
    if len(counts) > _MOST_KINDS_NAMED:
        return f"{counts.total()} units"
    return listed([name if count == 1 else f"{count} {plural(name)}" for name, count in counts.items()])


def own_name(unit: Unit) -> str:
    """Its identity, if that is a name such as a general has, and not a numbered id."""
    words = unit.identity.replace("-", " ")
    return shortened(words.title()) if words.replace(" ", "").isalpha() else ""


def unit_name(position: Position, unit: Unit) -> str:
    """As in "Goblin 2" if its side has ever had several, and else as in "Hydra"."""
    kind = unit.creature.kind
    return UnitNames([each for each in position.all_units() if each.creature.kind == kind]).of(unit)


class UnitNames:
    """A unit's number is that of its id, so it never changes, no enemy shares it, and it agrees with the orders."""

    def __init__(self, units: Sequence[Unit]) -> None:
        """`units` are all of the battle's, also those off the board."""
        self._fielded = {(unit.side, unit.id) for unit in units}
        self._counts = Counter((unit.side, unit.creature.kind) for unit in units)

    def kinds_renamed_since(self, other: "UnitNames") -> set[str]:
        """Those of which a side has come to have one, or several, or no longer has."""
        both = self._counts.keys() | other._counts.keys()
        return {key[1] for key in both if min(2, self._counts[key]) != min(2, other._counts[key])}

    def of(self, unit: Unit) -> str:
        return f"{unit.name} {number}" if (number := self._number(unit)) else own_name(unit) or unit.name

    def of_group(self, units: Sequence[Unit]) -> str:
        """Of one side, as in "Goblins 1 and 3". The side is named if a bare name could mean an enemy too."""
        first, numbers = units[0], [self._number(unit) for unit in units]
        if len(units) > 1 and all(numbers) and all(unit.name == first.name for unit in units):
            return f"{plural(first.name)} {listed(sorted(numbers, key=lambda number: (len(number), number)))}"
        bare = [unit for unit, number in zip(units, numbers, strict=True) if not (number or own_name(unit))]
        is_unclear = any(self._counts[unit.side.enemy, unit.creature.kind] for unit in bare)
        return f"{first.side.label}'s " * is_unclear + listed(map(self.of, units))

    def in_a_sentence(self, units: Sequence[Unit]) -> str:
        """As in "the Ogre and Man 2", but "Goblin 3"."""
        return "the " * (not (self._number(units[0]) or own_name(units[0]))) + listed(map(self.of, units))

    def _number(self, unit: Unit) -> str:
        kind = unit.creature.kind
        is_one_of_several = self._counts[unit.side, kind] > 1 and (unit.side, unit.id) in self._fielded
        return unit.id.removeprefix(kind) if is_one_of_several and not own_name(unit) else ""
