"""The armies on trial, and the studies in a ring where sums decide instead of battles."""

from collections import Counter
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

from mythfire.analysis.balance import report
from mythfire.analysis.balance.armies import featuring_army, mixed_army, one_kind_army, variation
from mythfire.analysis.balance.army_study import study_armies
from mythfire.analysis.balance.battles import PairingResult
from mythfire.analysis.balance.chart import chart
from mythfire.analysis.balance.creature_study import study_creatures
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import Army, army_faults, cost_of
from mythfire.files.formats.tables import open_tables
from tests.support import SAMPLES

TABLES = open_tables(SAMPLES / "tables.yaml")
SVG = "{http://www.w3.org/2000/svg}"


def ogres_count_double(bouts):
    def might(army):
        return sum(creature.cost * (2 if creature.kind == "ogre" else 1) for creature in army)

    edges = [(might(bout.west) - might(bout.east)) / 20 for bout in bouts]
    return [
        PairingResult(0.5 + edge / 2, edge, list(Side)[bout.seed % 2]) for bout, edge in zip(bouts, edges, strict=True)
    ]


@pytest.fixture(scope="module")
def study():
    return study_creatures(TABLES, 120, 1, ogres_count_double)


def test_featuring_armies_are_legal():
    chance = Random(1)
    armies = [Army("", points, featuring_army(TABLES, points, chance)) for points in (17, 20, 23) * 20]
    assert [army for army in armies if army_faults(army)] == []


@pytest.mark.parametrize(
    ("kind", "units"),
    [
        ("man", {"man": 20}),
        ("centaur", {"centaur": 6, "man": 2}),
        ("ogre", {"ogre": 6, "man": 2}),
        ("goblin", {"goblin": 27, "man": 6}),
        ("harpy", {"harpy": 10, "man": 10}),
    ],
)
def test_an_army_of_one_kind_has_as_many_as_can_be_led_and_may_fly(kind, units):
    assert Counter(creature.kind for creature in one_kind_army(TABLES.creatures[kind], TABLES)) == units


def test_the_study_of_creatures_finds_the_one_that_is_too_cheap(study):
    worths = {worth.creature.kind: worth.value for worth in study.worths}
    assert worths.pop("ogre") == pytest.approx(2 / 1.05)
    assert list(worths.values()) == pytest.approx([1 / 1.05] * 19)
    marked = [line.split()[0] for line in report.creatures_text(study, TABLES) if line.endswith(("cheap", "dear"))]
    assert marked == ["Ogre"]


def test_the_first_player_is_scored_in_even_games_whichever_side_it_is():
    def first_wins_if_even(bouts):
        verdicts = []
        for number, verdict in enumerate(ogres_count_double(bouts)):
            is_even = number % 3 < 2
            score = float((verdict.first is Side.WEST) == is_even)
            verdicts.append(PairingResult(score, verdict.lead + 0.5 - score, verdict.first))
        return verdicts

    found = study_creatures(TABLES, 60, 1, first_wins_if_even)
    assert (found.even_games, found.first_player.value) == (40, 1)


def test_a_creature_too_dear_for_any_army_is_named_and_not_measured():
    titan = replace(TABLES.creatures["giant"], kind="titan", cost=50)
    tables = replace(TABLES, creatures={**TABLES.creatures, "titan": titan})
    lines = report.creatures_text(study_creatures(tables, 80, 1, ogres_count_double), tables)
    assert [line for line in lines if "Titan" in line] == ["In no army, and so not measured: Titan."]


def test_the_chart_puts_each_worth_on_its_scale(study):
    drawing = ElementTree.fromstring(chart(study))
    labels = {text.text: float(text.get("x")) for text in drawing.iter(f"{SVG}text")}
    dots = [float(dot.get("cx")) for dot in drawing.iter(f"{SVG}circle")]
    unit = (labels["1.9"] - labels["1.0"]) / 0.9
    assert [1 + (dot - labels["1.0"]) / unit for dot in dots] == pytest.approx(
        [worth.value for worth in study.worths], abs=0.005
    )
    assert {creature.name for creature in TABLES.creatures.values()} <= set(labels)


def test_the_search_finds_the_army_that_beats_the_field_within_its_games():
    found = report.armies_json(study_armies(TABLES, 400, 1, ogres_count_double))
    assert next(iter(found["one_kind"])) == "ogre"
    assert (found["games"], len(found["one_kind"]), found["best"]["units"]["ogre"]) == (400, 20, 6)


def test_mixes_and_their_variations_are_legal_and_spend_their_points():
    chance = Random(1)
    mixes = [mixed_army(TABLES, chance) for _ in range(100)]
    armies = [*mixes, *(variation(army, TABLES, chance) for army in mixes)]
    assert [army for army in armies if army_faults(Army("", 20, army)) or cost_of(army) <= 19] == []
    assert sum(len(army) >= 20 for army in mixes) > 15


def planted(kinds, fought):
    """A ring with a real game's luck, where an army wins 85% if it has enough of each of `kinds`, and 40% without."""

    def run_battles(bouts):
        results = []
        for bout in bouts:
            least = min(cost_of(each for each in bout.west if each.kind == kind) for kind in kinds)
            luck = Random(bout.seed)
            won = luck.random() < 0.4 + 0.45 * min(1, least * len(kinds) / 15)
            results.append(PairingResult(won, luck.uniform(0.1, 0.7) * (1 if won else -1), Side.WEST))
        fought.extend(zip(bouts, results, strict=True))
        return results

    return run_battles


@pytest.mark.parametrize("kinds", ["amazon goblin", "cyclops unicorn", "harpy skeleton icarus"])
def test_the_search_finds_a_mix_whose_kinds_are_poor_alone_and_scores_it_on_new_games(kinds):
    fought = []
    found = study_armies(TABLES, 2500, 1, planted(kinds.split(), fought))
    assert found.best.score.value > 0.72 > found.one_kind[0].score.value - 0.1
    assert (found.games, len(fought), found.armies_tried > 400) == (2500, 2500, True)
    last = fought[-found.best.games :]
    assert {bout.west for bout, _ in last} == {found.best.army}
    assert found.best.score.value == sum(result.score for _, result in last) / len(last)
    assert found.best.army not in [trial.army for trial in found.runners_up]
