"""Setting the units that come late to a scenario."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.arrivals import own_hexes
from mythfire.battle.text.goal_words import arrival_words
from mythfire.common import limits
from mythfire.common.words import counted
from mythfire.geometry.hexes import Hex
from mythfire.mapgen.editing import arrival_edits
from mythfire.mapgen.editing.draft import Edit, EditResult
from mythfire.mapgen.editing.goal_checks import arrival_flaw
from mythfire.ui.board.counter_art import CounterDetail, counter
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, card, choices, stepper, stepper_bounds
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, grid
from mythfire.ui.screens.editor.tools.creature_cards import draw_creature_cards
from mythfire.ui.screens.editor.tools.entry_list import ERASE, PAINT, EntryListTool, ListedEntry
from mythfire.ui.screens.editor.tools.strokes import PAN
from mythfire.ui.screens.editor.tools.tool import SIDE_LABELS, labeled

_CHIP = 36


class ArrivalTool(EntryListTool):
    name = "Arrivals"
    headline = "Send for help"
    noun = "Arrival"
    when_empty = "An arrival is a group of units that joins one side in a later turn (rule G5)."
    modes = (PAINT, ERASE, PAN)

    @property
    def count(self) -> int:
        return len(self.workspace.draft.arrivals)

    def entry(self, at: int) -> ListedEntry:
        draft = self.workspace.draft
        arrival, setup = draft.arrivals[at], draft.setup
        name = arrival_words(setup, arrival) if arrival.units else f"Turn {arrival.turn}: nobody yet"
        where = counted(len(arrival.at), "hex") if arrival.at else f"{arrival.side.label}’s edge"
        terms = f"{counted(cost_of(unit.creature for unit in arrival.units), 'point')}, arriving on {where}."
        return ListedEntry(name, terms, arrival_flaw(draft, arrival), sorted(own_hexes(setup, arrival)))

    def without(self, at: int) -> EditResult:
        return arrival_edits.remove(self.workspace.draft, at)

    def draw_adders(self, ui: Canvas, row: FRect) -> None:
        button(ui, row, "Add an arrival", lambda: self.add(arrival_edits.add(self.workspace.draft)), icon="plus")

    def draw_details(self, ui: Canvas, rows: Column) -> None:
        draft = self.workspace.draft
        arrival = draft.arrivals[self.at]

        def step_turn(by: int) -> None:
            self._edit(arrival_edits.set_turn, arrival.turn + by, topic=f"Arrival {self.at}'s turn")

        self.draw_modes(ui, rows, self.modes)
        set_side = partial(self._edit, arrival_edits.set_side)
        choices(ui, labeled(ui, rows, "Side"), "Side", SIDE_LABELS, arrival.side, set_side)
        bounds = stepper_bounds(arrival.turn, 1, limits.TURNS)
        stepper(ui, labeled(ui, rows, "Turn"), "Turn", str(arrival.turn), step_turn, bounds)
        counts = Counter(unit.creature for unit in arrival.units)
        self._draw_coming(ui, rows, arrival.side, counts)
        add_unit = partial(self._edit, arrival_edits.add_unit)
        draw_creature_cards(ui, rows, draft.draft_map.tables, arrival.side, counts, add_unit)

    def outcome(self, stroke: Sequence[Hex], *, erasing: bool) -> EditResult:
        draft = self.workspace.draft
        return arrival_edits.paint(draft, self.at, stroke, erasing=erasing) if self.count else Edit(draft)

    def _draw_coming(self, ui: Canvas, rows: Column, side: Side, counts: Counter[Creature]) -> None:
        """Its first row is always there, so that the cards below stay under the pointer as they are clicked."""
        heading(ui, rows, "Units")
        if not counts:
            ui.text("Click the creatures below to add them.", rows.take(_CHIP, 6).midleft, theme.NOTE)
        for cell, (creature, count) in zip(grid(rows, len(counts), 5, _CHIP, 6), counts.items(), strict=True):
            take_out = partial(self._edit, arrival_edits.remove_unit, creature)
            card(ui, cell, f"Take out: {creature.name}", take_out, tip=f"Take out one {creature.name}")
            ui.image(counter(creature, side, ui.px(26), CounterDetail.FIGURE_ONLY), (cell.left + 18, cell.centery))
            ui.fitted_text(f"×{count}", (cell.left + 34, cell.centery), theme.LABEL, cell.width - 36)
        rows.skip(4)

    def _edit(self, edit: Callable[..., EditResult], value: object, topic: str = "") -> None:
        self.workspace.apply(edit(self.workspace.draft, self.at, value), topic)
