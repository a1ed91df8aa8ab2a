"""Which moment of a war is on screen. It may lag behind the record, while what an order did is being shown."""

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import MarchBegan, YearBegan
from mythfire.campaign.model.position import Waiting
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.rules.council.orders import seen_by
from mythfire.play.campaign.history import Happening, happenings, year_around
from mythfire.ui.kit.controls import Action
from mythfire.ui.screens.campaign.history.year_page import YearPage
from mythfire.ui.screens.campaign.views.answers import DefenseView, InterceptionView
from mythfire.ui.screens.campaign.views.battle import PendingBattleView
from mythfire.ui.screens.campaign.views.council import CouncilView
from mythfire.ui.screens.campaign.views.operations import OperationsView
from mythfire.ui.screens.campaign.views.scenes import Scene, scene_for
from mythfire.ui.screens.campaign.views.view import MomentView, WarContext
from mythfire.ui.screens.campaign.views.waiting import ComputerAtWarView, WarOverView
from mythfire.ui.screens.campaign.views.winter import WinterView

_VIEWS: dict[WarPhase | Waiting, type[MomentView]] = {
    WarPhase.COUNCIL: CouncilView,
    WarPhase.OPERATIONS: OperationsView,
    WarPhase.WINTER: WinterView,
    Waiting.INTERCEPTION: InterceptionView,
    Waiting.DEFENSE: DefenseView,
}
_MARCHES_IN_THE_NEWS = 2
_ORDERS_IN_THE_CHRONICLE = 25


class WarDisplay:
    def __init__(self, context: WarContext, show_history: Action) -> None:
        self._context, self._session, self._show_history = context, context.session, show_history
        self.shown = len(self._session.record.steps)
        """The orders whose effects are on screen."""
        self._at_the_screen: Side | None = None
        """Who has taken it for a council."""
        self.view = self._view_now()

    @property
    def awaited(self) -> Side | None:
        """The person who must take the screen before a council is shown."""
        is_secret = isinstance(self.view, CouncilView) and len(self._session.people) > 1
        return self.view.side if is_secret and self._at_the_screen is not self.view.side else None

    def hand_over(self) -> None:
        self._at_the_screen = self.view.side

    def told(self) -> list[Happening]:
        return happenings(self._session.record, max(0, self.shown - _ORDERS_IN_THE_CHRONICLE), self.shown)

    def news(self) -> list[Happening]:
        record = self._session.record
        if record.position_after(self.shown).phase is not WarPhase.OPERATIONS:
            return []
        year = happenings(record, year_around(record, self.shown)[0], self.shown)
        orders = [each for each in year if record.position_after(each.at - 1).phase is WarPhase.OPERATIONS]
        marches = [at for at, each in enumerate(orders) if isinstance(each.event, MarchBegan)]
        return orders[marches[-_MARCHES_IN_THE_NEWS] if len(marches) >= _MARCHES_IN_THE_NEWS else 0 :]

    def update(self, seconds: float) -> bool:
        view = self.view
        changed = view.update(seconds)
        if isinstance(view, Scene) and view.is_over and view is self.view:
            self.shown = view.at
            self.go_on()
        return changed or view is not self.view

    def go_on(self) -> None:
        """To the next order that has something to show, or else to the war as it stands."""
        record, context = self._session.record, self._context
        self.view.close()
        while self.shown < len(record.steps):
            if scene := scene_for(context, self.shown + 1):
                self.view, self._at_the_screen = scene, None
                return
            self.shown += 1
            events = record.steps[self.shown - 1].events
            if events and isinstance(events[-1], YearBegan) and self._session.people:
                context.app.push(YearPage(context.app, record, self.shown))
        self.view = self._view_now()
        if not (isinstance(self.view, CouncilView) and self.view.side is self._at_the_screen):
            self._at_the_screen = None

    def catch_up(self) -> None:
        """At once, as after an undo."""
        self.shown = len(self._session.record.steps)
        self.go_on()

    def _view_now(self) -> MomentView:
        position, people = self._session.position, self._session.people
        if position.outcome:
            return WarOverView(self._context, seen_by(position, None), self._show_history)
        if position.waiting is Waiting.BATTLE:
            return PendingBattleView(self._context, position)
        if position.side not in people:
            return ComputerAtWarView(self._context, seen_by(position, people[0] if people else None))
        return _VIEWS[position.waiting or position.phase](self._context, seen_by(position, position.side))
