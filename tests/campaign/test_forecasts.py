"""What the rules show before a choice is what they then do."""

from collections import Counter
from fractions import Fraction
from itertools import product

from mythfire.battle.model.dice import FACES
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import (
    Fate,
    PeaceMade,
    RevenueCollected,
    SeaBattleFought,
    SiegeLaid,
    StateDeclined,
    SuccessesCounted,
    TroopsLost,
    total,
)
from mythfire.campaign.model.orders import Intercept, March, Pass, Withdraw
from mythfire.campaign.rules.council.income import investment_chances
from mythfire.campaign.rules.operations.marching import march_cost
from mythfire.campaign.rules.operations.sea_battles import sea_battle
from mythfire.campaign.rules.operations.sieges import siege_modifiers
from mythfire.campaign.rules.referee import play, play_with_rolls
from mythfire.campaign.rules.year_end.fortunes import states_at_war
from mythfire.campaign.rules.year_end.revenue import coming_will_changes, revenue
from tests.campaign.narrows import War
from tests.campaign.random_wars import all_steps


def steps_with(order, event=object):
    found = [
        (before, step)
        for before, step in all_steps()
        if isinstance(step.order, order) and any(isinstance(each, event) for each in step.events)
    ]
    assert len(found) > 3
    return found


def test_a_march_costs_what_is_shown():
    for before, step in steps_with(March):
        paid = sum(before.states[name].treasury - now.treasury for name, now in step.position.states.items())
        assert paid == total(march_cost(before, before.side, step.order))


def test_each_throw_at_sea_gives_the_result_shown_for_it():
    for before, step in steps_with(Intercept):
        mover = before.march.side
        shown = sea_battle(before, mover, before.march.order, step.order.space).results()
        for (west, east), (winner, sunk) in zip(product(FACES, FACES), shown, strict=True):
            dice = iter((west, east) if mover is Side.WEST else (east, west))
            played = play(before, step.order, lambda faces, dice=dice: next(dice, 1))
            [battle] = [event for event in played.events if isinstance(event, SeaBattleFought)]
            lost = [
                event.troops for event in played.events if isinstance(event, TroopsLost) and event.fate is Fate.SANK
            ]
            assert (battle.winner, sum(troop.is_ship for troops in lost for troop in troops)) == (winner, sunk)


def test_a_siege_succeeds_on_just_the_dice_that_its_modifiers_show():
    for before, step in steps_with(March | Withdraw, SiegeLaid):
        side, march = (before.march.side, before.march.order) if before.march else (before.side, step.order)
        needs = before.numbers.siege_needs - total(siege_modifiers(before, side, march))
        taken = [play_with_rolls(before, step.order, [die]).position.holders[march.goal] is side for die in FACES]
        assert taken == [die >= needs for die in FACES]


def test_an_investment_returns_each_sum_as_often_as_shown():
    war = War(west={"vocation": "rogue", "renown": 50, "influence": 5}).play("invest", "end")
    before, returns = war.record.position, Counter()
    for first, second in product(range(1, 21), repeat=2):
        dice = "1" if first == 1 else f"{first} {second}"
        after = war.record.copy().play(f"end rolls 1 1 {dice} 1 1").position.sides[Side.WEST]
        returns[after.influence - (after.renown - before.sides[Side.WEST].renown)] += Fraction(1, 400)
    assert investment_chances(before, Side.WEST) == returns


def test_will_changes_as_shown_unless_a_state_first_loses_all_of_it():
    for before, step in steps_with(Pass, SuccessesCounted):
        states = states_at_war(before)
        if all(step.position.states[state.name].will for state in states):
            for state in states:
                will = before.states[state.name].will
                for change in coming_will_changes(before, state):
                    will = min(12, will + change.amount)
                assert step.position.states[state.name].will == will


def test_revenue_comes_as_shown_unless_a_state_first_declines_or_makes_peace():
    for before, step in steps_with(Pass, RevenueCollected):
        if not any(isinstance(event, StateDeclined | PeaceMade) for event in step.events):
            for state in states_at_war(before):
                gained = step.position.states[state.name].treasury - before.states[state.name].treasury
                assert gained == total(revenue(before, state))
