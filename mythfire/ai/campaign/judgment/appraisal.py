"""The worth of a sketch: will first, then what buys it, which is revenue, spaces, hosts and fleets."""

from functools import cache
from itertools import starmap
from math import tanh

from mythfire.ai.campaign.judgment.estate import Estate
from mythfire.ai.campaign.judgment.posts import Posts
from mythfire.ai.campaign.judgment.sketch import Holdings, Sketch
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import WarPosition

_BLUR = 0.35
"""For each march that is left after the next, how little the successes so far decide."""


class Appraisal:
    """Of sketches that differ little from the position. What one side gains the other loses."""

    def __init__(self, position: WarPosition, side: Side, wariness: float = 1) -> None:
        self.position, self.side = position, side
        self.start = start = Sketch.of(position, side)
        self.own = Estate(position, side, start, start.own, start.enemy)
        self.enemy = Estate(position, side.enemy, start, start.enemy, start.own)
        self.own_posts = Posts(start, self.own, self.enemy, wariness)
        self.enemy_posts = Posts(start, self.enemy, self.own, wariness)
        self.lead_worth = cache(self._lead_worth)
        self.start_worth = self._worth(start)

    def gain(self, sketch: Sketch) -> float:
        """Over the position as it is."""
        return self._worth(sketch) - self.start_worth

    def successes_worth(self, more: int) -> float:
        lead = self.start.own.successes - self.start.enemy.successes
        return self.lead_worth(lead + more) - self.lead_worth(lead)

    def _worth(self, sketch: Sketch) -> float:
        own, enemy = sketch.own, sketch.enemy
        return (
            self.lead_worth(own.successes - enemy.successes)
            + _side_worth(self.own, self.own_posts, sketch, own, enemy)
            - _side_worth(self.enemy, self.enemy_posts, sketch, enemy, own)
        )

    def _lead_worth(self, lead: int) -> float:
        """F1. While marches are left its steps are blurred, and no lead is beyond use."""
        numbers = self.position.numbers
        loser, winner = (self.enemy, self.own) if lead > 0 else (self.own, self.enemy)
        gained = numbers.will_gained * winner.will_worth
        exact = min(abs(lead), numbers.most_will_lost) * loser.will_worth
        exact += gained if abs(lead) >= numbers.margin_to_gain_will else 0
        most = numbers.most_will_lost * loser.will_worth + gained
        blurred = most * tanh(abs(lead) / max(1, numbers.most_will_lost))
        blur = min(1, max(0, _BLUR * (self.own.marches + self.enemy.marches - 1)))
        return (blur * blurred + (1 - blur) * exact) * (1 if lead > 0 else -1)


def _side_worth(estate: Estate, posts: Posts, sketch: Sketch, own: Holdings, enemy: Holdings) -> float:
    return (
        estate.spaces(own.spaces, sketch.ravaged)
        + estate.trade(own.spaces, sketch.atlas.watched_by(enemy.fleets))
        + estate.helots(own, enemy)
        + sum(starmap(posts.host, own.hosts.items()))
        + sum(starmap(posts.fleet, own.fleets.items()))
    )
