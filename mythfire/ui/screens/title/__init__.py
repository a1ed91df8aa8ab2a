"""The title screen. What needs the slow file readers is in `unfinished`, which loads after the first frame."""
