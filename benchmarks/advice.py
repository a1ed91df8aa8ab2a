"""Whether the review's better courses are better, by playing both courses out."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from benchmarks.sparring import mean_over_games, play, sparring_game
from mythfire.ai.battle.players import make_player
from mythfire.analysis.fitting import score
from mythfire.analysis.review.mistakes import CourseOfAction, Mistake
from mythfire.analysis.review.review import reviewing
from mythfire.battle.model.orders import End
from mythfire.battle.model.position import Phase
from mythfire.battle.record import Record

GAMES = 60
_TRIALS = 3


def measure() -> Iterator[str]:
    claims: list[float] = []
    gains = []
    for number in range(GAMES):
        record = sparring_game(f"unseen {number}")
        *_, review = reviewing(record)
        claims += [mistake.better.chance - mistake.played.chance for mistake in review.worst]
        chance = Random(number)
        gains.append([_gain(record, each, chance.getrandbits(60)) for each in review.worst for _ in range(_TRIALS)])
    gain, least, most = mean_over_games(gains)
    yield f"The {len(claims)} worst decisions of {GAMES} games, each played out {_TRIALS} times both ways by easy:"
    yield f"  said to gain {fmean(claims):.1%}, the better course gained {gain:.1%} ({least:.1%} to {most:.1%})"


def _gain(record: Record, mistake: Mistake, seed: int) -> float:
    return _played_out(record, mistake, mistake.better, seed) - _played_out(record, mistake, mistake.played, seed)


def _played_out(record: Record, mistake: Mistake, course: CourseOfAction, seed: int) -> float:
    branch, player = record.branch(mistake.at, seed, ""), make_player("easy", seed)
    ending = [End()] if branch.position.phase is Phase.MOVEMENT else []
    for order in (*course.orders, *mistake.then, *ending):
        play(branch, order)
    while not branch.position.outcome:
        play(branch, player.decide(branch.position))
    return score(branch, mistake.side)
