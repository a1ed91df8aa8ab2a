"""The chances shown before an attack are those of playing it."""

from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from mythfire.battle.model.events import Destroyed, Retreated, Rolled
from mythfire.battle.model.orders import Attack
from mythfire.battle.model.rolls import Harm, SpecialRule
from mythfire.battle.rules import referee
from mythfire.battle.rules.combat import check_attack
from mythfire.battle.rules.forecast import Trapped, forecast
from mythfire.battle.rules.legal_orders import phase_orders
from mythfire.battle.rules.retreats import make_retreat
from mythfire.battle.text.notation import parse_order
from tests.battle.skirmish import steps
from tests.support import record

BEHIND = ["1011", "1111", "1211"]


def staged(west, east, order, **keys):
    return record(west, east, orders=["end"], **keys).position, parse_order(order)


def prospects(position, order):
    return forecast(position, check_attack(position, order).rolls)


def every_throw(position, order):
    for dice in product(range(1, 7), repeat=check_attack(position, order).dice_needed):
        yield referee.play(position, replace(order, rolls=dice), None)


def every_ending(position, events):
    """The events of an attack, for each way that the players could choose."""
    if not position.pending:
        yield events
    for choice in phase_orders(position) if position.pending else ():
        played = referee.play(position, choice, None)
        yield from every_ending(played.position, events + played.events)


def harms_done(events):
    harms = {event.unit.id: Harm(len(event.path) - 1) for event in events if isinstance(event, Retreated)}
    return harms | {event.unit.id: Harm.DESTROYED for event in events if isinstance(event, Destroyed)}


def shown_chances(roll_prospects):
    chances = Counter()
    for prospect in roll_prospects:
        chances[frozenset((fate.unit.id, fate.harm) for fate in prospect.unit_results)] += prospect.chance
    return chances


def real_chances(position, order):
    throws = [harms_done(next(every_ending(each.position, each.events))) for each in every_throw(position, order)]
    counts = Counter(frozenset(harms.items()) for harms in throws)
    return {harms: Fraction(count, len(throws)) for harms, count in counts.items()}


@pytest.mark.parametrize(
    ("attacker", "target", "column"),
    [
        ("man", "ogre", -4),
        ("man", "griffin", -3),
        ("man", "centaur", -2),
        ("ogre", "hydra", -1),
        ("ogre", "griffin", 1),
        ("ogre", "centaur", 2),
        ("giant", "centaur", 3),
        ("giant", "man", 4),
    ],
)
def test_every_face_of_every_column_does_what_is_shown(attacker, target, column):
    position, order = staged(f"{attacker} 1109", f"{target} 1110", f"attack {target}1 with {attacker}1")
    assert check_attack(position, order).rolls[0].column == column
    [shown] = prospects(position, order)
    by_face = {face: {fate.unit.id: fate.harm for fate in each.unit_results} for each in shown for face in each.faces}
    for played in every_throw(position, order):
        after, events = played.position, played.events
        assert by_face[played.order.rolls[0]] == harms_done(next(every_ending(after, events)))


@pytest.mark.parametrize(
    ("west", "east", "order", "terrain"),
    [
        ("hero 1109", "centaur 1110", "attack centaur1 with hero1", {}),
        ("centaur 1109", "hero 1110", "attack hero1 with centaur1", {}),
        ("hero 1109", "hero 1110", "attack hero2 with hero1", {}),
        ("centaur 1108", "hero 1110", "attack hero1 with centaur1", {"woods": ["1110"]}),
        ("skeleton 1109", "man 1110", "attack man1 with skeleton1", {}),
        ("amazon 1108, man 1111", "griffin 1110", "attack griffin1 with amazon1 man1", {}),
        ("minotaur 1109", "minotaur 1110", "attack minotaur2 with minotaur1", {}),
        ("man 1109", "goblin 1110", "attack goblin1 with man1", {"lake": BEHIND}),
    ],
    ids=["hero attacks", "hero defends", "duel", "cover", "fear", "safe attacker", "steadfast", "trapped"],
)
def test_the_chances_shown_are_the_real_ones(west, east, order, terrain):
    position, order = staged(west, east, order, terrain=terrain)
    assert shown_chances(prospects(position, order)[0]) == real_chances(position, order)


