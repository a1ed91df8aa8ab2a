"""`--tables` on the commands that read a battle or a campaign."""

import json

import pytest

from mythfire.cli import main
from tests.files.test_house_rules import house
from tests.support import SAMPLES, battle_text, written

GORGON = (
    "creatures: {gorgon: {cost: 4, size: medium, defense: 2, walk: 9, traits: self-directed, attacks: {strength: 3}}}"
)


def ran(capsys, *arguments):
    status = main(list(map(str, arguments)))
    return status, "".join(capsys.readouterr())


@pytest.mark.parametrize("command", [["run"], ["check"], ["review"], ["simulate", "--games", "1", "--jobs", "1"]])
def test_a_new_creature_is_played_under_the_tables_that_have_it(tmp_path, capsys, command):
    battle = tmp_path / "battle.yaml"
    sides = "west: {units: [gorgon 1107]}\neast: {units: [man 1307]}"
    battle.write_text(f"mythfire: battle 1\nmap: open-plain\nfirst: west\n{sides}\norders: [walk gorgon1 1207]\n")
    assert "Unknown creature 'gorgon'" in ran(capsys, *command, battle)[1]
    assert ran(capsys, *command, battle, "--tables", house(tmp_path, GORGON))[0] == 0


def test_they_take_the_place_of_a_scenarios_own(tmp_path, capsys):
    battle = written(tmp_path, battle_text("gorgon 1107", "man 2007", tables="nowhere"))
    assert ran(capsys, "run", battle, "--tables", house(tmp_path, GORGON))[0] == 0


@pytest.mark.parametrize("game", ["the-ford", "the-short-war"])
def test_tables_that_lack_a_creature_are_named_as_the_cause(tmp_path, capsys, game):
    status, said = ran(capsys, "run", game, "--tables", house(tmp_path, "creatures: {man: removed}", "no men"))
    assert (status, "under the tables “no men”" in said, "Unknown creature" in said) == (2, True, True)


def test_a_save_takes_other_tables_only_if_it_goes_the_same(tmp_path, capsys):
    save, its_own = SAMPLES / "save.yaml", SAMPLES / "tables.yaml"
    looks = house(tmp_path, "creatures: {ogre: {description: Grim.}}", "looks", its_own)
    assert ran(capsys, "run", save, "--json", "--tables", looks) == ran(capsys, "run", save, "--json")
    columns = ", ".join(f"{odds}: [NR, NR, NR, NR, NR, NR]" for odds in (-4, -3, -2, -1, 1, 2, 3, 4))
    status, said = ran(
        capsys, "run", save, "--json", "--tables", house(tmp_path, f"combat: {{{columns}}}", "mild", its_own)
    )
    assert (status, "goes otherwise" in json.loads(said)["error"]) == (2, True)


def test_a_wars_save_refuses_other_rules(tmp_path, capsys):
    status, said = ran(capsys, "run", SAMPLES / "saved-war.yaml", "--tables", house(tmp_path, GORGON))
    assert (status, "A save keeps the tables" in said) == (2, True)
