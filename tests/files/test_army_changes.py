"""What the tables have changed for an army since its file was written."""

from dataclasses import replace

import pytest

from mythfire.battle.rules.armies import Army
from mythfire.cli import main
from mythfire.files.formats import army as army_format
from mythfire.files.formats.army import StoredArmy, open_army
from tests.files.reading import TABLES, faults
from tests.support import SAMPLES, written

OF_0_1 = "units: {man: 4, hydra: 8}\ncosts: {man: 1, hydra: 2}"


@pytest.fixture(autouse=True)
def _the_samples_are_the_standard_tables(monkeypatch):
    monkeypatch.setattr(army_format, "standard_tables", lambda: TABLES)


@pytest.fixture
def path_of(tmp_path):
    return lambda text: written(tmp_path, f"mythfire: army 1\n{text}\n", "army.yaml")


def house_tables(kind, **numbers):
    return replace(TABLES, creatures={**TABLES.creatures, kind: replace(TABLES.creatures[kind], **numbers)})


def test_a_saved_army_knows_every_creature_as_it_was(tmp_path):
    army = Army("All", 100, tuple(TABLES.creatures.values()))
    stored = open_army(written(tmp_path, StoredArmy.of(army).text()))
    assert (stored.bought_as, stored.under(TABLES), bool(stored.changes_under(TABLES))) == (
        TABLES.creatures,
        army,
        False,
    )
    changes = stored.changes_under(house_tables("man", defense=7, leads=9, carries=("hero",)))
    assert (changes.total, changes.details) == ("", ["Man: defense 7 (was 1), leads within 9 (was 3), gains Mount."])
    assert stored.changes_under(house_tables("pegasus", carries=("hero",))).details == ["Pegasus: Mount has changed."]


def test_the_costs_of_0_1_tell_its_other_numbers_but_not_under_house_tables(path_of):
    stored = open_army(path_of("units: {giant: 2}\ncosts: {giant: 5.5}"))
    assert stored.changes_under(TABLES).details == ["Giant: cost 4 (was 5½), speed 2 (was 3)."]
    assert stored.changes_under(house_tables("man", cost=2)).details == ["Giant: cost 4 (was 5½)."]


def test_other_costs_tell_nothing_of_the_other_numbers(path_of):
    stored = open_army(path_of("units: {giant: 2}\ncosts: {giant: 7}"))
    assert stored.changes_under(TABLES).details == ["Giant: cost 4 (was 7)."]


@pytest.mark.parametrize(
    ("units", "is_old"),
    [("man: 4, hydra: 8", True), ("man: 9, giant: 2", True), ("man: 4, giant: 4", False), ("giant: 1", False)],
    ids=["now over", "was exact", "exact today", "short then and now"],
)
def test_a_hand_written_army_is_taken_for_old_only_if_it_fitted_better_then(path_of, units, is_old):
    changes = open_army(path_of(f"units: {{{units}}}")).changes_under(TABLES)
    assert (bool(changes), changes.headline == "Changed since version 0.1") == (is_old, is_old)


def test_check_explains_an_army_that_the_tables_have_put_over_its_points(path_of, capsys):
    assert main(["check", str(path_of(OF_0_1)), "--tables", str(SAMPLES / "tables.yaml")]) == 1
    fault, total, *changes, remedy = capsys.readouterr().out.splitlines()
    assert "costs 28 points, and may cost 20" in fault
    assert total == "  Changed since it was saved. The file's units cost 20 points then, and 28 now."
    assert changes[-1].startswith("  Hydra: cost 3 (was 2)")
    assert "8 points too many" in remedy


def test_check_passes_an_army_that_has_become_cheaper_and_says_so(path_of, capsys):
    path = path_of("points: 10\nunits: {hero: 1, man: 1}\ncosts: {hero: 9, man: 1}")
    assert main(["check", str(path), "--tables", str(SAMPLES / "tables.yaml")]) == 0
    assert "It has 6 points left." in capsys.readouterr().out


def test_a_faulty_record_is_pointed_out(path_of):
    [(line, told)] = faults(path_of("units: {man: 1}\nbought_as:\n  man: {cost: 1, size: tiny, defense: 1, walk: 4}"))
    assert (line, "'tiny'" in told) == (4, True)
