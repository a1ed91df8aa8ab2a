"""How a creature differs between two sets of tables, and how the sets do."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.text.abilities import abilities, attack_label, range_label, speed_label
from mythfire.common.words import listed, number

_NUMBERS: dict[str, Callable[[Creature], str]] = {
    "attack": attack_label,
    "defense": lambda creature: str(creature.defense),
    "speed": speed_label,
    "range": range_label,
    "size": lambda creature: creature.size,
}
_MOST_NAMED = 4
_TOLD_BY_NUMBERS = ("Ranged", "Leader", "Many attacks")


@lru_cache(maxsize=8)
def tables_changes(was: Tables, now: Tables) -> str:
    """As in 'New: Gorgon. Changed: Ogre and the combat table.' Empty if they are the same."""
    old, new = was.creatures, now.creatures
    groups = {
        "New": _named([new[kind] for kind in new if kind not in old]),
        "Changed": _named([each for kind, each in new.items() if old.get(kind, each) != each])
        + ["the combat table"] * (was.combat != now.combat)
        + ["the terrain"] * (was.terrain != now.terrain),
        "Removed": _named([old[kind] for kind in old if kind not in new]),
    }
    return " ".join(f"{label}: {listed(names)}." for label, names in groups.items() if names)


def _named(creatures: list[Creature]) -> list[str]:
    return [each.name for each in creatures] if len(creatures) <= _MOST_NAMED else [f"{len(creatures)} creatures"]


def creature_changes(was: Creature, now: Creature) -> str:
    """As in 'cost 5 (was 9), defense 2 (was 1), gains Air attack'. Empty if it is the same."""
    changes = [
        f"{name} {label(now)} (was {label(was)})" for name, label in _NUMBERS.items() if label(now) != label(was)
    ]
    if was.leads and now.leads and was.leads != now.leads:
        changes.append(f"leads within {now.leads} (was {was.leads})")
    had, has = ({each.title: each.text for each in abilities(creature)} for creature in (was, now))
    for verb, these, those in ("gains", has, had), ("loses", had, has):
        if titles := [title for title in these if title not in those]:
            changes.append(f"{verb} {listed(titles)}")
    reworded = [title for title in has if had.get(title, has[title]) != has[title] and title not in _TOLD_BY_NUMBERS]
    changes += [f"{title} has changed" for title in reworded]
    if not changes and replace(was, cost=now.cost).without_looks() != now.without_looks():
        changes.append("its finer rules have changed")
    cost = [f"cost {number(now.cost)} (was {number(was.cost)})"] if now.cost != was.cost else []
    return ", ".join([*cost, *changes])