def test_the_chances_of_fire_on_a_friend_are_the_real_ones():
    position, order = staged("dragon 1108, hero 1110", "ogre 1109", "attack ogre1 with dragon1")
    real = Counter()
    for harms, chance in real_chances(position, order).items():
        real[frozenset(harm for harm in harms if harm[0] == "hero1")] += chance
    assert shown_chances(prospects(position, order)[1]) == real


def test_a_rule_that_changes_the_tables_result_is_named_with_its_face():
    [shown] = prospects(*staged("skeleton 1109, amazon 1108", "man 1110", "attack man1 with skeleton1 amazon1"))
    twists = {(face, unit.id, twist) for each in shown for face, unit, twist in each.special_rules}
    assert twists == {(1, "amazon1", SpecialRule.SAFE), (2, "man1", SpecialRule.FEAR)}


def trapped_in_play(position, order):
    """For each roll, face and unit that no roll destroys outright: whether it was trapped, over all that can follow."""
    seen = defaultdict(set)
    for played in every_throw(position, order):
        faces = [event.face for event in played.events if isinstance(event, Rolled)]
        for ending in every_ending(played.position, played.events):
            deaths = {event.unit.id: event.trapped for event in ending if isinstance(event, Destroyed)}
            for (index, face), unit in product(enumerate(faces), position.forces):
                if deaths.get(unit.id, True):
                    seen[index, face, unit.id].add(unit.id in deaths)
    return seen


def verdicts_checked_against_play(position, order):
    seen = trapped_in_play(position, order)
    expected = {Trapped.NO: {False}, Trapped.YES: {True}, Trapped.MAYBE: {False, True}}
    verdicts = set()
    for index, shown in enumerate(prospects(position, order)):
        for prospect in shown:
            for fate in prospect.unit_results:
                if fate.harm is not Harm.DESTROYED or fate.trapped is Trapped.YES:
                    real = set().union(*(seen[index, face, fate.unit.id] for face in prospect.faces))
                    assert real == expected[fate.trapped], (str(order), index, prospect.faces, fate.unit.id)
                    verdicts.add(fate.trapped)
    return verdicts


@pytest.mark.parametrize(
    ("west", "east", "order", "lake", "verdict"),
    [
        ("man 1109", "goblin 1110", "attack goblin1 with man1", [], Trapped.NO),
        ("man 1109", "centaur 1110, man on centaur1", "attack man2 with man1", BEHIND, Trapped.YES),
        ("ogre 1109", "man 1110, man 1210", "attack man2 man1 with ogre1", ["1011", "1111"], Trapped.MAYBE),
        ("dragon 1109", "ogre 1110, man 1111", "attack ogre1 with dragon1", ["1011", "1211"], Trapped.MAYBE),
        (
            "dragon 1109",
            "pegasus 1110 flying, man on pegasus1",
            "attack pegasus1 with dragon1",
            ["1110", "1012", "1112", "1212"],
            Trapped.MAYBE,
        ),
    ],
    ids=["open ground", "cornered pair", "hangs on a choice", "hangs on another roll", "falls, then retreats"],
)
def test_trapped_is_yes_no_or_maybe_as_in_play(west, east, order, lake, verdict):
    assert verdict in verdicts_checked_against_play(*staged(west, east, order, terrain={"lake": lake}))


def test_trapped_is_as_in_play_in_random_battles():
    verdicts = set()
    for seed in range(6):
        for before, played in steps(seed):
            order = played.order
            if isinstance(order, Attack) and not order.prayer and len(order.rolls) <= 2:
                verdicts |= verdicts_checked_against_play(before, order)
    assert verdicts == set(Trapped)


