"""What a creature can do, worded from the tables in use."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mythfire.battle.model.tables import Creature, Size, Tables, Trait, Weapon
from mythfire.common.words import counted, listed, number, with_article


class Ability(NamedTuple):
    title: str
    text: str
    rule: str
    gist: str = ""
    """A few words, where the text is long or does not stand alone."""


_TRAITS = {
    Trait.HERO: Ability(
        "Favored",
        "Has the better of two dice, and lets its side call on the gods.",
        "S1",
        "Best of two dice; may pray.",
    ),
    Trait.SELF_DIRECTED: Ability("Independent", "Needs no leader.", "L1"),
    Trait.FIGHTS_MOUNTED: Ability("Rider", "Attacks from the saddle.", "C1", "Fights mounted."),
    Trait.WAX_WINGS: Ability(
        "Wax wings", "Aloft it leads only fliers. Once landed, it never flies again.", "M2", "Lands for good."
    ),
    Trait.STEADFAST: Ability("Stubborn", "Ignores a retreat of 1.", "S6"),
}


def attack_label(creature: Creature) -> str:
    """As on a counter: 3A, 3A×5 or 2A·3·1."""
    labels = [
        number(weapon.strength) + "A" * weapon.air + f"×{weapon.count}" * (weapon.count > 1)
        for weapon in creature.attacks
    ]
    return "·".join(labels) or "–"


def speed_label(creature: Creature) -> str:
    return f"{creature.walk or '–'}/{creature.fly}" if creature.fly else str(creature.walk)


def range_label(creature: Creature) -> str:
    near, far = max((weapon.range for weapon in creature.attacks), key=lambda reach: reach[1], default=(1, 1))
    return str(far) if near == 1 else f"{near}–{far}"


def abilities(creature: Creature) -> list[Ability]:
    """The most telling first."""
    found = [ability for trait, ability in _TRAITS.items() if trait in creature.traits]
    if len(creature.attacks) > 1:
        heads = listed([f"{weapon.name} {number(weapon.strength)}" for weapon in creature.attacks])
        found.append(
            Ability(
                "Many attacks",
                f"{heads.capitalize()}, each at a different hex.",
                "S4",
                f"{len(creature.attacks)} attacks, each at another hex.",
            )
        )
    for weapon in creature.attacks:
        found += [*_strengths(weapon), *_limits(creature, weapon)]
    if creature.leads:
        found.append(Ability("Leader", f"Leads within {counted(creature.leads, 'hex')}.", "L1"))
    if creature.carries:
        riders = listed([with_article(kind.title()) for kind in creature.carries], "or")
        found.append(Ability("Mount", f"Carries {riders}.", "M6", "Carries a rider." * (len(creature.carries) > 1)))
    if not creature.walk:
        found.append(Ability("Aloft", "Never lands.", "M2"))
    if names := [weapon.name for weapon in creature.attacks if weapon.air]:
        found.append(
            Ability(
                "Air attack", f"Its {listed(names)} hits fliers." if names[0] else "Hits fliers.", "C2", "Hits fliers."
            )
        )
    return found


def distinctions(creature: Creature, tables: Tables) -> list[str]:
    """What it does better than every other creature."""
    measures: dict[str, Callable[[Creature], float]] = {
        "The strongest attack.": lambda each: max(
            (weapon.strength * weapon.most_against(size) for weapon in each.attacks for size in Size), default=0
        ),
        "The best defense.": lambda each: each.defense,
        "The fastest runner.": lambda each: each.walk,
        "The fastest flier.": lambda each: each.fly,
    }
    others = [each for each in tables.creatures.values() if each != creature]
    return [words for words, measure in measures.items() if all(measure(creature) > measure(each) for each in others)]


def _strengths(weapon: Weapon) -> Iterator[Ability]:
    if weapon.fire:
        burns = f"Its {weapon.name} burns" if weapon.name else "Burns"
        behind = f", then friend or foe in the next at strength {weapon.beyond}" if weapon.beyond else ""
        yield Ability(
            "Fire",
            f"{burns} every enemy in the hex{behind}.",
            "S3",
            f"Fire burns the hex{' and the next' * bool(behind)}.",
        )
    if weapon.count > 1:
        most = listed([f"{weapon.most_against(size)} on a {size}" for size in Size])
        yield Ability(
            f"{weapon.count} heads", f"Up to {most} foe.", "S5", f"{weapon.count} heads to share among its foes."
        )
    if weapon.range[1] > 1:
        near, far = weapon.range
        reach = f"up to {far} hexes" if near == 1 else f"{near} to {far} hexes, never closer"
        yield Ability("Ranged", f"Reaches {reach}.", "C2", "Shoots." * (near == 1))
    if weapon.fear:
        yield Ability("Terror", "Drives man-types back a hex more, but not Heroes.", "S7")


def _limits(creature: Creature, weapon: Weapon) -> Iterator[Ability]:
    if weapon.strength * weapon.count < 1:
        yield Ability("Weak", "Attacks only with a partner.", "C4")
    if creature.fly and not weapon.from_air:
        yield Ability("Lands to fight", "Cannot attack from the air.", "C1", "Must land to attack.")
    if spared := [size for size in Size if size not in weapon.sizes]:
        yield Ability("Talons", f"Cannot take a {listed(spared, 'or')} foe.", "C2")
    if weapon.spares:
        yield Ability("Loyal", f"Never attacks {listed([with_article(k.title()) for k in weapon.spares], 'or')}.", "C2")
