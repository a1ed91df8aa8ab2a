"""A battle in which to try a map or an army at once, without setting its terms."""

from mythfire.battle.model.board import Board
from mythfire.battle.model.setup import DEFAULT_POINTS, Setup
from mythfire.battle.model.tables import Tables
from mythfire.battle.rules.armies import Army
from mythfire.files.formats.muster import Terms
from mythfire.play.muster.fields import FieldChoices, points_for, tiles_for


def battle_on(board: Board, tables: Tables) -> Setup:
    points = points_for(len(board.map.tiles)) or DEFAULT_POINTS
    return FieldChoices(tables).setup(Terms(west_points=points, east_points=points), board)


def battle_for(army: Army, tables: Tables, field_seed: int) -> Setup:
    """On a generated field, against as many points."""
    fields, points = FieldChoices(tables), army.points
    terms = Terms(west_points=points, east_points=points, tiles=tiles_for(points), field_seed=field_seed)
    return fields.setup(terms, fields.board(terms))
