"""What is shot or thrown. It flies in an arc, with its shadow on the ground."""

from collections.abc import Mapping

from pygame import Vector2

from mythfire.art import props
from mythfire.ui.board.animation.effects import particles
from mythfire.ui.board.animation.effects.effect import Brush, Pose, Sounds, heading, hump, scatter, share, shudder, up
from mythfire.ui.board.animation.effects.melee import AttackEffect
from mythfire.ui.sound import Cue

_ARROW = 0.72
_VOLLEY = (0.16, 0.23, 0.3)
_ARROW_FLIGHT = 0.34
_BOULDER = 0.52
_HEAVE, _BOULDER_FLIGHT = 0.2, 0.44


class Volley(AttackEffect):
    @property
    def sounds(self) -> Sounds:
        return ((self.start + _VOLLEY[0], Cue.BOW),)

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        hit = self.start + _VOLLEY[0] + _ARROW_FLIGHT
        return {self.attacker.id: self.thrust(brush, now, 0.09, 0.03), self.target.id: self.jolt(brush, now, hit, 0.06)}

    def draw(self, brush: Brush, now: float) -> None:
        way = self.way(brush)
        start = brush.at(self.attacker) + way * 0.4
        for n, loosed in enumerate(_VOLLEY):
            end = brush.aim_at(self.target) + way.rotate(90) * (0, 0.22, -0.22)[n] - way * 0.14 * scatter(n)
            flown, stuck = share(now, self.start + loosed, _ARROW_FLIGHT), now - self.start - loosed - _ARROW_FLIGHT
            if flown > 0:
                _draw_arrow(brush, start, end, flown, stuck)


class Boulder(AttackEffect):
    @property
    def _hit(self) -> float:
        return self.start + _HEAVE + _BOULDER_FLIGHT

    @property
    def sounds(self) -> Sounds:
        return ((self._hit, Cue.BOULDER),)

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        knock = self.jolt(brush, now, self._hit, 0.17)
        return {self.attacker.id: self.thrust(brush, now, 0.16, 0.14), self.target.id: knock}

    def draw_under(self, brush: Brush, now: float) -> None:
        if not self.target.flying:
            particles.dust(brush, brush.at(self.target) + up(-0.2), 0.8, share(now, self._hit, 0.6))

    def draw(self, brush: Brush, now: float) -> None:
        start, end = brush.at(self.attacker), brush.aim_at(self.target)
        heaved, flown = share(now, self.start, _HEAVE), share(now, self.start + _HEAVE, _BOULDER_FLIGHT)
        if heaved > 0 and flown < 1:
            ground = start.lerp(end, flown)
            height = 0.45 * heaved * (1 - flown) + 0.85 * hump(flown)
            brush.stamp(props.SHADOW, ground + Vector2(0.2 * height, 0.15), 0.7, opacity=heaved - 0.3 * hump(flown))
            size = _BOULDER * min(1, 2 * heaved) * (1 + 0.3 * hump(flown))
            brush.stamp(props.BOULDER, ground + up(height), size, 260 * flown * (1 if end.x >= start.x else -1))
        particles.spark(brush, end, 0.85, share(now, self._hit, 0.22))
        particles.chips(brush, end, 0.95, share(now, self._hit, 0.5))


def _draw_arrow(brush: Brush, start: Vector2, end: Vector2, flown: float, stuck: float) -> None:
    """`start` and `end` are its tip's. Once it has `stuck` for a while it quivers, and fades."""
    span = end - start
    # A shot up or down the screen would hide its arc in its own line, so that one bows to the side.
    bow = Vector2(0.16 * abs(span.y), -0.3 * abs(span.x) - 0.06 * abs(span.y))
    ground = start + span * flown
    tip = ground + bow * hump(flown)
    way = heading(Vector2(), span + bow * 3 * (1 - 2 * flown)).rotate(9 * shudder(share(stuck, 0, 0.25)))
    opacity = min(6 * flown, 1 - share(stuck, 0.3, 0.2))
    if flown < 1:
        along = heading(start, end)
        shadow = ground - along * _ARROW * 0.45 + up(-0.1)
        brush.stamp(props.ARROW_SHADOW, shadow, _ARROW, along.as_polar()[1], opacity)
    brush.stamp(props.ARROW, tip - way * _ARROW * 0.45, _ARROW, way.as_polar()[1], opacity)
    particles.spark(brush, end, 0.3, share(stuck, 0, 0.18))
