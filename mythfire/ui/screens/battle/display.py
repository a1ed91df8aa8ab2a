"""The moment of the battle that is on screen, which lags the session while an order is being shown."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from mythfire.battle.model.events import Event, Rolled
from mythfire.battle.model.orders import Attack, End, Enter, Exit, Move, Rally, Retreat
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.rules.arrivals import entry_hexes, units_due
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.text.chronicle import attack_events
from mythfire.geometry.hexes import Hex, distance
from mythfire.play.session import Session
from mythfire.ui.board.animation.animator import Animator
from mythfire.ui.board.animation.queue import PACES, AnimationQueue
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.screens.battle.phases.phase_view import PhaseContext, PhaseView

_BANNER_SECONDS = 1.5
_FARTHEST_SEEN_TOGETHER = 14


class BattleDisplay:
    def __init__(self, session: Session, context: PhaseContext, view_of: Callable[[Position], PhaseView]) -> None:
        self._session, self._context, self._view_of = session, context, view_of
        context.camera.frame(_opening_view(session.position))
        self.animations = AnimationQueue()
        self._animator = Animator(self.animations, context.camera, context.app.speaker)
        self.phase = view_of(session.position)
        self.is_behind = False
        """While the animation plays dice or a change of phase, the panels still show the position before."""
        self.banner_left = _BANNER_SECONDS
        self.result_is_due = session.position.outcome is not None
        self._note_rolls()

    @property
    def moment(self) -> object:
        """Changes whenever the panels may have something new to tell."""
        return self.phase, self.is_behind, len(self._session.record.steps), self.animations.unseen

    def show(self, before: Position, steps: Sequence[PlayedOrder]) -> None:
        people = [side for side, player in self._session.record.setup.players.items() if not player.is_computer]
        self._animator.show(before, steps, self._pace, people)
        self.banner_left, self.is_behind = 0, True
        self._note_rolls()
        if not self._pace:
            self.catch_up()
        elif all(isinstance(step.order, Move | Enter | Exit) for step in steps) or (
            len(steps) == 1 and not isinstance(steps[0].order, Attack | Rally | Retreat)
        ):
            # A plain move holds no surprise, so the player may go on while it is still sliding.
            self._turn_to_the_present()

    def update(self, seconds: float) -> bool:
        had_banner = self.banner_left > 0
        self.banner_left -= seconds
        if was_moving := self._animator.update(seconds, self._pace):
            self._note_rolls()
        if self.is_behind and not self.animations.current:
            self.catch_up()
        return was_moving or had_banner

    def hurry(self) -> None:
        self._animator.skip()
        self.banner_left = 0

    def catch_up(self) -> None:
        self._animator.skip()
        self._turn_to_the_present()

    @property
    def _pace(self) -> float:
        return PACES[self._context.app.settings.animation]

    def _turn_to_the_present(self) -> None:
        earlier, position, camera = self.phase.position, self._session.position, self._context.camera
        self.phase, self.is_behind = self._view_of(position), False
        self._note_rolls()
        self.result_is_due = position.outcome is not None and earlier.outcome is None
        if (earlier.turn, earlier.phase, earlier.side) == (position.turn, position.phase, position.side):
            self.phase.carry_on_from(earlier)
            return
        self.banner_left = _BANNER_SECONDS
        own = [unit.hex for unit in position.forces.of(position.side)]
        if not position.outcome and any(hexes and not camera.sees_any(hexes) for hexes in (own, _entries(position))):
            camera.follow(_both_armies(position))

    def _note_rolls(self) -> None:
        steps = self._session.record.steps
        at = next((at for at in reversed(range(len(steps))) if not isinstance(steps[at].order, Retreat | End)), None)
        events = attack_events(steps, at) if at is not None and isinstance(steps[at].order, Attack) else []
        self._context.last_rolls[:] = takewhile(lambda event: not self._is_unseen_roll(event), events)

    def _is_unseen_roll(self, event: Event) -> bool:
        return isinstance(event, Rolled) and self.animations.is_unseen(event)


def _both_armies(position: Position) -> list[Hex]:
    """Only the one to act if they are so far apart that the counters would be specks."""
    own, others = ([unit.hex for unit in position.forces.of(side)] for side in (position.side, position.side.enemy))
    own += _entries(position)
    gap = min((distance(first, second) for first in own for second in others), default=0)
    return own if gap > _FARTHEST_SEEN_TOGETHER else own + others or [unit.hex for unit in position.ever_fielded()]


def _opening_view(position: Position) -> list[Hex]:
    """The armies, and the goals that lie near enough to them."""
    armies = _both_armies(position)
    goals = goal_overlay(position).hexes
    return armies + [goal for goal in goals if any(distance(goal, each) <= _FARTHEST_SEEN_TOGETHER for each in armies)]


def _entries(position: Position) -> list[Hex]:
    """Where the first of the arrivals that are due can enter."""
    due = units_due(position) if position.phase is Phase.MOVEMENT else []
    return entry_hexes(position, due[0]) if due else []
