"""The odds of attacks, on their targets' counters."""

from collections.abc import Sequence

from mythfire.battle.model.position import Position
from mythfire.common.words import signed
from mythfire.play.assist.attack_proposal import ProposedAttack
from mythfire.play.assist.attack_sharing import contested
from mythfire.ui.board.counters import lay_out_counters
from mythfire.ui.board.odds_badge import draw_odds_badge
from mythfire.ui.board.pen import Pen


def draw_odds(pen: Pen, position: Position, attacks: Sequence[ProposedAttack]) -> None:
    on = {target.id: attack for attack in attacks for target in attack.roll.targets}
    for placed in lay_out_counters(position.forces, pen.camera) if on else ():
        if attack := on.get(placed.unit.id):
            shared = bool(contested(position, attack, attacks))
            draw_odds_badge(pen.ui, placed, signed(attack.roll.column), shared=shared)
