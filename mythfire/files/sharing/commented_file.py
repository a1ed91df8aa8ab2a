"""Writing a replay's comments into the file that it was read from, with the rest left as it is."""

import codecs
from collections.abc import Sequence
from pathlib import Path

import yaml

from mythfire.battle.model.comments import Comment
from mythfire.battle.record import Record
from mythfire.files.errors import file_error
from mythfire.files.formats.battle import BattleFile, read_battle
from mythfire.files.formats.comments import comments_data
from mythfire.files.formats.header import document_of
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage import disk
from mythfire.files.yaml.amending import amended
from mythfire.files.yaml.text import read_text


def write_comments(path: Path, record: Record, known: Sequence[Comment]) -> None:
    """Those in the file that are not `known` were added elsewhere, and the record gains them.

    Raises OSError or FileError, and then leaves the file as it was.
    """
    text = read_text(path)
    battle = _battle_in(path, text)
    if len(battle.orders) != record.order_count or battle.setup.units != record.setup.units:
        raise file_error(path, "The file no longer holds the battle as it was read.")
    ours = {*known, *record.comments}
    theirs = (each for each in battle.comments if each._replace(at=min(each.at, record.order_count)) not in ours)
    record.set_comments([*record.comments, *theirs])
    try:
        changed = _with_comments(text, battle, record.comments)
    except yaml.YAMLError:
        raise file_error(path, "The file's layout leaves no place for comments.") from None
    after = _battle_in(path, changed)
    if (after.comments, after.orders) != (record.comments, battle.orders):
        raise file_error(path, "The comments would not be read back as they were written.")
    raw = path.read_bytes()
    disk.rewrite(path, _encoded_like(raw, text), _encoded_like(raw, changed))


def _battle_in(path: Path, text: str) -> BattleFile:
    return read_battle(document_of(path, text, FileKind.BATTLE))


def _with_comments(text: str, battle: BattleFile, comments: Sequence[Comment]) -> str:
    """They go before the orders, so that a file which is cut off still opens."""
    earlier = dict.fromkeys(key for key in battle.node.value if key not in ("comments", "orders"))
    return amended(amended(text, {"comments": "any"}, {}), earlier, earlier | comments_data(comments))


def _encoded_like(raw: bytes, text: str) -> bytes:
    """With the same line ends and byte order mark."""
    mark = codecs.BOM_UTF8 * raw.startswith(codecs.BOM_UTF8)
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in raw else text).encode()
