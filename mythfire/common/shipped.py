"""Where the data that ships with the game lies."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
SHIPPED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
"""A wheel carries the data inside the package; a checkout keeps it beside."""

ASSETS = SHIPPED / "assets"
