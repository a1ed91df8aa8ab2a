"""The course of lessons, and which are done. The title screen asks, so this does without pydantic."""

from pathlib import Path

from mythfire.files import storage
from mythfire.files.document import Kind, Node, open_document
from mythfire.files.folders import Shelf, files_in, home
from mythfire.files.names import typed_name
from mythfire.files.parsing import Blank
from mythfire.files.references import is_file
from mythfire.files.writing import to_yaml
from mythfire.rules.words import shortened


def course() -> dict[str, Path]:
    """In order: the shipped lessons, then the player's own. Each is under the name that is remembered."""
    lessons = Shelf.LESSONS.shipped()
    for path in files_in(Shelf.LESSONS.folder):
        name = f"own/{typed_name(path)}"
        lessons[name + path.suffix if name in lessons else name] = path
    return lessons


def progress_path() -> Path:
    return home() / "progress.yaml"


def lessons_done() -> frozenset[str]:
    path = progress_path()
    return read_progress(open_document(path, Kind.PROGRESS)) if is_file(path) else frozenset()


def read_progress(node: Node) -> frozenset[str]:
    for key in node.value if isinstance(node.value, dict) else ():
        if key not in ("mythfire", "done"):
            node[key].blame(f"Unknown key '{shortened(key)}'. The only key here is done.")
    done: object = [] if isinstance(node["done"].value, Blank) else node["done"].value
    if not isinstance(done, list) or not all(isinstance(name, str) for name in done):
        raise node["done"].error("'done' should be a list of lessons, such as [1-moving, 2-odds].")
    node.stop_if_faulty()
    return frozenset(map(str, done))


def note_done(lesson: str) -> None:
    """Raises OSError, or FileError for a file that cannot be read, which is then left as it is."""
    if lesson not in (done := lessons_done()):
        storage.rewrite(progress_path(), _text(done), _text(done | {lesson}))


def _text(done: frozenset[str]) -> str:
    return to_yaml({"mythfire": Kind.PROGRESS.header, "done": sorted(done)})
