"""The library with 1,000 battles in it."""

from collections.abc import Iterator

from benchmarks.support import battle_of, milliseconds, opened_app, spread
from mythfire.files.formats.battle.writing import save_text
from mythfire.files.storage.folders import Folder

BATTLES = 1000


def measure() -> Iterator[str]:
    record = battle_of(150)
    text = save_text(record)
    Folder.AUTOSAVES.path.mkdir()
    for number in range(BATTLES):
        (Folder.AUTOSAVES.path / f"{number}.yaml").write_text(text, encoding="utf-8")
    app = opened_app()

    def open_library() -> None:
        app.navigation.show_library()
        app.frame([], 0)
        app.pop()

    times = [milliseconds(open_library) for _ in range(5)]
    yield f"The library with {BATTLES} battles, to its first frame: {spread(times)}"
    app.quit()
