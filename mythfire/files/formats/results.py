"""The results that the score, a series and the ladder are counted from. They outlive the battles' own files."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.common import limits
from mythfire.files.errors import FileError
from mythfire.files.formats.battle.match import GameNumber, SideName
from mythfire.files.formats.header import document_of
from mythfire.files.formats.references import is_file
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage import disk
from mythfire.files.storage.folders import home
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Flag, Form, Nested, Word, number_in, one_of, validated
from mythfire.files.yaml.text import read_text
from mythfire.files.yaml.writing import to_yaml, without_empty

LEVELS = (Seat.EASY, Seat.NORMAL, Seat.HARD)

GameKey = tuple[str, int]
"""A match's id, and the number of a game in it."""


class RecordedResult(NamedTuple):
    id: str
    game: int
    date: str
    title: str
    west: str
    east: str
    """The two people, if it counts for the score between them."""
    winner: Side | None
    orders: int
    """With the winner, this tells one ending of a battle from another."""
    won_series: bool = False
    scenario: str = ""
    level: Seat | None = None
    """The scenario and the level that were beaten, if it counts for the ladder."""
    struck: bool = False
    """Whether the players have struck it off their score."""

    @property
    def key(self) -> GameKey:
        return self.id, self.game

    @property
    def ending(self) -> tuple[int, str]:
        return self.orders, self.winner or ""


Results = dict[GameKey, RecordedResult]
"""The oldest first."""


class _ResultForm(Form):
    id: Word
    game: GameNumber = 1
    date: str = ""
    title: str = ""
    west: str = ""
    east: str = ""
    winner: SideName | None = None
    orders: Annotated[int, number_in(0, limits.ORDERS)] | None = None
    won_series: Flag = False
    scenario: str = ""
    level: Annotated[Seat, one_of(LEVELS)] | None = None
    struck: Flag = False


class _ResultsForm(Form):
    mythfire: str
    results: list[Nested] = Field(default=[])


def results_path() -> Path:
    return home() / "results.yaml"


def load_results() -> Results:
    """Raises FileError."""
    path = results_path()
    return dict(_parsed(path, read_text(path))) if is_file(path) else {}


@lru_cache(maxsize=1)
def _parsed(path: Path, text: str) -> Results:
    return read_results(document_of(path, text, FileKind.RESULTS))


def read_results(node: Node) -> Results:
    results: Results = {}
    for at in range(len(validated(_ResultsForm, node).results)):
        with node.collecting():
            form = validated(_ResultForm, entry := node["results"][at])
            result = RecordedResult(**dict(form))._replace(orders=form.orders or 0)
            if results.setdefault(result.key, result) is not result:
                entry.add_fault("An earlier result has the same id and game. Remove one, or give it another id.")
    node.stop_if_faulty()
    return results


def put_result(key: GameKey, result: RecordedResult | None) -> None:
    """None removes it. Raises OSError, or FileError for a file that cannot be read, which is then left as it is."""
    path, before = results_path(), load_results()
    after = {each.key: each for each in {**before, key: result}.values() if each}
    if after == before:
        return
    # Changing one entry keeps a player's comments, and is quicker than wording them all.
    text, entry = read_text(path) if is_file(path) else _text(()), _entry(result) if result else ""
    amended = text.replace(_entry(before[key]), entry) if key in before else text + entry
    with suppress(FileError):
        if _parsed(path, amended) == after:
            disk.overwrite(path, amended)
            return
    # Past a file's limits this raises, and the results so far stay readable.
    _parsed(path, whole := _text(after.values()))
    disk.replace(path, whole)


def _text(results: Iterable[RecordedResult]) -> str:
    return to_yaml({"mythfire": FileKind.RESULTS.header}) + "results:\n" + "".join(map(_entry, results))


def _entry(result: RecordedResult) -> str:
    data = result._asdict() | {
        "game": result.game > 1 and result.game,
        "winner": str(result.winner or ""),
        "level": str(result.level or ""),
    }
    return to_yaml({"results": [without_empty(**data)]}).partition("\n")[2]
