"""The chances of a march: at sea, in the field and at the walls."""

from functools import partial

from mythfire.ai.campaign.battle_estimate import BattleEstimate
from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import total
from mythfire.campaign.model.theatre import named
from mythfire.common.words import counted, listed, percent, signed
from mythfire.play.campaign.march_outlook import MarchOutlook, SeaOutlook, SiegeOutlook
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.screens.campaign.views.view import WarView

_WARNING = theme.NOTE.colored(palette.WARNING)
_PLAIN = theme.NOTE.colored(palette.TEXT)


def _side_name(view: WarView, side: Side) -> str:
    """A person's own name may be too long for a line of figures."""
    return view.setup.players[side].side_name


def draw_at_sea(ui: Canvas, column: Column, view: WarView, outlook: SeaOutlook, mover: Side) -> None:
    name, battle = partial(_side_name, view), outlook.battle

    def throw(side: Side) -> str:
        terms = ", ".join(f"{line.label} {signed(line.amount)}" for line in battle.modifiers[side])
        return f"{name(side)}: a die {signed(total(battle.modifiers[side]))}{f' ({terms})' * bool(terms)}."

    why = (
        f"Off {named(outlook.space)}.\n{throw(mover)}\n{throw(mover.enemy)}\nThe loser loses as many ships as the "
        "margin."
    )
    view.figures.chances(ui, column, view.setup, outlook.chances, why, "O5")
    lost = listed(f"{name(side)} {outlook.ships_lost[side]:.1f} of {len(battle.fleets[side])}" for side in Side)
    prose(ui, column, f"Ships lost, on average: {lost}.", theme.SMALL, 2)
    if outlook.all_sink:
        prose(
            ui,
            column,
            f"{percent(outlook.all_sink)}: the whole march sinks, with its general.",
            _WARNING if view.side is mover else _PLAIN,
            2,
        )
    prose(ui, column, "Unless it wins, the march turns back.", theme.SMALL, 2)
    column.skip(6)


def draw_in_the_field(ui: Canvas, column: Column, view: WarView, estimate: BattleEstimate) -> None:
    why = "An estimate, from many battles that the computer fought against itself. Good play beats it."
    view.figures.chances(ui, column, view.setup, estimate.chances, why, "O7")
    lost = listed(f"{_side_name(view, side)} {estimate.expected_loss(side):.0f}" for side in Side)
    risks = [f"{_side_name(view, side)} {percent(risk)}" for side in Side if (risk := estimate.general_dies(side))]
    prose(ui, column, f"Points lost, on average: {lost}.", theme.SMALL, 0)
    prose(ui, column, f"A general falls: {listed(risks)}." if risks else "", theme.SMALL, 0)
    column.skip(theme.GAP)


def draw_at_the_walls(ui: Canvas, column: Column, view: WarView, siege: SiegeOutlook, label: str) -> None:
    terms = [f"{line.label} {signed(line.amount)}{f': {line.why}' * bool(line.why)}" for line in siege.modifiers]
    die = (
        "Any die will do."
        if siege.needs <= 1
        else "No die will do."
        if not siege.chance
        else f"The die needs {siege.needs} or more."
    )
    why = "\n".join([f"It takes {view.position.numbers.siege_needs} in all.", *terms, die])
    view.figures.row(ui, column, label, percent(siege.chance), why, "O8")


def draw_on_arrival(ui: Canvas, column: Column, view: WarView, outlook: MarchOutlook) -> None:
    """All that lies beyond the sea."""
    goal = named(outlook.march.goal)
    if outlook.provokes:
        prose(
            ui,
            column,
            f"{named(outlook.provokes.name)} is neutral. Attacked, it joins {view.setup.name_of(outlook.side.enemy)}.",
            _WARNING,
        )
    if outlook.ravages or outlook.provokes:
        heading(ui, column, "The harm that it does")
        prose(ui, column, f"It ravages {listed(map(named, outlook.ravages))}." if outlook.ravages else "", _PLAIN, 2)
        for line in outlook.harm():
            view.figures.line(ui, column, line, "O6", "ravage", is_signed=True)
        if outlook.meets_a_host and outlook.march.goal in outlook.ravages:
            prose(ui, column, f"If its host wins a battle, {goal} is spared.", theme.SMALL, 0)
        column.skip(8)
    if outlook.meets_a_host:
        defender = outlook.best_defender()
        heading(ui, column, f"If the host stands{f', under {named(defender)}' * bool(defender)}")
        draw_in_the_field(ui, column, view, outlook.in_the_field(defender))
        draw_last_stand(ui, column, outlook)
    if outlook.is_raid:
        prose(ui, column, "Ships alone take nothing: they raid, and sail home.")
    elif outlook.is_attack and outlook.cannot_be_taken:
        prose(ui, column, f"{goal} is a dominant side's capital. It can be ravaged, but not taken.")
    elif outlook.is_attack:
        _draw_taking(ui, column, view, outlook)
        draw_capital_at_stake(ui, column, outlook)
    if not (outlook.is_raid or outlook.cannot_be_taken) and (effects := outlook.effects_of_moving_in()):
        heading(ui, column, "If it is taken" if outlook.is_attack else "Once it is there")
        for line in effects:
            view.figures.line(ui, column, line, "O6", "arrival", is_signed=True)
        column.skip(8)


def draw_capital_at_stake(ui: Canvas, column: Column, outlook: MarchOutlook) -> None:
    if outlook.is_on_the_capital and not outlook.cannot_be_taken:
        prose(ui, column, f"If {named(outlook.march.goal)} falls, the war is over.", _WARNING)


def draw_last_stand(ui: Canvas, column: Column, outlook: MarchOutlook) -> None:
    prose(ui, column, "Beaten at its own capital, the whole host is lost." * outlook.is_on_the_capital, _WARNING)


def _draw_taking(ui: Canvas, column: Column, view: WarView, outlook: MarchOutlook) -> None:
    held, emptied = (outlook.at_the_walls(with_its_host=each) for each in (True, False))
    if held is None or emptied is None:
        unless = ", unless its host stands and holds the field" * outlook.meets_a_host
        prose(ui, column, f"{named(outlook.march.goal)} has no walls, and is taken{unless}.")
        return
    heading(ui, column, "At the walls")
    draw_at_the_walls(
        ui, column, view, held, "Taken, if its host withdraws" if outlook.meets_a_host else "Taken by siege"
    )
    if outlook.meets_a_host:
        draw_at_the_walls(ui, column, view, emptied, "After a victory with no losses")
    if outlook.meets_a_host and outlook.is_withdrawal_shameful:
        successes = counted(view.position.numbers.withdrawal_successes, "success")
        prose(ui, column, f"Its withdrawing would be {successes} for the march.", theme.SMALL, 0)
    column.skip(8)
