from collections import Counter

import pytest

from mythfire.battle.rules.armies import Army
from mythfire.battle.text.army_post import army_post, read_army_post
from tests.files.reading import TABLES

HOST = {"hero": 1, "man": 3, "ogre": 2, "harpy": 2}


def army(name="Hector's Host", **counts):
    return Army(name, 20, tuple(TABLES.creatures[kind] for kind, count in counts.items() for _ in range(count)))


def kinds(pasted):
    return Counter(creature.kind for creature in pasted.creatures)


@pytest.mark.parametrize("name", ["Hector's Host", "", "Ἀθηνᾶ: 3 Ogres (10 points)", "Жук!", "Legion 20"])
def test_an_army_of_every_creature_comes_back_whole_from_short_lines(name):
    sent = army(name, **dict.fromkeys(TABLES.creatures, 2))
    post = army_post(sent)
    assert max(map(len, post.splitlines())) < 72
    assert read_army_post(post, TABLES) == (name, 20, sent.creatures, [])


@pytest.mark.parametrize(
    "text",
    [
        "> > 1 Hero, 3 Men,\r\n> > 2 Ogres, 2 Harpies\r\n",
        "• Hero\n• 3x Man\n– Ogre ×2\n* harpy x 2",
        "1. Hero\n2. Men: 3\n3. 2× Ogres (8 points)\n4. Harpies (2)",
        "[quote=Anna][b]1 Hero[/b], 3\xa0Men, 2\nOgres and 2 Harpys.[/quote]",
        "&gt; 1 HERO<br>3 men<br/>2 ogres + 2 harpies",
        "My army: a Hero, three Men, two Ogres, and 2 **Harpies**!",
        "```\n“1 Hero; 3 Men; 2 Ogre\u200bs; 2 Harpies”\n```",
        "Mythfire army: Host (20 points) 1 Hero, 3 Men, 2 Ogres, 2 Harpies",
    ],
)
def test_what_forums_and_mail_do_to_a_list_changes_nothing(text):
    pasted = read_army_post(text, TABLES)
    assert (kinds(pasted), pasted.not_understood) == (HOST, [])


def test_talk_around_it_buys_nothing_and_is_told():
    talk = ["Hi! I lost 2 Giants to it.", "Dragon, I think, is too dear", "Ogres"]
    pasted = read_army_post(f"{talk[0]}\n{army_post(army(**HOST))}{talk[1]}\n{talk[2]}", TABLES)
    assert (pasted.name, kinds(pasted), pasted.not_understood) == ("Hector's Host", HOST, talk)


def test_an_unknown_creature_a_second_army_and_too_many_units_are_told():
    pasted = read_army_post("Mythfire army\n1 Hero, 2 Gorgons, 999 Men\nMythfire army: B\n1 Giant", TABLES)
    assert kinds(pasted) == {"hero": 1}
    assert pasted.not_understood == ["2 Gorgons", "999 Men: past the limit of 400 units", "Mythfire army: B", "1 Giant"]
