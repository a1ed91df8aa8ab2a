"""The player's settings. They are needed for the first frame, so this reader does without pydantic."""

import re
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from mythfire.battle.model.setup import Seat
from mythfire.common.words import listed, shortened, suggestion
from mythfire.files.formats.header import open_document
from mythfire.files.formats.references import is_file
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage import disk
from mythfire.files.storage.folders import home
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.parsing import FLAGS
from mythfire.files.yaml.writing import to_yaml

CHOICES = {
    "ui_scale": ("auto", "100%", "150%", "200%"),
    "full_screen": ("off", "on"),
    "animation": ("normal", "fast", "none"),
    "sound": ("on", "off"),
    "volume": ("25%", "50%", "75%", "100%"),
    "hex_numbers": ("never", "close", "always"),
    "confirmations": ("all", "grave"),
    "dice": ("computer", "real"),
    "west": tuple(map(str, Seat)),
    "east": tuple(map(str, Seat)),
    "advice": ("on", "off"),
    "series": ("off", "on"),
}
_NAMES = ("west_name", "east_name", "tables", "author")


@dataclass(frozen=True)
class Settings:
    ui_scale: str = "auto"
    full_screen: str = "off"
    animation: str = "normal"
    sound: str = "on"
    volume: str = "50%"
    hex_numbers: str = "close"
    confirmations: str = "all"
    dice: str = "computer"
    west: str = "person"
    east: str = "person"
    """The seats of a new battle. The rest are for a new battle too."""
    west_name: str = ""
    east_name: str = ""
    advice: str = "on"
    series: str = "off"
    tables: str = ""
    """Empty for the standard ones."""
    author: str = ""
    """Of what is exported. Empty until it has been asked for."""


def settings_path() -> Path:
    return home() / "settings.yaml"


def load_settings() -> Settings:
    path = settings_path()
    return read_settings(open_document(path, FileKind.SETTINGS)) if is_file(path) else Settings()


def read_settings(node: Node) -> Settings:
    chosen = {}
    for key in node.value if isinstance(node.value, dict) else ():
        value = _tidied(str(node[key].value))
        if key in CHOICES and value in CHOICES[key]:
            chosen[key] = value
        elif key in CHOICES:
            node[key].add_fault(
                f"In '{key}': '{shortened(str(node[key].value))}' should be {listed(CHOICES[key], 'or')}."
            )
        elif key in _NAMES and isinstance(node[key].value, str):
            chosen[key] = str(node[key].value)
        elif key in _NAMES:
            node[key].add_fault(f"'{key}' should hold plain text. Put text that has ': ' or brackets in quotes.")
        elif key != "mythfire":
            node[key].add_fault(f"Unknown key '{shortened(key)}'.{suggestion(key, [*CHOICES, *_NAMES])}")
    node.stop_if_faulty()
    return Settings(**chosen)


def _tidied(written: str) -> str:
    """Reads on also as yes or true, and 150% also as 150, 1.5 or 1,5."""
    value = "".join(written.lower().split())
    if value in FLAGS:
        return "on" if FLAGS[value] else "off"
    number = value.replace(",", ".").replace("½", ".5")
    if re.fullmatch(r"[0-9]{0,3}\.[0-9]{1,2}|[0-9]{1,3}", number):
        return f"{float(number) * (100 if float(number) < 10 else 1):g}%"
    return value


def save_setting(key: str, choice: str) -> None:
    """Changes that one in the file as it now stands. Raises OSError, or FileError for a file that cannot be read."""
    before = load_settings()
    disk.rewrite(settings_path(), _text(before), _text(replace(before, **{key: choice})))


def _text(settings: Settings) -> str:
    chosen = {key: value for key, value in asdict(settings).items() if value or key not in ("tables", "author")}
    return to_yaml({"mythfire": FileKind.SETTINGS.header, **chosen})
