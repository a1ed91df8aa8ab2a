"""Why a hint is worth following, in a sentence. Each is a fact of the position, checked by the rules."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import chain

from mythfire.ai.army import needs
from mythfire.ai.battle.players import Agent
from mythfire.ai.battle.retreats import drawbacks
from mythfire.battle.model.orders import Attack, Buy, Enter, Exit, Move, Order, Rally, Retreat
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.rolls import OPEN_AIR, Roll
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import combat, leadership, movement
from mythfire.battle.rules.forecast import chance_to_destroy, forecast, outright_chance
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.battle.rules.turn import in_combat
from mythfire.battle.text.unit_names import names_of
from mythfire.common.words import counted, exact_percent, signed
from mythfire.geometry.hexes import Hex, distance
from mythfire.play.assist.attack_proposal import ProposedAttack, weighed
from mythfire.play.assist.attack_sharing import shared_attacks
from mythfire.play.assist.goal_reasons import reason_for_goals, reason_to_enter, reason_to_exit, stake_in
from mythfire.play.assist.outlook import EnemyReach, attacks_by

_FOR_ENDING = {
    Phase.MOVEMENT: "No move that is left would better your position.",
    Phase.COMBAT: "No attack that is left would gain more than it risks.",
    Phase.REPLACEMENT: "The points are better saved until they buy a leader and someone to follow it.",
}


def reason_for(position: Position, order: Order, adviser: Agent) -> str:
    """`adviser` has just suggested the order, so it has the rest of its plan at hand."""
    match order:
        case Move():
            return _PlannedMove(position, position.forces[order.unit], _moves_made(position, adviser)).reason()
        case Attack():
            return _reason_to_attack(position, order)
        case Retreat(_, to):
            return _reason_to_retreat(position, to)
        case Rally():
            return f"It is out of command, and a rally costs nothing: {exact_percent(leadership.RALLY_CHANCE)} succeed."
        case Buy():
            return _reason_to_buy(position, order)
        case Enter():
            return reason_to_enter(position, order)
        case Exit():
            return reason_to_exit(position, order)
    return _FOR_ENDING[position.phase]


def _moves_made(position: Position, adviser: Agent) -> Position:
    while isinstance(order := adviser.decide(position), Move):
        position = movement.move(position, position.forces[order.unit], order.to, order.flying).position
    return position


class _PlannedMove:
    """One unit's move, judged when the whole plan has been carried out."""

    def __init__(self, before: Position, unit: Unit, after: Position) -> None:
        self._before, self._unit, self._after, self._moved = before, unit, after, after.forces[unit.id]
        others = after.forces.without(self._moved)
        self._without = after._replace(forces=others)
        as_it_was = [unit, before.forces[unit.rider]] if unit.rider else [unit._replace(mount=None)]
        self._stayed = after._replace(forces=others.changed(*as_it_was))
        self._danger = _danger_to(after, unit.id)

    def reason(self) -> str:
        """The weightiest that is true. Odds are those of the whole plan, and say so."""
        for_goals = reason_for_goals(self._before, self._unit, self._moved)
        reason = next(
            chain(self._for_attack(), for_goals, self._for_command(), self._for_safety(), self._for_position())
        )
        others_move = len(self._after.done.moved - self._before.done.moved) > 1
        counts_on_them = others_move and any(sign in reason for sign in "%+−")
        return f"Once the others have moved too, {reason[0].lower()}{reason[1:]}" if counts_on_them else reason

    def _for_attack(self) -> Iterator[str]:
        moved, attacks = self._moved, shared_attacks(in_combat(self._after))
        for attack in attacks:
            if any(each.id in (moved.id, moved.rider) for each in attack.roll.attackers):
                partners = [each for each in attack.roll.attackers if each.id != moved.id]
                company = f" with the {names_of(partners)}" if partners else ""
                yield f"From there it can attack the {names_of(attack.roll.targets)}{company}, {_chances(attack)}."
        for attack in attacks:
            if weighed(in_combat(self._without), attack.parts, attack.roll.targets).kill_chance < attack.kill_chance:
                yield f"There it cuts off the retreat of the {names_of(attack.roll.targets)}, {_chances(attack)}."

    def _for_command(self) -> Iterator[str]:
        forces, stayed = self._after.forces, self._stayed.forces
        if self._moved.mount:
            mount = forces[self._moved.mount].creature
            yield f"The {mount.name} can then carry it, up to {counted(max(mount.walk, mount.fly), 'hex')} a turn."
        led = [each for each in forces.of(self._unit.side) if leadership.in_command(forces, each)]
        saved = [each for each in led if not leadership.in_command(stayed, stayed.get(each.id) or each)]
        if saved == [self._moved]:
            yield "It will be in command there, and would not be if it stayed."
        elif saved:
            yield f"From there it keeps the {names_of(saved)} in command."

    def _for_safety(self) -> Iterator[str]:
        then, now = _chance(_danger_to(self._stayed, self._unit.id)), _chance(self._danger)
        if now < then:
            there = f"that falls to {exact_percent(now)}" if now else "it has none"
            yield f"The enemy has {exact_percent(then)} to destroy it if it stays; there, {there}."

    def _for_position(self) -> Iterator[str]:
        unit, moved, after = self._unit, self._moved, self._after
        if not (enemies := [each.hex for each in after.forces.of(unit.side.enemy)]):
            yield "It goes to meet the enemy's arrivals."
        gap = _gap(moved.hex, enemies)
        risk = f"whose best attack on it is at {signed(self._danger.column)}" if self._danger else "out of their reach"
        if gap < _gap(unit.hex, enemies):
            yield f"It closes to {counted(gap, 'hex')} from the enemy, {risk}."
        for attack in attacks_by(after, moved):
            yield f"From there it could attack the {names_of(attack.roll.targets)}, {_chances(attack)}."
        here, there = (OPEN_AIR if each.flying else after.board.terrain[each.hex] for each in (unit, moved))
        if there.shift < here.shift:
            yield f"There it defends {counted(here.shift - there.shift, 'column')} better than where it stands."
        for other in after.forces.at(unit.hex):
            if other.hex != self._before.forces[other.id].hex and other.flying == unit.flying:
                yield f"It makes room for the {other.name}."
        yield f"It takes up a post {counted(gap, 'hex')} from the enemy, {risk}."


