"""The balance of the shipped campaigns, and the strength and speed of the computer in them, by self-play."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations
from statistics import quantiles

from mythfire.analysis.self_play.match import Match, Proportion, Scores
from mythfire.analysis.self_play.process_pool import cores, open_pool
from mythfire.analysis.self_play.war_tally import CLOSE, MIDDLING, WarTally
from mythfire.analysis.self_play.wars import WarResult, play_war
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.numbers import Vocation
from mythfire.campaign.model.setup import WarSetup
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.storage.folders import Folder

SEED = 431
"""No campaign was tuned on it, nor on those that follow it."""
WARS_BETWEEN_EQUALS = {"easy": 200, "normal": 200, "hard": 100}
RUNGS = (("easy", "random", 50), ("normal", "easy", 100), ("hard", "normal", 200))
WARS_A_PAIR_OF_VOCATIONS = 25
WARS_WITH_THE_ENGINE = 100
_THIRD_YEAR = 2


def measure() -> Iterator[str]:
    campaigns = {name: open_campaign(path).setup for name, path in sorted(Folder.CAMPAIGNS.shipped().items())}
    for name, setup in campaigns.items():
        yield f"{name}, with estimated battles and 95% intervals:"
        for level in WARS_BETWEEN_EQUALS:
            yield from evenness(setup, level)
        yield from ladder(setup)
        yield from vocations(setup)
    yield "the-short-war, with every battle played out:"
    yield from with_the_engine(campaigns["the-short-war"])


def evenness(setup: WarSetup, level: str) -> Iterator[str]:
    tally = WarTally(_wars(setup, (level, level), WARS_BETWEEN_EQUALS[level], SEED))
    yield f"  {level} against {level}: West scored {tally.score(Side.WEST)} in {tally.games}"
    yield f"    longest decision {max(tally.longest_decision.values()):.2f} s"
    if level == "normal":
        yield from _course(setup, tally)


def ladder(setup: WarSetup) -> Iterator[str]:
    for seed, (better, worse, wars) in enumerate(RUNGS, start=SEED + 10):
        tally = WarTally(_wars(setup, (better, worse), wars, seed, swap=True))
        yield f"  {better} against {worse}, from both seats: {tally.score(Side.WEST)} in {wars}"


def vocations(setup: WarSetup) -> Iterator[str]:
    """Each meets each other one, from both seats."""
    winners: dict[Vocation, list[Side | None]] = {vocation: [] for vocation in Vocation}
    extortions = 0
    for seed, pair in enumerate(permutations(Vocation, 2), start=SEED + 20):
        called = setup.with_vocations(dict(zip(Side, pair, strict=True)))
        for war in _wars(called, ("normal", "normal"), WARS_A_PAIR_OF_VOCATIONS, seed):
            winners[pair[0]].append(war.winner)
            winners[pair[1]].append(war.winner and war.winner.enemy)
            extortions += sum(given["extort"] for given in war.given.values())
    for vocation, results in winners.items():
        yield f"  {vocation} against the others: {Scores(results).score(Side.WEST)} in {len(results)}"
    yield f"    a rogue extorted {extortions / len(winners[Vocation.ROGUE]):.2f} times a war"


def with_the_engine(setup: WarSetup) -> Iterator[str]:
    tally = WarTally(_wars(setup, ("normal", "normal"), WARS_WITH_THE_ENGINE, SEED, estimates=False))
    yield f"  normal against normal: West scored {tally.score(Side.WEST)} in {tally.games}"
    yield from _course(setup, tally)


def _course(setup: WarSetup, tally: WarTally) -> Iterator[str]:
    endings = ", ".join(f"{count} by {ending}" for ending, count in tally.endings.most_common())
    yield f"    {tally.years / tally.games:.1f} years a war; ended {endings}"
    battles, third = len(tally.battles), tally.springs[_THIRD_YEAR]
    sizes = " / ".join(f"{size:g}" for size in quantiles([each for _, both in tally.battles for each in both], n=4))
    yield f"    {battles / tally.years:.2f} land battles a year, and {tally.sea_battles / tally.years:.2f} at sea"
    yield f"    both sides within {MIDDLING} points in {tally.middling_battles / battles:.0%} of {battles}"
    yield f"    quartiles of a side's points: {sizes}"
    areas = Counter(setup.theatre.spaces[battle.space].area for battle in tally.battles)
    yield "    fought in " + ", ".join(f"{area} {count / battles:.0%}" for area, count in areas.most_common(4))
    yield f"    as the third year began: not over {Proportion.of(third.began, tally.games)}"
    yield f"      wills within {CLOSE}: {Proportion.of(third.close, tally.games)}"
    yield f"      the side behind went on to win {Proportion.of(third.won_from_behind, third.uneven)} of {third.uneven}"
    given = sum(tally.given.values(), Counter[str]())
    yield "    orders a war: " + ", ".join(f"{verb} {count / tally.games:.2f}" for verb, count in given.most_common())


def _wars(
    setup: WarSetup, players: Sequence[str], wars: int, seed: int, *, swap: bool = False, estimates: bool = True
) -> list[WarResult]:
    match = Match(setup, dict(zip(Side, players, strict=True)), wars, seed, swap)
    with open_pool(partial(play_war, match, estimates=estimates), cores()) as play:
        return list(play(range(wars)))
