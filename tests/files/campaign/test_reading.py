"""Campaigns and theatres as people write them, and what they are told about their mistakes."""

import re
from dataclasses import fields
from fractions import Fraction

import pytest

from mythfire.campaign.model.numbers import Numbers
from mythfire.files.errors import FileError, NewerReleaseError
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.formats.campaign.theatre import open_theatre
from mythfire.files.storage.folders import Folder
from tests.files.reading import TABLES, faults, sample
from tests.support import SAMPLES, written


def read(path):
    return open_theatre(path, TABLES) if path.stem == "theatre" else open_campaign(path).setup


def test_the_sample_theatre_opens_whole():
    theatre = read(SAMPLES / "theatre.yaml")
    assert (theatre.title, theatre.capital("east"), theatre.by_land["ida"]) == ("The Strait", "troy", ("beach", "troy"))
    assert (theatre.spaces["beach"].holder, theatre.spaces["ida"].at) == ("west", (26.85, 39.7))
    assert (theatre.states["troy"].reserve.unless_lost, theatre.levies["troy"].foot) == (("ida",), ("man", "man"))
    assert (theatre.numbers.ship_cost, theatre.numbers.sway_counts[1]) == (250, Fraction(2, 3))
    priest = theatre.numbers.vocations["priest"]
    assert (priest.own_income, priest.least_manpower) == (5, 1)


def test_the_sample_campaign_opens_whole():
    war, stop = open_campaign(SAMPLES / "campaign.yaml").replay()
    setup = war.setup
    assert (stop, setup.title, setup.year, setup.years, setup.seed) == (None, "The Tenth Year", 10, 12, 7)
    assert (setup.states["troy"][:4], setup.stakes["knossos"]) == ((4500, 8, 200, 1), (200, 150, 0))
    assert (war.position.phase, war.position.guards, len(war.position.troops)) == ("operations", {"ida": 1}, 11)


def test_the_sample_save_has_a_finished_battle_and_an_unfinished_one():
    war, stop = open_campaign(SAMPLES / "saved-war.yaml").replay()
    assert (stop, war.setup.title, war.position.waiting) == (None, "Ἴλιον: the tenth year", "battle")
    assert war.setup.theatre == read(SAMPLES / "theatre.yaml")
    finished, unfinished = war.battles[7].replay(), war.battles[10].replay()
    assert (finished.position.outcome.winner, unfinished.position.outcome, len(unfinished.steps)) == ("west", None, 4)


@pytest.mark.parametrize(
    ("name", "usual", "typed"),
    [
        ("campaign", "theatre:", "Theater:"),
        ("campaign", "troy: {treasury: 4500", "Troy: {Treasury: 4,500"),
        ("campaign", "4500", "4 500"),
        ("campaign", "4500", "4\u202f500"),
        ("campaign", "knossos: neutral", "KNOSSOS: Neutral"),
        ("campaign", "[man, man, man, ogre]", "[3 Men, Ogre]"),
        ("campaign", "[man, man, man, ogre]", "{man: 3, ogre: 1}"),
        ("campaign", "[man, man, man, ogre]", "3x man, ogre"),
        (
            "campaign",
            "hosts:\n  beach: [man, man, man, ogre]\n  ida: [man, amazon]\n  troy: [man, centaur]",
            "hosts: {beach: 3 men, ogre, ida: man, amazon, troy: man, centaur}",
        ),
        ("campaign", "[pylos]", "Pylos"),
        ("campaign", "orders:", "battles:\norders:"),
        ("campaign", "troy: 1.5", "troy: 1½"),
        ("theatre", "theatre 1", "Theater 1"),
        ("theatre", "treasury: 6000", "treasury: 6,000"),
        ("theatre", "pays: 1500,", "pays: 1,500,"),
        ("theatre", "[22.72, 37.63]", "22.72 37.63"),
        ("theatre", "[22.72, 37.63]", "'22,72; 37,63'"),
        ("theatre", "[22.72, 37.63]", "[22.72000000000001°, 37.63°]"),
        ("theatre", "2 middle", "2 Middle-class"),
        ("theatre", "2 workers", "2 worker"),
        ("theatre", "poor: 0.75", "Poor: 75%"),
        ("theatre", "0.25]", "3/12]"),
        ("theatre", "[man, man]", "[2 men]"),
        ("theatre", "[amazon, centaur]", "[Amazons, Centaurs]"),
        ("theatre", "networks:\n  - [ida, beach]", "networks: [ida, beach]"),
        ("theatre", "both:\n    - [beach, troy]", "both: beach, troy"),
        ("theatre", "  - {for:", "  {for:"),
        ("theatre", "areas: [troad]", "areas: [troad, troad]"),
    ],
)
def test_another_spelling_means_the_same(tmp_path, name, usual, typed):
    assert read(written(tmp_path, sample(name, usual, typed), f"{name}.yaml")) == read(SAMPLES / f"{name}.yaml")


