"""Short sounds, synthesized when they are first needed. Importing this loads no numpy and opens no device."""

from mythfire.ui.sound.cues import Cue
from mythfire.ui.sound.speaker import Speaker

__all__ = ["Cue", "Speaker"]
