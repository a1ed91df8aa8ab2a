"""The scenario: its briefing, terms and goals, where the armies start, and a track for its turns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from mythfire.battle.model.goals import Goal, HoldGoal, SlayGoal
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.replacements import income
from mythfire.battle.text.goal_words import breaking_words, goal_terms, scoring_words
from mythfire.battle.text.unit_names import UnitNames
from mythfire.common.words import counted, listed, plural, shortened
from mythfire.geometry.hexes import Hex, hex_name
from mythfire.printing import styles
from mythfire.printing.counters import COUNTER_SIZE, Marker, UnitCounter, side_token
from mythfire.printing.field import PrintedField, goal_emblem, goal_letter
from mythfire.printing.flow import Flow, TableColumn
from mythfire.printing.pdf import NO_BREAK
from mythfire.printing.styles import CENTERED, GRAY, RULE, SIDE_INK

_GOAL_COLUMNS = (TableColumn("", 12), TableColumn("", 32, styles.STRONG), TableColumn("", 138, styles.BODY.sized(9)))
_ARMY_COLUMNS = (TableColumn("", 8), TableColumn("", 23, styles.STRONG.sized(8.6)), TableColumn("", 55))
_UNITS_IN_A_ROW = 40
_TURNS_IN_A_ROW = 12
_TURNS_UNLESS_SAID = 24
_SCORE_LINE = 6.5


def print_battle(flow: Flow, field: PrintedField) -> None:
    setup = field.setup
    flow.new_page("The battle", flow.title)
    flow.begin_part("The battle: set-up and goals" if setup.goals else "The battle: set-up")
    flow.paragraph(setup.briefing, styles.BODY.sized(10))
    flow.heading("Terms")
    flow.paragraph(" ".join(f"{sentence}." for sentence in _terms(setup)))
    if setup.goals:
        _print_goals(flow, setup)
    flow.skip(2)
    flow.make_room(40)
    with flow.in_columns(2):
        _print_army(flow, field, Side.WEST)
        flow.next_column()
        _print_army(flow, field, Side.EAST)
    _print_turn_track(flow, setup)


def side_title(setup: Setup, side: Side) -> str:
    name = shortened(setup.name_of(side), 60)
    return name if name == side.label else f"{side.label}: {name}"


def _terms(setup: Setup) -> Iterator[str]:
    first = setup.first
    yield f"{setup.name_of(first)} goes first" if first else "Once both have set up, a die says who goes first (A4)"
    if setup.goals:
        yield f"{scoring_words(setup)} (G1)"
    else:
        last = f"after turn {setup.last_turn}, or " if setup.last_turn else ""
        yield "Destroy the other army to win"
        yield (
            f"Failing that, the battle ends {last}after {counted(setup.quiet_limit, 'turn')} in a row with no unit"
            " destroyed, and the side that has lost fewer points wins (V3)"
        )
    if setup.breaks_at:
        yield f"{breaking_words(setup.breaks_at)} (G6)"
    if setup.replacements:
        opening = Position.opening(setup)
        gains = listed(f"{setup.name_of(side)} gains {counted(income(opening, side), 'point')}" for side in Side)
        yield f"Replacements are bought: each turn {gains} (P1)"
    else:
        yield "There are no replacements"


def _print_goals(flow: Flow, setup: Setup) -> None:
    flow.heading("Goals")
    rows = (("", goal.name, _goal_words(setup, goal)) for goal in setup.goals)
    for at, (picture, *_) in enumerate(flow.table(_GOAL_COLUMNS, rows, 9.5)):
        Marker(goal_emblem(setup.goals[at]), "", letter=goal_letter(at)).draw(flow.pdf, picture.center + 0.8j, 11)


def _goal_words(setup: Setup, goal: Goal) -> str:
    words = f"{goal_terms(setup, goal)}."
    if isinstance(goal, SlayGoal):
        return f"{words} (G3)"
    words += f" It lies at {_hexes(goal.hexes)}." if goal.hexes else ""
    if isinstance(goal, HoldGoal):
        return f"{words} {setup.name_of(goal.held_by) if goal.held_by else 'Nobody'} holds it at the start. (G2)"
    return f"{words} (G4)"


def _hexes(hexes: Iterable[Hex], last: str = "and") -> str:
    return listed(map(hex_name, sorted(hexes)), last)


def _print_army(flow: Flow, field: PrintedField, side: Side) -> None:
    setup = field.setup
    units = [unit for unit in setup.units if unit.side is side]
    points = cost_of(unit.creature for unit in units) if units else setup.players[side].points
    flow.heading(side_title(setup, side), SIDE_INK[side])
    if units:
        flow.paragraph(f"{counted(len(units), 'unit')}, {counted(points, 'point')}, on these hexes:", styles.NOTE, 0.5)
        places = {unit.id: _place(setup, field.names, unit) for unit in units}
        _print_units(flow, side, units, places)
    else:
        flow.paragraph(
            f"Buy an army of up to {counted(points, 'point')}, with no more fliers than others (A1, A2). In secret,"
            f" write down a hex in {side.label}'s zone for each unit, then set both armies up together (A3)."
        )
    for arrival in sorted(setup.arrivals, key=lambda each: each.turn):
        if arrival.side is side and arrival.units:
            where = _hexes(arrival.at, "or") if arrival.at else f"{side.label}'s edge"
            flow.make_room(14)
            flow.paragraph(f"From turn {arrival.turn}, at {where} (G5):", styles.NOTE, 0.5)
            _print_units(flow, side, arrival.units, {unit.id: _numbered(field.names, unit) for unit in arrival.units})


def _numbered(names: UnitNames, unit: Unit) -> str:
    """What tells it from the others of its kind, as in "#2"."""
    own = names.of(unit).removeprefix(unit.name).strip()
    return f"#{own}" if own.isdecimal() else own


def _place(setup: Setup, names: UnitNames, unit: Unit) -> str:
    how = f"on {names.in_a_sentence([setup.units_by_id[unit.mount]])}" if unit.mount else "flying" * unit.flying
    which = _numbered(names, unit)
    words = " ".join(filter(None, [which and f"{which} at", hex_name(unit.hex), how]))
    return words.replace(" ", NO_BREAK)


def _print_units(flow: Flow, side: Side, units: Iterable[Unit], notes: dict[str, str]) -> None:
    kinds: dict[Creature, list[str]] = defaultdict(list)
    for unit in units:
        kinds[unit.creature].append(notes[unit.id])
    rows = [
        (
            creature,
            f"{len(each)} {plural(creature.name)}" if len(each) > 1 else creature.name,
            each[start:][:_UNITS_IN_A_ROW],
        )
        for creature, each in kinds.items()
        for start in range(0, len(each), _UNITS_IN_A_ROW)
    ]
    cells = flow.table(_ARMY_COLUMNS, (("", name, ", ".join(filter(None, each))) for _, name, each in rows), 7.2)
    for (picture, *_), (creature, _, _) in zip(cells, rows, strict=True):
        UnitCounter(creature, side).draw(flow.pdf, picture.center + 0.45j, 7.5)


def _print_turn_track(flow: Flow, setup: Setup) -> None:
    """A box for the turn marker, and under it a line for each side's points."""
    pdf, height = flow.pdf, COUNTER_SIZE + 0.5 + 2 * _SCORE_LINE
    flow.heading("Turns and score", room_below=height + 5)
    # It is not worth another page.
    rows = max(1, int((flow.rest.height - 5) // (height + 2.5)))
    turns = min(setup.last_turn or _TURNS_UNLESS_SAID, rows * _TURNS_IN_A_ROW)
    goals = ", plus what its goals have brought" * bool(setup.goals)
    again = f" After turn {turns}, go round again." * (turns != setup.last_turn)
    flow.paragraph(f"Pencil in each side's score: the cost of the enemy's fallen{goals}.{again}", styles.NOTE, 1)
    for start in range(1, turns + 1, _TURNS_IN_A_ROW):
        names, *boxes = flow.take(height, 2.5).split([1.3] + [1] * _TURNS_IN_A_ROW)
        lines = [names.bottom - 2 * _SCORE_LINE, names.bottom - _SCORE_LINE]
        pdf.text("Turn", complex(names.left, (names.top + lines[0]) / 2), styles.STRONG)
        for side, top in zip(Side, lines, strict=True):
            pdf.draw(side_token(side), complex(names.left + 1.5, top + _SCORE_LINE / 2), 0.026)
            pdf.text(side.label, complex(names.left + 4.5, top + _SCORE_LINE / 2), styles.STRONG)
        for turn, box in zip(range(start, turns + 1), boxes, strict=False):
            for top in lines:
                pdf.line(complex(box.left, top), complex(box.right, top), RULE)
            pdf.box(box, edge=GRAY)
            pdf.text(str(turn), box.at(0.5, 0) + 5j, styles.NUMBER.sized(14).colored(GRAY))
            due = [
                side.label for side in Side if any((each.side, each.turn) == (side, turn) for each in setup.arrivals)
            ]
            note = "last turn" if turn == setup.last_turn else ""
            note = f"{' + '.join(due)} arrive{'s' * (len(due) == 1)}" if due else note
            pdf.text(note, box.at(0.5, 0) + 10.3j, styles.NOTE.sized(6).aligned(CENTERED), box.width - 1)
