"""Each piece's chance of dying by one roll, outright or for want of a retreat.

The answers are exactly those of the rules' `forecast`, which is too slow to ask about every plan. So what does not
depend on the plan is worked out once, and the rest is a few sums on bitboards. A property test holds the two equal.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from mythfire.ai.battle.combat_odds import ResultChances
from mythfire.ai.battle.situation import Piece, Plan, RetreatEnds, Situation
from mythfire.battle.model.rolls import Harm, harm_to_attacker, harm_to_target, nearest_hexes
from mythfire.battle.model.tables import Creature, Result
from mythfire.battle.model.units import Unit
from mythfire.geometry.bitboards import Mask, single_hexes
from mythfire.geometry.hexes import Hex

Deaths = Mapping[Piece, float]
Fighters = Mapping[Piece, Unit]
"""Each as it stands when the die is rolled, in the order that they would retreat."""

_AGAINST_ATTACKERS = frozenset([Result.AX, Result.AR2, Result.AR1])
_nearest_hexes = lru_cache(maxsize=256)(nearest_hexes)


class _ForcedRetreat(NamedTuple):
    """Of a piece, or of a rider and its mount."""

    unit: Unit
    struck: list[Piece]
    """Those that die if there is no way out."""
    ends: RetreatEnds


_Room = tuple[bool, Mask, Mask]
"""A retreat's layer, its start, and where it could end if no friend were in the way."""


class Casualties:
    def __init__(
        self,
        situation: Situation,
        chances: ResultChances,
        attackers: Fighters,
        at_risk: Fighters,
        targets: Fighters,
        *,
        fear: bool,
    ) -> None:
        """`at_risk` are the attackers that are not safe (C8)."""
        self._situation = situation
        self._outright: dict[Piece, float] = {}
        self._retreats: list[tuple[float, list[_ForcedRetreat]]] = []
        self._in_play: Mask = 0
        """The hexes that some retreat could cross or end in."""
        self._known: dict[tuple[Mask, Mask], Deaths | None] = {}
        for result, chance in chances.items():
            hit, foes = (at_risk, targets) if result in _AGAINST_ATTACKERS else (targets, attackers)
            steps: dict[Piece, int] = {}
            for piece in hit:
                if (harm := steps_back(piece.creature, result, fear)) is None:
                    self._outright[piece] = chance
                elif harm:
                    steps[piece] = harm
            if steps:
                self._add_retreats(chance, steps, hit, tuple([foe.hex for foe in foes.values()]))

    def deaths(self, plan: Plan) -> Deaths | None:
        """None where a trapped mount's rider could come down in another's way. Only the rules can then tell."""
        key = plan.ground & self._in_play, plan.air & self._in_play
        if key not in self._known:
            self._known[key] = self._deaths(plan)
        return self._known[key]

    def _add_retreats(self, chance: float, steps: Mapping[Piece, int], units: Fighters, foes: tuple[Hex, ...]) -> None:
        """R3: a pair goes once, by its longer retreat."""
        retreats: dict[tuple[Hex, bool], _ForcedRetreat] = {}
        for piece, length in steps.items():
            unit = units[piece]
            pair = retreats.get(spot := (unit.hex, unit.flying))
            length = max(length, steps[pair.struck[0]]) if pair else length
            ends, hexes = self._situation.retreat_ends(unit.hex, unit.flying, _nearest_hexes(unit.hex, foes), length)
            self._in_play |= hexes
            retreats[spot] = _ForcedRetreat(unit, [*pair.struck, piece] if pair else [piece], ends)
        self._retreats.append((chance, list(retreats.values())))

    def _deaths(self, plan: Plan) -> Deaths | None:
        found = self._outright
        for chance, retreats in self._retreats:
            if (trapped := self._trapped(retreats, plan)) is None:
                return None
            for piece in trapped:
                found = {**found, piece: found.get(piece, 0) + chance}
        return found

    def _trapped(self, retreats: list[_ForcedRetreat], plan: Plan) -> list[Piece] | None:
        """Those that have no way out, whatever those before them choose (R1, R4)."""
        situation = self._situation
        friends, enemies = (plan.ground, plan.air), situation.enemy_layers
        if retreats[0].unit.side is not situation.position.side:
            friends, enemies = enemies, friends
        trapped: list[Piece] = []
        earlier: list[_Room] = []
        claimed = stranded = 0
        for unit, struck, ends_by_first_step in retreats:
            flying, ends = unit.flying, 0
            for first_step, beyond in ends_by_first_step:
                if not first_step & enemies[flying]:
                    ends |= beyond
            ends &= ~(enemies[0] | enemies[1])
            room = flying, situation.bit[unit.hex], ends
            free = ends & ~friends[flying]
            # Each of those before it takes one way out at most: among its own ends, or anywhere if its rider falls.
            if (free & ~claimed).bit_count() <= stranded and free.bit_count() <= len(earlier):
                if stranded and ends:
                    return None
                if not (earlier and _can_get_away([*_in_its_way(room, earlier), room], friends[flying])):
                    trapped += struck
                stranded += bool(unit.mount or unit.creature.carries)
            earlier.append(room)
            claimed |= ends
        return trapped


def _in_its_way(room: _Room, earlier: list[_Room]) -> list[_Room]:
    """Those that could take or clear a hex that it needs, or that one of those needs."""
    (layer, _, needed), found = room, []
    for flying, start, ends in reversed(earlier):
        if flying == layer and (start | ends) & needed:
            found.append((flying, start, ends))
            needed |= ends
    return found[::-1]


def _can_get_away(rooms: Sequence[_Room], friends: Mask) -> bool:
    """Whether the last can, after some choice by each of the others. One that is trapped leaves its hex empty."""
    (_, start, ends), *later = rooms
    free = ends & ~friends
    if not later:
        return free != 0
    return any(_can_get_away(later, friends & ~start | end) for end in single_hexes(free) or [0])


@lru_cache(maxsize=1024)
def steps_back(creature: Creature, result: Result, fear: bool) -> int | None:
    """None if it is destroyed."""
    is_attacker = result in _AGAINST_ATTACKERS
    harm, _ = harm_to_attacker(creature, result) if is_attacker else harm_to_target(creature, result, fear=fear)
    return None if harm is Harm.DESTROYED else int(harm)
