"""The next order of a combat phase. The attacks are shared out afresh after every roll."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from mythfire.ai.tactics.assault import Assault
from mythfire.ai.tactics.judgment import Judgment
from mythfire.ai.tactics.offense import Offense
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.scene import Scene
from mythfire.rules.dice import FACES
from mythfire.rules.options import attack_order
from mythfire.rules.orders import Attack, Prayer
from mythfire.rules.position import Position
from mythfire.rules.rolls import rolls_of
from mythfire.rules.tables import Result
from mythfire.rules.targeting import Blow


class Choice(NamedTuple):
    order: Attack
    gain: float


def best_attack(position: Position, judgment: Judgment) -> Choice | None:
    scene = Scene(position, judgment)
    offense, plan = Offense(scene), Plan.standing_still(scene)
    attacks = offense.attacks(plan)
    if not attacks:
        return None
    prayed_for, surplus = offense.prayer(plan, attacks)
    assault = prayed_for or max(attacks, key=lambda each: each.gain(plan))
    blows, targets = _blows(assault), [target.unit for target in assault.targets]
    order = attack_order(blows, targets)
    if prayed_for:
        roll = rolls_of(position, blows, targets)[0]
        order = replace(order, prayer=Prayer(max(face for face in FACES if roll.result(face) is Result.DX)))
    return Choice(order, assault.gain(plan) + surplus)


def _blows(assault: Assault) -> list[Blow]:
    return [Blow(strike.unit, strike.weapon, heads) for strike, heads in Counter(assault.group).items()]
