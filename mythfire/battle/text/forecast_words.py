"""A forecast in words."""

from collections.abc import Iterator, Sequence

from mythfire.battle.model.rolls import Harm, Roll, SpecialRule
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.forecast import PossibleResult, Trapped, UnitResult, chance_to_destroy
from mythfire.battle.rules.odds import shifted
from mythfire.battle.text.chronicle import harm_words
from mythfire.battle.text.unit_names import names_of
from mythfire.common.words import counted, exact_percent, listed, signed

_SPECIAL_RULE_WORDS = {
    SpecialRule.SAFE: "unharmed",
    SpecialRule.STEADFAST: "unmoved",
    SpecialRule.FEAR: "driven back by terror",
}


def roll_target_words(roll: Roll) -> str:
    """Whom a roll is against, as told to the attacker."""
    return f"{'your own' if roll.targets[0].side is roll.attackers[0].side else 'the'} {names_of(roll.targets)}"


def roll_purpose(roll: Roll) -> str:
    return f"{'Fire' if roll.is_extra else 'Attack'} on {roll_target_words(roll)}"


def odds_in_words(roll: Roll) -> str:
    """C6: how the strengths come to the column."""
    attack, defense, odds, ground = roll.attack, roll.defense, roll.odds, roll.shifted_by
    greater, lesser = max(attack, defense), min(attack, defense)
    if attack == defense:
        why = "there is no 0, and a tie favors the defender"
    else:
        stronger = "attack" if attack > defense else "defense"
        times = f"{abs(odds)} times as strong" if abs(odds) > 2 else "twice as strong"
        why = f"the {stronger} is " + (
            "stronger, but not twice as strong" if abs(odds) == 1 else "at least " * bool(greater % lesser) + times
        )
    words = f"{attack} against {defense} is {signed(odds)}: {why}."
    if ground.shift:
        way = f"{counted(abs(ground.shift), 'column')} {'left' if ground.shift < 0 else 'right'}"
        words += f" Defending in the {ground.name} shifts that {way}."
    if shifted(odds, ground.shift) != roll.column:
        words += f" The table ends at {signed(roll.column)}."
    return words


def result_headline(result: PossibleResult, roll: Roll) -> str:
    groups: dict[tuple[Harm, Trapped], list[Unit]] = {}
    for unit_result in result.unit_results:
        groups.setdefault((unit_result.harm, unit_result.trapped), []).append(unit_result.unit)
    parts = [
        f"{_who(units, roll)} {_harm_phrase(harm, trapped, len(units))}" for (harm, trapped), units in groups.items()
    ]
    text = "; ".join(parts) or "No result"
    return text[0].upper() + text[1:]


def result_details(result: PossibleResult) -> str:
    return ". ".join([*_special_rules(result), *_partners(result.unit_results)])


def rule_behind(result: PossibleResult, roll: Roll) -> str:
    """The one that best explains why it comes to this."""
    if any(unit_result.trapped is not Trapped.NO for unit_result in result.unit_results):
        return "R4"
    if result.special_rules:
        return result.special_rules[0][2].value
    if roll.is_extra:
        return "S3"
    return "R2" if any(not unit_result.dies for unit_result in result.unit_results) else "C7"


def chance_words(results: Sequence[PossibleResult], side: Side) -> str:
    """That some unit of `side` dies. A retreat that may be blocked would add to it."""
    may_add = any(
        each.trapped is Trapped.MAYBE and each.unit.side is side for result in results for each in result.unit_results
    )
    return exact_percent(chance_to_destroy(results, side)) + " or more" * may_add


def favors(result: PossibleResult, side: Side) -> bool | None:
    """None if nothing happens."""
    return result.unit_results[0].unit.side is not side if result.unit_results else None


def _who(units: list[Unit], roll: Roll) -> str:
    """Says whose they are where a name alone could mean either side."""
    attacking = roll.attackers[0].side
    if roll.is_extra and units[0].side is attacking:
        return f"your own {names_of(units)}"
    if {unit.name for unit in roll.attackers} & {unit.name for unit in roll.targets}:
        return f"{'your' if units[0].side is attacking else 'their'} {names_of(units)}"
    return names_of(units)


def _harm_phrase(harm: Harm, trapped: Trapped, count: int) -> str:
    words = harm_words(harm, count)
    return {Trapped.NO: words, Trapped.MAYBE: f"{words}, may be trapped", Trapped.YES: f"trapped and {words}"}[trapped]


def _special_rules(result: PossibleResult) -> Iterator[str]:
    for special_rule, words in _SPECIAL_RULE_WORDS.items():
        found = [(face, unit) for face, unit, each in result.special_rules if each is special_rule]
        if found:
            faces = tuple(dict.fromkeys(face for face, _ in found))
            when = "" if faces == result.faces else f"On {listed(map(str, faces), 'or')}: "
            yield f"{when}{names_of(dict.fromkeys(unit for _, unit in found))} {words}"


def _partners(unit_results: Sequence[UnitResult]) -> Iterator[str]:
    struck = {unit_result.unit.id for unit_result in unit_results}
    for unit_result in unit_results:
        unit = unit_result.unit
        whose = "Its" if len(unit_results) == 1 else f"The {unit.name}'s"
        if unit.rider and unit.rider not in struck:
            yield f"{whose} rider {'is set down' if unit_result.dies else 'goes too'}"
        elif unit.mount and unit.mount not in struck and not unit_result.dies:
            yield f"{whose} mount goes too"
