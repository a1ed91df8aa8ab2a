import doctest
import re
import shlex
from pathlib import Path

import pytest

import mythfire
from mythfire import cli
from mythfire.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_python_example_runs_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


def test_every_public_name_is_documented():
    members = [name for name in dir(mythfire.Battle) + dir(mythfire.Campaign) if not name.startswith("_")]
    assert [
        name for name in [*mythfire.__all__, *members] if not re.search(rf"[`.]{name}\b", text_of("python.md"))
    ] == []


@pytest.mark.parametrize(
    "example", re.findall(r"```yaml\n(.*?)```", text_of("files.md"), re.DOTALL), ids=lambda text: text[10:16]
)
def test_each_example_file_is_sound(tmp_path, example):
    (tmp_path / "example.yaml").write_text(example, encoding="utf-8")
    assert main(["check", str(tmp_path / "example.yaml")]) == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = [(page, *link) for page in PAGES for link in re.findall(r"\]\(([^)#]*)#([^)]+)", page.read_text("utf-8"))]
    assert links
    assert [
        (name, anchor) for page, name, anchor in links if anchor not in anchors(page.parent / (name or page.name))
    ] == []


def test_every_command_written_out_in_full_is_understood(monkeypatch):
    lines = [
        line for page in PAGES for line in re.findall(r"^mythfire ([a-z].*)", page.read_text("utf-8"), re.MULTILINE)
    ]
    written_out = [line for line in lines if not re.search(r"\b[A-Z]+\b", line)]
    assert len(written_out) > 3
    for line in written_out:
        # Some would run for an hour.
        monkeypatch.setattr(cli._COMMANDS[line.split()[0]], "run", lambda _: 0)
        assert main(shlex.split(line, comments=True)) == 0


def test_the_battle_in_the_screenshots_is_still_legal():
    from docs import screenshots

    assert len(screenshots.the_ford(len(screenshots.ORDERS)).steps) == len(screenshots.ORDERS)


def test_every_file_that_the_architecture_page_points_to_is_there():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    paths = re.findall(r"`([\w/]+(?:\.py|/))`", page.partition("## Where to find it")[2].partition("\n## ")[0])
    assert len(paths) > 50
    assert [path for path in paths if not (ROOT / "mythfire" / path).exists()] == []
