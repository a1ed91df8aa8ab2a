"""Showing what an order did, before play goes on: a march, the councils revealed, and the fortunes of war."""

from mythfire.battle.model.sides import Side
from mythfire.campaign.model import events as ev
from mythfire.campaign.model.orders import CouncilOrder
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.model.theatre import named
from mythfire.play.campaign.history import Happening, happenings, places_of
from mythfire.ui.board.animation.queue import PACES
from mythfire.ui.chart.marks import ChartMarks, ChartTarget, Journey, Lens
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.controls import Press
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, split
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.screens.campaign.event_rows import draw_events
from mythfire.ui.screens.campaign.figures import side_color, stakes_bar
from mythfire.ui.screens.campaign.order_marks import order_tags, tag_words
from mythfire.ui.screens.campaign.standings import draw_will_changes
from mythfire.ui.screens.campaign.views.view import MomentView, WarContext
from mythfire.ui.sound import Cue

_SECONDS_A_PATH = 0.16
_LONGEST_JOURNEY = 1.3
_SECONDS_AN_EVENT = 0.55
_SECONDS_A_CITY = 0.45
_FIGHTS = (ev.SeaBattleFought, ev.BattleDecided, ev.SiegeLaid)


class Scene(MomentView):
    def __init__(self, context: WarContext, at: int) -> None:
        """For the order of that number."""
        record = context.session.record
        self.before, self.after = record.position_after(at - 1), record.position_after(at)
        super().__init__(context, self.before)
        self.at, self.told = at, happenings(record, at - 1, at)
        self.is_over = False
        self.pace = PACES[self.app.settings.animation]

    def finish(self) -> None:
        self.is_over = True


def scene_for(context: WarContext, at: int) -> Scene | None:
    kinds = {type(event) for event in context.session.record.steps[at - 1].events}
    is_animated = bool(PACES[context.app.settings.animation])
    if ev.CouncilRevealed in kinds:
        return RevealScene(context, at)
    if ev.SuccessesCounted in kinds:
        return FortunesScene(context, at)
    if ev.BattleDecided in kinds or (is_animated and kinds & {ev.MarchBegan, ev.MarchEnded, ev.SeaBattleFought}):
        return MarchScene(context, at)
    return None


class MarchScene(Scene):
    """It ends by itself, unless a battle was decided."""

    def __init__(self, context: WarContext, at: int) -> None:
        super().__init__(context, at)
        events = [event for _, event in self.told]
        began = events[0] if isinstance(events[0], ev.MarchBegan) else None
        march = began or self.before.march
        assert march
        self._mover, self._order, self._party = march.side, march.order, self.before.party(march.order)
        self._journey = min(_LONGEST_JOURNEY, _SECONDS_A_PATH * (len(march.order.path) + 2)) if began else 0
        self._fight = next((event for event in events if isinstance(event, _FIGHTS)), None)
        is_news = self._fight or march.side not in context.session.people or not began
        self._reading = _SECONDS_AN_EVENT * (len(events) + bool(self._fight)) if is_news and not self.after.march else 0
        self._waits = isinstance(self._fight, ev.BattleDecided) and bool(context.session.people)
        self._seconds, self._has_arrived = 0.0, False
        if began:
            self.position = self.before._replace(
                troops=self.before.troops.without([*self._party.creatures, *self._party.ships])
            )
            self.app.speaker.play(Cue.DEPARTURE if self._party.ships else Cue.STEPS)

    @property
    def moment(self) -> object:
        return self._has_arrived

    @property
    def subject(self) -> tuple[str, ...]:
        return self._order.path

    def update(self, seconds: float) -> bool:
        self._seconds += seconds * self.pace
        was_moving = not self._has_arrived
        if was_moving and self._seconds >= self._journey:
            self._has_arrived, self.position = True, self.after
            if self._fight:
                self.app.speaker.play(Cue.STANDARD if isinstance(self._fight, ev.BattleDecided) else Cue.DICE)
        if self._waits:
            return was_moving
        self.is_over |= not self.pace or self._seconds >= self._journey + self._reading
        return True

    def click(self, target: ChartTarget | None, press: Press) -> None:
        self.finish()

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        by_sea, progress = bool(self._party.ships), None if self._has_arrived else self._seconds / (self._journey or 1)
        kind = "" if by_sea else max(self._party.creatures, key=lambda troop: troop.points).kind
        lit = frozenset(place for _, event in self.told[1:] for place in places_of(event, self.setup.theatre))
        journey = Journey(self._mover, self._order.path, by_sea, progress, kind)
        return ChartMarks(
            zones_of=self._mover.enemy, journeys=(journey,), lit=lit if self._has_arrived else frozenset()
        )

    def draw(self, ui: Canvas, column: Column) -> None:
        title(
            ui,
            column,
            f"{named(self._order.general)} {'at' if self._has_arrived else 'makes for'} {named(self._order.goal)}",
        )
        if self._waits:
            if self.at - 1 in self.context.session.record.battles:
                button(ui, column.take_bottom(theme.BUTTON), "Watch the battle", self._watch, "W", icon="play")
            self.main_button(ui, column, "Go on", self.finish, "Enter Space")
        else:
            button(ui, column.take_bottom(theme.BUTTON), "Skip ahead", self.finish, "Space")
        with scrolled(ui, "News", column.rest) as rows:
            draw_events(ui, rows, self.told if self._has_arrived else self.told[:1], self.setup, self.figures)

    def _watch(self) -> None:
        self.app.navigation.show_replay(self.context.session.record.battles[self.at - 1].replay())


