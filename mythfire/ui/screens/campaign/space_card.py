"""All about one space: who holds it, its people, its works and its forces."""

from collections import Counter

from pygame import FRect

from mythfire.art import palette
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.model.theatre import Space, named
from mythfire.campaign.rules import holding
from mythfire.campaign.rules.council import plots, stakes
from mythfire.campaign.rules.year_end.spring import why_no_levy
from mythfire.campaign.text.chronicle import troop_words
from mythfire.common.words import counted, listed, number, plural
from mythfire.ui.chart.pieces import town_picture
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, cut_left
from mythfire.ui.parts.line_up import draw_line_up
from mythfire.ui.screens.campaign.figures import Figures, side_color, stakes_bar

_WORDS = theme.NOTE.colored(palette.TEXT)


def draw_space_card(
    ui: Canvas, column: Column, position: WarPosition, setup: WarSetup, name: str, figures: Figures
) -> None:
    space = position.theatre.spaces[name]
    _draw_name(ui, column.take(48, 4), position, setup, space)
    prose(ui, column, " ".join(_standing(position, space)), gap=6)
    if name in position.people:
        _draw_people(ui, column, position, setup, space, figures)
    if space.works:
        guard, is_whole = position.guards.get(name, 0), name not in position.sabotaged
        state = "sabotaged" if not is_whole else f"guard {guard}" if guard else "whole"
        why = (
            f"While whole, they give their holder {number(plots.mean_yield(position, name))} influence a year on "
            "average."
        )
        figures.row(ui, column, f"{space.works.title()} works", state, why, "I3")
    if levy := position.theatre.levies.get(name):
        kinds = (
            f"Each winter: {listed(map(named, levy.foot or ['nobody']))}, or "
            f"{listed(map(named, levy.horse or ['nobody']))}."
        )
        why_not = why_no_levy(position, levy)
        figures.row(
            ui, column, "Levy", "none now" if why_not else "due", f"{kinds} {f'Now {why_not}.' * bool(why_not)}", "E8"
        )
    _draw_forces(ui, column, position, name, figures)


def _draw_name(ui: Canvas, area: FRect, position: WarPosition, setup: WarSetup, space: Space) -> None:
    holder = position.holders[space.name]
    picture, words = cut_left(area, 48, 8)
    ui.image(town_picture(space, holder, ui.px(40)), picture.center)
    ui.fitted_text(named(space.name), (words.left, words.top + 14), theme.TITLE, words.width)
    kind = f"walls {space.walls}" if space.is_fortress else "open country"
    whose = setup.players[holder].side_name if holder else "Neutral", theme.LABEL.sized(14).colored(side_color(holder))
    ui.spans([whose, (f" · {kind}", theme.NOTE)], (words.left, words.top + 38), words.width)


def _standing(position: WarPosition, space: Space) -> list[str]:
    theatre, area = position.theatre, position.theatre.area_of(space.name)
    is_seat, state = area.seat == space.name, holding.overlord(position, area)
    bond = f", {'serfs' if area.serfs else 'a tributary'} of {named(state.name)}" if state else ""
    words = [f"{'Seat of' if is_seat else 'In'} {named(area.name)}{bond}."]
    if state and is_seat and not area.serfs:
        is_rebel, is_held = holding.is_in_rebellion(position, area), holding.is_garrisoned(position, area)
        words.append("In rebellion." if is_rebel else "Garrisoned." if is_held else "It could rebel.")
    for each in theatre.states.values():
        roles = ["Capital"] * (is_seat and each.home == area.name) + ["port"] * (each.port == space.name)
        if roles:
            words.append(f"{listed(roles).capitalize()} of {named(each.name)}.")
    return words + ["Ravaged this year."] * (space.name in position.ravaged)


def _draw_people(
    ui: Canvas, column: Column, position: WarPosition, setup: WarSetup, space: Space, figures: Figures
) -> None:
    people, theatre = position.people[space.name], position.theatre
    heading(ui, column, space.people_words)
    area = column.take(32, 0)
    figures.ask_why(
        ui, area, "stakes", "Sway and garrisons add to a side's stake. The greatest stake controls the people.", "I6"
    )
    stakes_bar(ui, area, people.stakes)
    whose = setup.players[people.controller].side_name if people.controller else "nobody"
    figures.row(
        ui, column, "Controlled by", whose, f"The greatest stake has {people.stakes.share}% of all three.", "I6"
    )
    why = f"{space.population} people, at {position.numbers.yields[space.group]} each." if space.group else ""
    figures.row(ui, column, "Influence a year", str(theatre.yields[space.name]), why, "I8")
    if any(stakes.can_turn(position, space.name, side) for side in setup.sides):
        why = "With this stake, and a great enough share of all three, a side brings it over."
        figures.row(ui, column, "Turns at a stake of", str(theatre.price_of(theatre.area_of(space.name))), why, "I7")
    figures.row(
        ui, column, "Manpower", number(people.manpower), "It grows in each council, and each recruit uses some.", "I9"
    )
    if space.breeds:
        kinds = ", ".join(plural(named(kind)) for kind in space.breeds)
        figures.row(ui, column, "Breeds", kinds, "Whoever holds it and controls its people can recruit these.", "E6")


def _draw_forces(ui: Canvas, column: Column, position: WarPosition, name: str, figures: Figures) -> None:
    holder, host, fleet = position.holders[name], position.troops.host(name), position.troops.fleet(name)
    column.skip(4)
    if host:
        heading(ui, column, f"Host · {counted(position.troops.points(name), 'point')}")
        if holder:
            creatures = position.setup.tables.creatures
            kinds = [creatures[troop.kind] for troop in sorted(host, key=lambda troop: -troop.points)]
            draw_line_up(ui, column.take(36 if len(set(kinds)) <= 6 else 72), kinds, holder)
        else:
            prose(ui, column, troop_words(host), _WORDS)
    if fleet:
        owners = ", ".join(
            f"{ships} of {named(owner)}" for owner, ships in Counter(ship.owner for ship in fleet).items()
        )
        zone = (name, *position.theatre.by_sea[name])
        figures.row(ui, column, "Ships", owners, "They watch this space and those one sea path away.", "Y4", zone)
    if marched := [troop for troop in (*host, *fleet) if troop.id in position.marched]:
        prose(ui, column, f"Marched this year: {troop_words(marched)}.", theme.SMALL)
