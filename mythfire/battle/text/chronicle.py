"""What happened, in plain words."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from mythfire.battle.model.events import (
    Bought,
    Destroyed,
    Ended,
    Entered,
    Event,
    Exited,
    GoalScored,
    GoalTaken,
    Moved,
    Note,
    PhaseBegan,
    Rallied,
    Retreated,
    Rolled,
    SetDown,
)
from mythfire.battle.model.goals import HoldGoal, SlayGoal
from mythfire.battle.model.orders import Retreat
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.rolls import CombatEffect, Harm, SpecialRule
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.movement import route_to, speed_of, stopped_by
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.text.outcome_words import outcome_reason, outcome_words
from mythfire.battle.text.unit_names import UnitNames, names_of
from mythfire.common.words import counted, listed, signed
from mythfire.geometry.hexes import hex_name

PHASE_VERBS = {Phase.MOVEMENT: "moves", Phase.COMBAT: "fights", Phase.REPLACEMENT: "buys"}
_SPECIAL_RULE_WORDS = {
    SpecialRule.SAFE: "out of harm's way",
    SpecialRule.STEADFAST: "unmoved",
    SpecialRule.FEAR: "in terror",
}


class SideText(NamedTuple):
    """Words that belong to a side, and can be shown in its color."""

    text: str
    side: Side

    def __str__(self) -> str:
        return self.text


Phrase = tuple[str | SideText, ...]


class ChronicleEntry(NamedTuple):
    event: Event | Note
    headline: Phrase
    detail: str = ""

    @property
    def units(self) -> tuple[Unit, ...]:
        """Those that it is about, as they were at the time."""
        match self.event:
            case Rolled(roll):
                return *roll.attackers, *roll.targets
            case Moved(_, unit) | Rallied(unit) | Destroyed(unit) | Retreated(unit) | SetDown(unit):
                return (unit,)
            case Bought(unit) | Entered(unit) | Exited(unit):
                return (unit,)
        return ()

    def __str__(self) -> str:
        headline = "".join(map(str, self.headline))
        return f"{headline}. {self.detail}" if self.detail else f"{headline}."


def entries(before: Position, played: PlayedOrder, names: UnitNames | None = None) -> list[ChronicleEntry]:
    """One for each event. With the `names` of a later position, a unit has one name throughout."""
    names = names or UnitNames(played.position.all_units())
    return [ChronicleEntry(event, *_worded(event, before, played, names)) for event in played.events]


def opening_words(setup: Setup) -> str:
    first = setup.name_of(setup.first or Side.WEST)
    return f"The die shows {setup.first_roll}, so {first} goes first." if setup.first_roll else f"{first} goes first."


def result_of(event: Rolled, attack: Sequence[Event]) -> str:
    """What became of each unit, by the events of the whole attack so far. It may not be what the table says."""
    effects = event.roll.effects(event.face)
    groups: dict[tuple[Harm, str], list[Unit]] = {}
    for effect in sorted(effects, key=lambda effect: -effect.harm):
        groups.setdefault(_final_harm(effect, attack), []).append(effect.unit)
    parts = [
        " ".join(filter(None, [names_of(units), harm_words(harm, len(units)), why]))
        for (harm, why), units in groups.items()
    ]
    roll = event.roll
    names_clash = effects and {unit.name for unit in roll.attackers} & {unit.name for unit in roll.targets}
    whose = f"{effects[0].unit.side.label}'s " if names_clash else ""
    return whose + "; ".join(parts) or "No result"


def _final_harm(effect: CombatEffect, attack: Sequence[Event]) -> tuple[Harm, str]:
    """A retreat can be blocked (R4), or overruled by a worse result for the unit (R1) or its partner (R3)."""
    for event in attack if Harm.NONE < effect.harm < Harm.DESTROYED else ():
        match event:
            case Destroyed(unit, trapped) if unit.id == effect.unit.id:
                return Harm.DESTROYED, "in a trap" if trapped else "by another roll"
            case Retreated(unit, path) if effect.unit.id in (unit.id, unit.rider) and len(path) - 1 > effect.harm:
                return Harm(len(path) - 1), "by another result"
    return effect.harm, _SPECIAL_RULE_WORDS[effect.special_rule] if effect.special_rule else ""


def attack_events(steps: Sequence[PlayedOrder], at: int) -> list[Event]:
    """Those of the order at that place, and of the retreats that were chosen after it."""
    events = list(steps[at].events)
    while (at := at + 1) < len(steps) and isinstance(steps[at].order, Retreat):
        events += steps[at].events
    return events


def harm_words(harm: Harm, units: int) -> str:
    if harm is Harm.DESTROYED:
        return "destroyed"
    return f"retreat{'s' * (units == 1)} {harm.value}" if harm else ""


def _who(names: UnitNames, *units: Unit) -> SideText:
    return SideText(names.of_group(units), units[0].side)


def _worded(event: Event, before: Position, played: PlayedOrder, names: UnitNames) -> tuple[Phrase, str]:
    who = partial(_who, names)
    match event:
        case Moved():
            return _moved(event, before, names)
        case Rallied(unit, face, prayed, succeeded):
            cause = f"The gods grant a {face}." if prayed else f"Rolled {face}."
            return (who(unit), " rallies" if succeeded else " fails to rally"), cause
        case Rolled():
            return _rolled(event, names)
        case Destroyed(unit):
            return (who(unit), " is destroyed"), _cause_of_death(event, played.events, names)
        case Retreated(unit, path):
            return (who(unit), f" retreats to {hex_name(path[-1])}"), "Its rider goes with it." if unit.rider else ""
        case SetDown(unit, to):
            return (who(unit), f" is set down at {hex_name(to)}"), "Its mount is gone."
        case Bought(unit) | Entered(unit):
            price = f"Bought for {counted(unit.creature.cost, 'point')}." * isinstance(event, Bought)
            return (who(unit), f" arrives at {hex_name(unit.hex)}"), price
        case Exited(unit):
            return (who(unit), f" leaves the board at {hex_name(unit.hex)}"), ""
        case GoalTaken() | GoalScored():
            return _goal(event, before.setup)
        case PhaseBegan(turn, phase, side):
            return (f"Turn {turn}: ", SideText(played.position.setup.name_of(side), side), f" {PHASE_VERBS[phase]}"), ""
        case Ended(outcome):
            return (outcome_words(played.position, outcome),), outcome_reason(played.position, outcome)


def _goal(event: GoalTaken | GoalScored, setup: Setup) -> tuple[Phrase, str]:
    goal, who = event.goal, SideText(setup.name_of(event.side), event.side)
    if isinstance(event, GoalTaken):
        return (who, f" takes “{goal.name}”"), ""
    if isinstance(goal, HoldGoal):
        verb = "holds"
    else:
        verb = "meets the goal" if isinstance(goal, SlayGoal) or goal.units else "gets away by"
    return (who, f" {verb} “{goal.name}”"), "" if goal.wins else f"It scores {counted(event.points, 'point')}."


def _moved(event: Moved, position: Position, names: UnitNames) -> tuple[Phrase, str]:
    before, after = event.before, event.after
    who, where = _who(names, after), hex_name(after.hex)
    if after.mount:
        action = f" mounts {names.of(position.forces[after.mount])} at {where}"
    elif before.hex == after.hex:
        return (who, f" {'takes off' if after.flying else 'lands'} at {where}"), ""
    else:
        action = f" {'dismounts' if before.mount else 'flies' if after.flying else 'moves'} to {where}"
    return (who, action), " ".join(_notes_on_move(position, before, after))


def _notes_on_move(position: Position, before: Unit, after: Unit) -> Iterator[str]:
    if before.flying != after.flying:
        yield "Takes off." if after.flying else "Lands first."
    cost, speed = route_to(position, before, after.hex, after.flying).cost, speed_of(before, after.flying)
    if stopped_by(position, after, after.hex, after.flying):
        yield "Stops in a zone of control."
    else:
        yield f"{cost} of {speed} moves." if cost <= speed else "One step takes its whole move."


def _rolled(event: Rolled, names: UnitNames) -> tuple[Phrase, str]:
    roll = event.roll
    verb = "'s fire reaches " if roll.is_extra else " attacks " if len(roll.attackers) == 1 else " attack "
    if not event.thrown:
        dice = f"the gods grant a {event.face}"
    elif len(event.thrown) == 1:
        dice = f"rolled {event.face}"
    else:
        dice = f"rolled {listed(map(str, event.thrown))}, kept {event.face}"
    if event.die != event.face:
        dice += f" ({event.die} with cover)"
    ground = f"in the {roll.shifted_by.name}, " * bool(roll.shifted_by.shift)
    results = _results_short_of_death(event, names)
    detail = f"{results} {roll.attack} against {roll.defense} {ground}at {signed(roll.column)}, {dice}.".lstrip()
    return (_who(names, *roll.attackers), verb, _who(names, *roll.targets)), detail


def _results_short_of_death(event: Rolled, names: UnitNames) -> str:
    """A death has an entry of its own. Nor is it told what comes of a retreat, which may hang on a later die."""
    if not (effects := event.roll.effects(event.face)):
        return "No result."
    groups: dict[str, list[Unit]] = {}
    for unit, harm, _, rule in sorted(effects, key=lambda effect: -effect.harm):
        if harm is not Harm.DESTROYED:
            words = f" must retreat {counted(harm.value, 'hex')}" if harm else ""
            groups.setdefault(f"{words} {_SPECIAL_RULE_WORDS[rule]}" if rule else words, []).append(unit)
    return "; ".join(names.of_group(units) + words for words, units in groups.items()) + "." * bool(groups)


def _cause_of_death(death: Destroyed, attack: Sequence[Event], names: UnitNames) -> str:
    """Nothing for the target of an attack, whose roll says it all."""
    if death.trapped:
        return "It had nowhere to go."
    for event in attack:
        if isinstance(event, Rolled) and any(
            effect.unit.id == death.unit.id and effect.harm is Harm.DESTROYED
            for effect in event.roll.effects(event.face)
        ):
            if any(unit.id == death.unit.id for unit in event.roll.attackers):
                return "It fell in its own attack."
            return f"Burned by {names.of_group(event.roll.attackers)}." if event.roll.is_extra else ""
    return ""
