"""The course of lessons, and which are done. The title screen asks, so this does without pydantic."""

from pathlib import Path

from mythfire.common.words import shortened
from mythfire.files.formats.header import open_document
from mythfire.files.formats.references import is_file
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, files_in, home, typed_name
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.parsing import Blank
from mythfire.files.yaml.writing import to_yaml


def all_lessons() -> dict[str, Path]:
    """In order: the shipped lessons, then the player's own. Each is under the name that is remembered."""
    lessons = Folder.LESSONS.shipped()
    for path in files_in(Folder.LESSONS.path):
        name = f"own/{typed_name(path)}"
        lessons[name + path.suffix if name in lessons else name] = path
    return lessons


def progress_path() -> Path:
    return home() / "progress.yaml"


def lessons_done() -> frozenset[str]:
    path = progress_path()
    return read_progress(open_document(path, FileKind.PROGRESS)) if is_file(path) else frozenset()


def read_progress(node: Node) -> frozenset[str]:
    for key in node.value if isinstance(node.value, dict) else ():
        if key not in ("mythfire", "done"):
            node[key].add_fault(f"Unknown key '{shortened(key)}'. The only key here is done.")
    done: object = [] if isinstance(node["done"].value, Blank) else node["done"].value
    if not isinstance(done, list) or not all(isinstance(name, str) for name in done):
        raise node["done"].error("'done' should be a list of lessons, such as [1-moving, 2-odds].")
    node.stop_if_faulty()
    return frozenset(map(str, done))


def note_done(lesson: str) -> None:
    """Raises OSError, or FileError for a file that cannot be read, which is then left as it is."""
    if lesson not in (done := lessons_done()):
        disk.rewrite(progress_path(), _text(done), _text(done | {lesson}))


def _text(done: frozenset[str]) -> str:
    return to_yaml({"mythfire": FileKind.PROGRESS.header, "done": sorted(done)})
