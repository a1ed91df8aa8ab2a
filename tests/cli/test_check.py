"""`mythfire check`."""

from mythfire.cli import main
from mythfire.files.formats.versions import FileKind
from tests.files.reading import sample
from tests.support import SAMPLES, written

FROZEN = ["--tables", str(SAMPLES / "tables.yaml")]


def test_sound_files_of_every_kind_pass(capsys):
    # That army has a creature which the tables lack.
    sound = [path for path in SAMPLES.glob("*.yaml") if path.name != "bought-army.yaml"]
    assert main(["check", *FROZEN, *map(str, sound)]) == 0
    kinds = {line.rpartition(": ok ")[2] for line in capsys.readouterr().out.splitlines() if ": ok " in line}
    assert kinds == {f"({kind})" for kind in FileKind}


def test_one_faulty_file_fails_the_check_and_the_rest_are_still_read(tmp_path, capsys):
    dear = written(tmp_path, sample("army", "ogre: 2", "ogre: 3"))
    assert main(["check", *FROZEN, str(dear), str(SAMPLES / "army.yaml")]) == 1
    assert capsys.readouterr().out.splitlines() == [
        f"{dear}, line 4: The army costs 22 points, and may cost 20. (rule A1)",
        f"{SAMPLES / 'army.yaml'}: ok (army)",
    ]


def test_an_army_is_priced_by_the_tables_given(tmp_path):
    dearer = written(tmp_path, sample("tables", "cost: 1.5", "cost: 9"))
    assert main(["check", "--tables", str(dearer), str(SAMPLES / "army.yaml")]) == 1


def test_missing_tables_fail_the_check(tmp_path, capsys):
    assert main(["check", "--tables", str(tmp_path / "gone.yaml"), str(SAMPLES / "army.yaml")]) == 1
    assert "no such file" in capsys.readouterr().out