def test_two_dragons_on_full_stacks_still_get_exact_chances_and_are_told_who_gets_away():
    east = ", ".join(
        f"centaur {place}, man on centaur{n}, pegasus {place} flying, amazon on pegasus{n}"
        for n, place in enumerate((1110, 1111, 1011), start=1)
    )
    shown = prospects(*staged("dragon 1109, dragon 1210", east, "attack centaur1 with dragon1 dragon2"))
    assert [sum(prospect.chance for prospect in each) for each in shown] == [1] * 15
    retreats = [fate for each in shown for prospect in each for fate in prospect.unit_results if not fate.dies]
    assert {fate.trapped for fate in retreats} == {Trapped.NO, Trapped.MAYBE}


def test_a_crowd_that_retreats_costs_a_bounded_number_of_tries(monkeypatch):
    tried = []
    monkeypatch.setattr("mythfire.battle.rules.forecast.MOST_CHOICES", 200)
    monkeypatch.setattr(
        "mythfire.battle.rules.forecast.make_retreat", lambda *choice: tried.append(choice) or make_retreat(*choice)
    )
    west = ", ".join(f"{kind} {place}" for kind in ("man", "harpy") for place in (1109, 1210, 1211, 1111, 1011, 1010))
    attackers = " ".join(f"{kind}{n}" for kind in ("man", "harpy") for n in range(1, 7))
    [shown] = prospects(*staged(west, "dragon 1110", f"attack dragon1 with {attackers}"))
    assert len(tried) == 200
    assert {fate.trapped for fate in shown[0].unit_results} == {Trapped.NO}


def test_an_enemy_that_retreats_first_may_cut_off_a_burned_friend():
    lake = {"lake": ["1011", "1111"]}
    position, order = staged("dragon 1108, man 1110", "ogre 1109", "attack ogre1 with dragon1", terrain=lake)
    assert Trapped.MAYBE in verdicts_checked_against_play(position, order)


def verdicts(position, order):
    return {
        (index, face, fate.unit.id): fate.trapped
        for index, shown in enumerate(prospects(position, order))
        for prospect in shown
        for face, fate in product(prospect.faces, prospect.unit_results)
    }


def test_where_the_cases_are_too_many_to_try_no_wrong_promise_is_made_and_most_retreats_are_still_told(monkeypatch):
    attacks = [(before, step.order) for seed in range(6) for before, step in steps(seed)]
    attacks = [(before, order) for before, order in attacks if isinstance(order, Attack)]
    attacks += [crowd_on_fire(Random(seed)) for seed in range(12)]
    tried = [verdicts(*each) for each in attacks]
    monkeypatch.setattr("mythfire.battle.rules.forecast.MOST_COMBINATIONS", 0)
    pairs = Counter(
        (exact[key], told) for exact, each in zip(tried, attacks, strict=True) for key, told in verdicts(*each).items()
    )
    assert {told for exact, told in pairs if told is not exact} <= {Trapped.MAYBE}
    assert all(pairs[sure, sure] > pairs[sure, Trapped.MAYBE] for sure in (Trapped.NO, Trapped.YES))


def crowd_on_fire(chance):
    stacks = ["centaur @, man on centaur#", "pegasus @ flying, amazon on pegasus#", "ogre @, harpy @", "goblin @"]
    first, second = chance.sample(stacks, 2)
    east = ", ".join(each.replace("@", at).replace("#", "1") for each, at in ((first, "1110"), (second, "1111")))
    lake = chance.sample(["1010", "1210", "1011", "1211", "1012", "1112", "1212", "1113", "1013", "1213", "0911"], 7)
    return staged("dragon 1109", east, f"attack {first.split()[0]}1 with dragon1", terrain={"lake": lake})
