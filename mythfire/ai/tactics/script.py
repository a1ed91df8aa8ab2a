"""A whole turn's plan by rule of thumb: gang up on the best targets, then bring up the rest."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from mythfire.ai.tactics.leanings import Leanings
from mythfire.ai.tactics.outlook import Outlook
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.posting import best_post
from mythfire.ai.tactics.raiding import Raid, reinforced

THRIFT = 0.1
"""The share of its cost that a piece must add to an attack, while other targets may still want it."""


class Temper(NamedTuple):
    """What makes one scripted plan differ from another."""

    wariness: float
    """The weight of a piece's danger if it stood alone."""
    whim: float = 0
    """How far chance may reorder the targets, from 0 to 1."""
    lapses: float = 0
    """The chance that a piece is left out of every attack."""


class Script:
    def __init__(self, outlook: Outlook, temper: Temper, chance: Random, should_stop: Callable[[], bool]) -> None:
        self._outlook, self._leanings = outlook, Leanings(outlook, temper.wariness, chance)
        self._whim, self._chance, self._should_stop = temper.whim, chance, should_stop
        self._idle = dict.fromkeys(sorted(outlook.scene.ours, key=lambda piece: -piece.creature.attack_points))
        self._overlooked = {piece for piece in outlook.movers if temper.lapses and chance.random() < temper.lapses}

    def plan(self) -> Plan:
        return self._bring_up_the_rest(self._attack(Plan.standing_still(self._outlook.scene)))

    def _attack(self, plan: Plan) -> Plan:
        trials = [self._reinforced(Raid(enemy, plan), thrift=0) for enemy in plan.scene.theirs]
        keenness = {raid.target: raid.net * (1 - self._whim * self._chance.random()) for raid in trials if raid.net > 0}
        raids = [Raid(target, plan) for target in sorted(keenness, key=lambda target: -keenness[target])]
        for thrift in (THRIFT, 0):
            for at, raid in enumerate(raids):
                raids[at] = self._reinforced(raid._replace(plan=plan), thrift)
                plan = raids[at].plan
                for strike in raids[at].group:
                    self._idle.pop(strike.piece, None)
        return plan

    def _reinforced(self, raid: Raid, thrift: float) -> Raid:
        at_hand = self._outlook.within_reach(raid.target) - self._overlooked
        if not at_hand or self._should_stop():
            return raid
        return reinforced(raid, (piece for piece in self._idle if piece in at_hand), self._leanings, thrift)

    def _bring_up_the_rest(self, plan: Plan) -> Plan:
        outlook = self._outlook
        waiting = [piece for piece in outlook.movers if piece in self._idle]
        # Riders go last, to see where the mounts go. Leaders go first, and then the foremost, to make room.
        waiting.sort(
            key=lambda piece: (
                bool(outlook.seats(piece)),
                not piece.creature.leads,
                -outlook.progress(piece, plan.posts[piece]) / piece.creature.cost,
            )
        )
        for piece in waiting:
            if self._should_stop():
                break
            del self._idle[piece]
            plan = plan.with_piece(piece, best_post(plan, piece, self._idle, self._leanings))
        return plan
