"""The computer works some rules out again, for speed. Its sums must be the rules' own."""

import pytest

from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.judgment.books import books_of
from mythfire.ai.campaign.judgment.sketch import Sketch
from mythfire.ai.campaign.operations.marches import quick_cost
from mythfire.ai.campaign.operations.ventures import Venture
from mythfire.campaign.model.events import total
from mythfire.campaign.model.orders import March
from mythfire.campaign.rules.council.plots import chance_of
from mythfire.campaign.rules.operations.marching import march_cost
from mythfire.campaign.rules.operations.sea_battles import interception_spaces, sea_battle
from mythfire.campaign.rules.operations.sieges import can_be_besieged, siege_modifiers
from mythfire.campaign.rules.year_end.fortunes import states_at_war, will_changes
from mythfire.campaign.rules.year_end.revenue import revenue, trade_loss
from tests.campaign.random_wars import all_steps


@pytest.fixture(scope="module")
def ventures():
    marches = [(position, step.order) for position, step in all_steps() if isinstance(step.order, March)]
    return [Venture(Appraisal(position, position.side), march, position.party(march)) for position, march in marches]


def test_a_states_revenue_and_lost_will_are_those_of_the_rules(ventures):
    for position in (venture.position for venture in ventures):
        for state in states_at_war(position):
            sketch = Sketch.of(position, state.side)
            losses = [line for line in will_changes(position, state) if line.label == "Home"]
            losses += filter(None, [trade_loss(position, state)])
            expected = total(revenue(position, state)), -total(losses)
            assert books_of(position, state).year(sketch.own, sketch.enemy, sketch.ravaged) == expected


def test_a_march_costs_what_the_rules_ask(ventures):
    for each in ventures:
        assert quick_cost(each.position, each.goal, each.party) == total(
            march_cost(each.position, each.side, each.march)
        )


def test_a_siege_has_the_chance_that_its_modifiers_give(ventures):
    sieges = [each for each in ventures if each.holder and can_be_besieged(each.position, each.side, each.goal)]
    assert len(sieges) > 10
    for each in sieges:
        needs = each.position.numbers.siege_needs - total(siege_modifiers(each.position, each.side, each.march))
        assert each.siege_chance == float(chance_of(needs))


def test_a_fleet_expects_the_worst_interception_that_the_rules_allow(ventures):
    for each in ventures:
        spaces = interception_spaces(each.position, each.side, each.march)
        throws = [sea_battle(each.position, each.side, each.march, space).results() for space in spaces]
        chances = [sum(winner is each.side for winner, _ in results) / len(results) for results in throws]
        assert (each.at_sea.wins if each.ambush else None) == min(chances, default=None)
