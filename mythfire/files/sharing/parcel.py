"""One file that holds all that a scenario, a battle, a map, an army or a campaign needs, to send to a friend."""

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

from mythfire.battle.model.board import Board
from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Tables
from mythfire.battle.rules.armies import Army
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage.folders import Folder
from mythfire.files.yaml.writing import Data, to_yaml

if TYPE_CHECKING:
    from mythfire.campaign.model.position import WarPosition


class ParcelKind(Enum):
    """Its noun, its format, and where it is filed."""

    SCENARIO = "scenario", FileKind.BATTLE, Folder.SCENARIOS
    BATTLE = "battle", FileKind.BATTLE, Folder.SAVES
    MAP = "map", FileKind.MAP, Folder.MAPS
    ARMY = "army", FileKind.ARMY, Folder.ARMIES
    CAMPAIGN = "campaign", FileKind.CAMPAIGN, Folder.CAMPAIGNS
    WAR = "war", FileKind.CAMPAIGN, Folder.SAVES
    TABLES = "house rules", FileKind.TABLES, Folder.TABLES
    THEATRE = "theatre", FileKind.THEATRE, Folder.THEATRES

    def __init__(self, noun: str, file_kind: FileKind, folder: Folder) -> None:
        self.noun, self.file_kind, self.folder = noun, file_kind, folder


@dataclass(frozen=True)
class Parcel:
    kind: ParcelKind
    title: str
    subject: "Position | Board | Army | WarPosition | Tables"
    """What there is to see of it. Of a game, where it stands; of a theatre, a war on it."""
    tables: Tables
    data: Data
    tail: str = ""
    """The orders and whatever follows them, already written."""
    author: str = ""
    """As its file gave it."""
    seed: int | None = None
    """Of a scenario that has orders. It stays at home."""
    names_tables: bool = True
    """False if its file left the tables to whoever opens it."""
    comments: int = 0

    def text(self, author: str) -> str:
        """It has an `author` even if that is blank, which tells it from a save of one's own."""
        return self._written(self.data, author)

    def text_to_file(self) -> str:
        """It means what its file meant, wherever it is put."""
        data = {key: value for key, value in self.data.items() if self.names_tables or key != "tables"}
        return self._written(data | ({} if self.seed is None else {"seed": self.seed}), self.author or None)

    def is_the_same_as(self, other: "Parcel") -> bool:
        """Whoever has signed them."""
        return (self.kind, self.data, self.tail, self.seed) == (other.kind, other.data, other.tail, other.seed)

    def _written(self, data: Data, author: str | None) -> str:
        signature = {} if author is None else {"author": author}
        return to_yaml({"mythfire": self.kind.file_kind.header} | signature | data) + self.tail