def _danger_to(position: Position, unit_id: str) -> Roll | None:
    return EnemyReach(position).best_attack_on(position.forces[unit_id])


def _chance(roll: Roll | None) -> Fraction:
    return outright_chance(roll) if roll else Fraction()


def _gap(place: Hex, others: list[Hex]) -> int:
    return min(distance(place, other) for other in others)


def _chances(attack: ProposedAttack) -> str:
    return f"at {signed(attack.roll.column)}, with {attack.chances_in_words}"


def _reason_to_attack(position: Position, order: Attack) -> str:
    checked = combat.check_attack(position, replace(order, prayer=None))
    if isinstance(checked, Refusal):
        return checked.reason
    main, targets = checked.rolls[0], checked.rolls[0].targets
    results, *burns = forecast(position, checked.rolls)
    kill, loss = (chance_to_destroy(results, side) for side in (position.side.enemy, position.side))
    prize = counted(sum(target.creature.cost for target in targets), "point")
    stake = stake_in(position, targets)
    if order.prayer:
        return f"The prayer makes sure of a kill worth {prize}, where the die gives {exact_percent(kill)}.{stake}"
    gain = f"{exact_percent(kill)} to destroy {prize if len(targets) == 1 else 'at least one of them'}"
    gain = gain if kill else "no chance to destroy, but may drive the enemy back"
    if loss:
        risk = f"{exact_percent(loss)} to lose an attacker"
    elif any(chance_to_destroy(each, position.side) for each in burns):
        risk = "the fire may burn one of yours"
    else:
        risk = "the table cannot destroy an attacker"
    return f"At {signed(main.column)} it has {gain}, and {risk}.{stake}"


def _reason_to_retreat(position: Position, to: Hex) -> str:
    chosen = drawbacks(position, to)
    others = [drawbacks(position, place) for place in retreat_paths(position, position.pending[0])]
    reasons = (
        "It stays in command there.",
        "Fewer enemies stand beside that hex.",
        f"The {position.board.terrain[to].name} hex is the best of them to defend.",
        "It is nearest to its friends there.",
    )
    # The weightiest matter in which it beats a hex that was as good until then.
    beats = (
        at for at in range(len(reasons)) for other in others if other[:at] == chosen[:at] and other[at] > chosen[at]
    )
    return next((reasons[at] for at in beats), "No other hex is any better.")


def _reason_to_buy(position: Position, order: Buy) -> str:
    creature = position.setup.tables.creatures[order.kind]
    if needs.air_strength(creature) and position.forces.held(position.side.enemy, flying=True):
        return "The enemy has fliers, and it can hit them."
    if needs.leads_anyone(creature):
        return "A leader on your edge lets the next arrivals move at once."
    return "It can move at once from there, and no such hex of your edge is nearer to the enemy."
