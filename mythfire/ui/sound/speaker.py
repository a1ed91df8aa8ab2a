"""Sound as the screens see it."""

from collections.abc import Callable

from mythfire.files.formats.settings import Settings
from mythfire.ui.sound.cues import Cue
from mythfire.ui.sound.device import Device

_DEVICE = Device()
"""A process has one mixer, however many windows it opens."""


class Speaker:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings

    def play(self, cue: Cue) -> None:
        """Returns at once."""
        settings = self._settings()
        if settings.sound == "on":
            _DEVICE.play(cue, int(settings.volume.rstrip("%")) / 100)

    def hush(self) -> None:
        """Fades out whatever is sounding."""
        _DEVICE.hush()
