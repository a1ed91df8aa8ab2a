"""The ways to win that a new battle offers, as goals and terms of its set-up."""

from dataclasses import replace

from mythfire.battle.model.board import Board
from mythfire.battle.model.goals import LEADER, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.setup import USUAL_BREAKING, USUAL_LAST_TURN, Setup, last_turn_to_hold, last_turn_to_slay
from mythfire.battle.model.sides import Side
from mythfire.files.formats.muster import Terms, WayToWin
from mythfire.mapgen.center import center_of

_SUITED_LAST_TURNS = {WayToWin.CENTER: last_turn_to_hold, WayToWin.LEADER: last_turn_to_slay}


def to_be_won_by(terms: Terms, setup: Setup) -> Setup:
    suited = _SUITED_LAST_TURNS.get(terms.victory)
    return replace(
        setup,
        goals=_goals(terms, setup.board),
        breaks_at=USUAL_BREAKING if terms.victory is WayToWin.BREAKING else None,
        last_turn=terms.last_turn or (suited(setup.board) if suited else None),
    )


def with_victory(terms: Terms, victory: WayToWin) -> Terms:
    """A last turn that the players set stays, and any other follows the way to win."""
    changed = replace(terms, victory=victory)
    is_usual = terms.last_turn == _usual_last_turn(terms)
    return replace(changed, last_turn=_usual_last_turn(changed)) if is_usual else changed


def with_replacements(terms: Terms, is_on: bool) -> Terms:
    """An army that is forever replaced is seldom destroyed, so the usual way to win is then to break it."""
    usual = {False: WayToWin.DEATH, True: WayToWin.BREAKING}
    victory = usual[is_on] if terms.victory is usual[terms.replacements] else terms.victory
    return replace(terms, replacements=is_on, victory=victory)


def _usual_last_turn(terms: Terms) -> int:
    return USUAL_LAST_TURN if terms.replacements and terms.victory not in _SUITED_LAST_TURNS else 0


def _goals(terms: Terms, board: Board) -> tuple[Goal, ...]:
    if terms.victory is WayToWin.CENTER:
        tenth = (terms.west_points + terms.east_points) / 20
        return (HoldGoal(name="The center", hexes=center_of(board), points=tenth, each_turn=True),)
    if terms.victory is WayToWin.LEADER:
        return tuple(
            SlayGoal(name=f"{side.enemy.label}’s leader", side=side, units=(LEADER,), wins=True) for side in Side
        )
    return ()
