"""Orders as text."""

from random import Random

import pytest

from mythfire.battle.model.refusal import Refusal
from mythfire.battle.record import Record
from mythfire.battle.text.notation import FORMS, parse_order
from tests.battle.skirmish import skirmish, steps
from tests.trials.invariants import check_step


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  WALK   Hero1\t910 ", "walk hero1 0910"),
        ("Attack Ogre1 WITH Chimera1.Lion hydra1*1", "attack ogre1 with chimera1.lion hydra1"),
        ("attack a1 b1 with c1*3 pray 6 on b2 rolls 1 2", "attack a1 b1 with c1*3 pray 6 on b2 rolls 1 2"),
        ("Resign East", "resign east"),
    ],
)
def test_letter_case_spaces_and_leading_zeros_do_not_matter(typed, meant):
    assert str(parse_order(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "help_given"),
    [
        ("wlak hero1 1110", "Did you mean 'walk'?"),
        ("walk hero1", "walk UNIT HEX"),
        ("walk hero1 11100", "not a hex"),
        ("walk hero1 ١١١٠", "not a hex"),
        ("rally ogre1 rolls 7", "1 to 6"),
        ("rally ogre1 rolls", "rally UNIT"),
        ("rally ogre1 pray 6 on ogre1", "rally UNIT"),
        ("attack ogre1", "with ATTACKER"),
        ("attack ogre1 with hydra1*0", "not an attacker"),
        ("resign", "resign SIDE"),
        ("end now", "form: end"),
        pytest.param("attack ogre1 with" + " man1" * 20_000, "limit", id="endless"),
    ],
)
def test_text_that_is_no_order_is_refused_with_help(typed, help_given):
    refusal = parse_order(typed)
    assert refusal.rule == "T2"
    assert help_given in refusal.reason


def test_any_text_gets_a_verdict_of_one_line():
    chance, record = Random(0), skirmish(0)
    odd = ["²", "½", "İ", "\0", "\x1b", "\ud800"]
    words = ["with", "pray", "on", "rolls", "1", "6", "0", "0403", "99999", "west", "*", ".", "*9", *odd]
    words += ["hero1", "dragon1", "hydra1*2", "chimera1.lion"]
    for _ in range(4000):
        text = " ".join([chance.choice([*FORMS, *odd]), *chance.choices(words, k=chance.randint(0, 6))])
        order = parse_order(text)
        assert isinstance(order, Refusal) or parse_order(str(order)) == order
        refusal = record.check(text)
        assert refusal is None or refusal.reason.isprintable()


def test_a_real_order_with_a_slip_of_the_keyboard_is_played_or_refused_and_never_half_played():
    chance, played = Random(0), 0
    for seed in range(4):
        record = Record(skirmish(seed).setup)
        for before, step in steps(seed):
            for _ in range(10):
                text, twin = list(str(step.order)), record.copy()
                at = chance.randrange(len(text))
                text[at : at + chance.randint(0, 2)] = chance.choices("0123456789 .*-aew\t\nİ²", k=chance.randint(0, 2))
                verdict = twin.play("".join(text))
                if isinstance(verdict, Refusal):
                    assert verdict.reason.isprintable()
                    assert twin.position == before
                else:
                    check_step(before, verdict)
                    played += 1
            record.play(step.order)
    assert played > 100