class RevealScene(Scene):
    """Both councils' orders, city by city, and then all that followed."""

    def __init__(self, context: WarContext, at: int) -> None:
        super().__init__(context, at)
        self._orders = [(side, order) for side in Side for order in self.before.sides[side].council]
        swayed = {order.space for _, order in self._orders}
        self._cities = [city for city in self.before.people if city in swayed]
        self._seconds = 0.0
        self._reveal(0 if self.pace else len(self._cities))

    @property
    def moment(self) -> object:
        return self._revealed

    @property
    def lens(self) -> Lens:
        return Lens.PEOPLE

    @property
    def _is_whole(self) -> bool:
        return self._revealed >= len(self._cities)

    def update(self, seconds: float) -> bool:
        self._seconds += seconds * self.pace
        if self._is_whole:
            self.is_over |= not self.context.session.people
            return False
        if (due := int(self._seconds / _SECONDS_A_CITY)) > self._revealed:
            self._reveal(due)
        return True

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        shown = self._cities[: self._revealed]
        orders = [(side, order) for side, order in self._orders if self._is_whole or order.space in shown]
        return ChartMarks(tags=order_tags(orders), lit=frozenset(() if self._is_whole else shown[-1:]))

    def guidance(self) -> str:
        return (
            "Both councils are carried out together. Stakes last from year to year, and the people you control pay "
            "you the influence for your next council."
        )

    def draw(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "The councils revealed")
        if self._is_whole:
            self.main_button(ui, column, "On to operations", self.finish, "Enter Space")
        else:
            self.main_button(ui, column, "Show all", lambda: self._reveal(len(self._cities)), "Space Enter")
        with scrolled(ui, "Revealed", column.rest) as rows:
            if self._is_whole:
                draw_events(ui, rows, self._consequences(), self.setup, self.figures)
                heading(ui, rows, "City by city")
                prose(ui, rows, "Nobody swayed any city." * (not self._cities))
            for city in self._cities[: self._revealed]:
                self._draw_city(ui, rows, city)

    def _consequences(self) -> list[Happening]:
        """A city's own row says who won its people."""
        return [
            each
            for each in self.told[1:]
            if not (isinstance(each.event, ev.ControlChanged) and each.event.space in self._cities)
        ]

    def _reveal(self, cities: int) -> None:
        self._revealed = cities
        people = {**self.before.people, **{city: self.after.people[city] for city in self._cities[:cities]}}
        self.position: WarPosition = self.after if self._is_whole else self.before._replace(people=people)
        if self.pace:
            self.app.speaker.play(Cue.TURN if self._is_whole else Cue.SCORE)

    def _draw_city(self, ui: Canvas, column: Column, city: str) -> None:
        area = column.take(58, 6)
        was, now = (position.people[city].controller for position in (self.before, self.after))
        self.figures.ask_why(
            ui, area, f"revealed {city}", "What each side spent, and the stakes after it.", "I4", (city,)
        )
        rows = Column(area)
        west, middle, east = split(rows.take(24, 2), [1, 3.6, 1], 0)
        style, winner = theme.LABEL.colored(side_color(now)), self.setup.players[now].side_name if now else "nobody"
        ui.fitted_text(
            named(city) + f" · won by {winner}" * (now is not was), middle.center, style, middle.width, CENTER
        )
        for side, cell, align in ((Side.WEST, west, 0.0), (Side.EAST, east, 1.0)):
            orders: list[CouncilOrder] = [order for each, order in self._orders if each is side and order.space == city]
            at = cell.left + cell.width * align, cell.centery
            ui.fitted_text(" ".join(map(tag_words, orders)), at, theme.ROW.colored(side_color(side)), cell.width, align)
        stakes_bar(ui, rows.rest, self.after.people[city].stakes)
        if not self._is_whole and city == self._cities[self._revealed - 1]:
            keep_in_view(ui, city, area)


class FortunesScene(Scene):
    def __init__(self, context: WarContext, at: int) -> None:
        super().__init__(context, at)
        self.position = self.after
        self.app.speaker.play(Cue.TURN)

    def update(self, seconds: float) -> bool:
        self.is_over |= not self.context.session.people
        return False

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        changes = (event for _, event in self.told if isinstance(event, ev.WillChanged))
        return ChartMarks(lit=frozenset(space for event in changes for space in event.change.spaces))

    def guidance(self) -> str:
        return (
            "This is how the war is won. The side with fewer successes loses will, and so does a state whose home is "
            "ravaged or whose trade is cut."
        )

    def draw(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "The fortunes of war")
        label = "On to winter" if self.after.phase is WarPhase.WINTER else "The last page"
        self.main_button(ui, column, label, self.finish, "Enter Space")
        draw_will_changes(ui, column, self.setup, self.before, self.after)
        with scrolled(ui, "Fortunes", column.rest) as rows:
            draw_events(ui, rows, self.told[1:], self.setup, self.figures)
