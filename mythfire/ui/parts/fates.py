"""A forecast in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from mythfire.battle.model.rolls import Harm, Roll, SpecialRule
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.forecast import PossibleResult, Trapped, UnitResult
from mythfire.battle.text.chronicle import harm_words, names_of
from mythfire.common.words import listed

_TWISTS = {SpecialRule.SAFE: "unharmed", SpecialRule.STEADFAST: "unmoved", SpecialRule.FEAR: "driven back by terror"}


def percent(chance: Fraction | float) -> str:
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def victim(roll: Roll) -> str:
    """Whom a roll is against, as told to the attacker."""
    return f"{'your own' if roll.targets[0].side is roll.attackers[0].side else 'the'} {names_of(roll.targets)}"


def purpose(roll: Roll) -> str:
    return f"{'Fire' if roll.is_extra else 'Attack'} on {victim(roll)}"


def headline(prospect: PossibleResult, roll: Roll) -> str:
    groups: dict[tuple[Harm, Trapped], list[Unit]] = {}
    for fate in prospect.unit_results:
        groups.setdefault((fate.harm, fate.trapped), []).append(fate.unit)
    parts = [
        f"{_who(units, roll)} {_suffering(harm, trapped, len(units))}" for (harm, trapped), units in groups.items()
    ]
    text = "; ".join(parts) or "No result"
    return text[0].upper() + text[1:]


def small_print(prospect: PossibleResult) -> str:
    return ". ".join([*_twists(prospect), *_partners(prospect.unit_results)])


def rule_behind(prospect: PossibleResult, roll: Roll) -> str:
    """The one that best explains why it comes to this."""
    if any(fate.trapped is not Trapped.NO for fate in prospect.unit_results):
        return "R4"
    if prospect.special_rules:
        return prospect.special_rules[0][2].value
    if roll.is_extra:
        return "S3"
    return "R2" if any(not fate.dies for fate in prospect.unit_results) else "C7"


def favors(prospect: PossibleResult, side: Side) -> bool | None:
    """None if nothing happens."""
    return prospect.unit_results[0].unit.side is not side if prospect.unit_results else None


def chance_to_destroy(prospects: Sequence[PossibleResult], side: Side) -> Fraction:
    """That some unit of `side` dies."""
    fatal = (each for each in prospects if any(fate.dies and fate.unit.side is side for fate in each.unit_results))
    return sum((each.chance for each in fatal), Fraction())


def _who(units: list[Unit], roll: Roll) -> str:
    """Says whose they are where a name alone could mean either side."""
    attacking = roll.attackers[0].side
    if roll.is_extra and units[0].side is attacking:
        return f"your own {names_of(units)}"
    if {unit.name for unit in roll.attackers} & {unit.name for unit in roll.targets}:
        return f"{'your' if units[0].side is attacking else 'their'} {names_of(units)}"
    return names_of(units)


def _suffering(harm: Harm, trapped: Trapped, count: int) -> str:
    words = harm_words(harm, count)
    return {Trapped.NO: words, Trapped.MAYBE: f"{words}, may be trapped", Trapped.YES: f"trapped and {words}"}[trapped]


def _twists(prospect: PossibleResult) -> Iterator[str]:
    for twist, words in _TWISTS.items():
        found = [(face, unit) for face, unit, each in prospect.special_rules if each is twist]
        if found:
            faces = tuple(dict.fromkeys(face for face, _ in found))
            when = "" if faces == prospect.faces else f"On {listed(map(str, faces), 'or')}: "
            yield f"{when}{names_of(dict.fromkeys(unit for _, unit in found))} {words}"


def _partners(fates: Sequence[UnitResult]) -> Iterator[str]:
    struck = {fate.unit.id for fate in fates}
    for fate in fates:
        unit = fate.unit
        whose = "Its" if len(fates) == 1 else f"The {unit.name}'s"
        if unit.rider and unit.rider not in struck:
            yield f"{whose} rider {'is set down' if fate.dies else 'goes too'}"
        elif unit.mount and unit.mount not in struck and not fate.dies:
            yield f"{whose} mount goes too"
