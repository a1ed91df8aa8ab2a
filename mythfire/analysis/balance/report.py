"""A study as text for people, and as JSON. The JSON is public (docs/balance.md): add to it, never change it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from mythfire.analysis.balance.armies import ArmyList
from mythfire.analysis.balance.army_study import ArmyStudy, Trial
from mythfire.analysis.balance.creature_study import TOLERANCE, CreatureStudy, Worth
from mythfire.analysis.self_play.match import CONFIDENCE, Proportion
from mythfire.battle.model.tables import Tables
from mythfire.common.words import counted, listed, number


def creatures_text(study: CreatureStudy, tables: Tables) -> Iterator[str]:
    width = max(len("Creature"), *(len(worth.creature.name) for worth in study.worths))
    yield f"{counted(study.games, 'game')}. Worth is for each point of cost, and 1 is the mean."
    yield f"{'Creature':{width}}  Cost  Worth  {CONFIDENCE:.0%} interval  Fair cost"
    for worth in study.worths:
        creature, verdict = worth.creature, "too cheap" if worth.value > 1 else "too dear"
        figures = f"{worth.value:5.2f}  {worth.low:4.2f} to {worth.high:4.2f}  {creature.cost * worth.value:9.1f}"
        yield f"{creature.name:{width}}  {number(creature.cost):>4}  {figures}  {verdict * worth.is_unfair}".rstrip()
    unfair = sum(worth.is_unfair for worth in study.worths)
    yield f"Surely more than {TOLERANCE:.0%} from the mean: {unfair} of {len(study.worths)}."
    fielded = {worth.creature for worth in study.worths}
    if absent := [creature.name for creature in tables.creatures.values() if creature not in fielded]:
        yield f"In no army, and so not measured: {listed(absent)}."
    yield f"The first player scored {study.first_player} in the {study.even_games} games between equal points."


def armies_text(study: ArmyStudy) -> Iterator[str]:
    yield f"{counted(study.games, 'game')} against the computer's own armies. Intervals are {CONFIDENCE:.0%}."
    yield "One kind and its leaders:"
    yield from map(_trial_text, study.one_kind)
    if study.runners_up:
        yield "The search's runners-up, in the games that picked them, which flatter them:"
        yield from map(_trial_text, study.runners_up)
    yield f"The best of the {study.armies_tried} that the search tried, in new games:"
    yield _trial_text(study.best)


def creatures_json(study: CreatureStudy) -> dict[str, Any]:
    return {
        "games": study.games,
        "creatures": {
            worth.creature.kind: {"cost": worth.creature.cost, **_figure("worth", worth)} for worth in study.worths
        },
        "first_player": {"games": study.even_games, **_figure("score", study.first_player)},
    }


def armies_json(study: ArmyStudy) -> dict[str, Any]:
    return {
        "games": study.games,
        "one_kind": {trial.army[0].kind: _trial_json(trial) for trial in study.one_kind},
        "best": _trial_json(study.best),
        "runners_up": [_trial_json(trial) for trial in study.runners_up],
        "armies_tried": study.armies_tried,
    }


def _trial_text(trial: Trial) -> str:
    units = ", ".join(f"{kind} {count}" for kind, count in _counts(trial.army).items())
    return f"  {trial.score} in {counted(trial.games, 'game')}: {units}"


def _trial_json(trial: Trial) -> dict[str, Any]:
    return {"units": _counts(trial.army), "games": trial.games, **_figure("score", trial.score)}


def _counts(army: ArmyList) -> dict[str, int]:
    return Counter(creature.kind for creature in army)


def _figure(name: str, figure: Proportion | Worth) -> dict[str, Any]:
    return {name: round(figure.value, 4), "interval": [round(figure.low, 4), round(figure.high, 4)]}