@pytest.mark.parametrize(
    ("name", "sound", "faulty", "cause"),
    [
        ("campaign", "4500", "4.500", "If it is 4500, leave out the dot"),
        ("campaign", "4500", "2,000,000", "from 0 to 1000000"),
        ("campaign", "treasury: 4500", "treasury: ", "'treasury' has no value"),
        ("campaign", "rate: 200", "rate: 150", "100, 200 or 300"),
        ("campaign", "year: 10", "year: 13", "after the last year, 12"),
        ("campaign", "years: 12", "years: 101", "from 1 to 100"),
        ("campaign", "ida: [man", "idda: [man", "Did you mean 'ida'"),
        ("campaign", "[man, amazon]", "[man, 2 ships]", "Ships go under"),
        ("campaign", "[man, amazon]", "[man x2]", "like 'ogre' or '2 men'"),
        ("campaign", "[man, amazon]", "[9999 men]", "limit of 660"),
        ("campaign", "{argos: 2}", "2", "whose ships"),
        ("campaign", "{argos: 2}", "{troy: 2}", "Aulis is not East's"),
        ("campaign", "[nestor]", "[paris]", "general of West"),
        ("campaign", "sway knossos 12", "sway knossos 99", "Order 1 is refused"),
        ("theatre", "[22.72, 37.63]", "[22,72, 37,63]", "a longitude and a latitude"),
        ("theatre", "people: 1 rich", "peple: 1 rich", "Did you mean 'people'"),
        ("theatre", "works: major", "works: mine", "major, minor or public"),
        ("theatre", "[beach, troy]", "[beach, troi]", "Did you mean 'troy'"),
        ("theatre", "- [ida, beach]", "- []", "at least 1"),
        ("theatre", "nestor: 0", "rolls: 0", "a word of the orders"),
        ("theatre", "ship_cost: 250", "ship_cost:", "has no value"),
        ("theatre", "[8, 8]", str([8] * 11), "limit of 10 dice"),
        ("saved-war", "  7:", "  6:", "order 6 is none"),
        ("saved-war", "  7:", "  seven:", "the number of the battle's 'stand'"),
        ("saved-war", "walk man5 1817", "walk man5 0105", "In the battle of order 10: Order 3 is refused"),
        ("saved-war", "walk man5 1817", "'a: b'", "is not an order"),
    ],
)
def test_a_mistake_is_told_once_with_its_line(tmp_path, name, sound, faulty, cause):
    [(line, told)] = faults(written(tmp_path, sample(name, sound, faulty)))
    assert cause in told
    assert line == sample(name).partition(sound)[0].count("\n") + 1


def test_a_kept_battle_must_agree_with_its_result(tmp_path):
    [(_, told)] = faults(written(tmp_path, sample("saved-war", "fallen man4 ", "fallen ")))
    assert told.startswith("This battle ends in 'result west fallen ")
    assert told.endswith("but order 8 is 'result west fallen amazon1 paris'.")


def test_all_faults_are_listed_together(tmp_path):
    changes = "seed: 7", "sead: 7", "will: 8", "will: 80", "ogre]", "oger]", "lemnos: east", "lesbos: east"
    assert [line for line, _ in faults(written(tmp_path, sample("campaign", *changes)))] == [8, 12, 13, 16]
    changes = "port: aulis", "port: tyre", "walls: 2", "wall: 2", "[hydra]", "[hidra]", "ship_cost", "boat_cost"
    assert len(faults(written(tmp_path, sample("theatre", *changes)))) == 4


def test_the_faults_of_a_campaign_and_of_its_theatre_are_listed_together(tmp_path):
    written(tmp_path, sample("theatre", "port: aulis", "port: tyre"), "mine.yaml")
    text = sample("campaign", "theatre.yaml", "mine", "ogre]", "oger]")
    with pytest.raises(FileError) as error:
        open_campaign(written(tmp_path, text, "war.yaml"))
    assert [(fault.path.name, fault.line) for fault in error.value.faults] == [("mine.yaml", 4), ("war.yaml", 16)]


def test_a_players_own_theatre_goes_by_its_name(tmp_path):
    Folder.THEATRES.path.mkdir(parents=True)
    written(Folder.THEATRES.path, sample("theatre"), "The Strait.yaml")
    assert read(written(tmp_path, "mythfire: campaign 1\ntheatre: the strait")).theatre.title == "The Strait"


def test_newer_rules_are_not_taken_for_faults(tmp_path):
    with pytest.raises(NewerReleaseError, match="campaign rules 99"):
        open_campaign(written(tmp_path, "mythfire: campaign 1\nrules: 99\nomens: true"))


def test_the_documented_numbers_are_the_usual_ones(tmp_path):
    page = (SAMPLES.parents[1] / "docs" / "files.md").read_text(encoding="utf-8")
    entries = re.findall(r"`(\w+): ([^`]+)`", page.partition("### Numbers")[2].partition("\n## ")[0])
    assert {key for key, _ in entries} == {field.name for field in fields(Numbers)} - {"vocations"}
    text = sample("theatre").partition("  ship_cost")[0] + "".join(f"  {key}: {value}\n" for key, value in entries)
    assert read(written(tmp_path, text, "theatre.yaml")).numbers == Numbers()
