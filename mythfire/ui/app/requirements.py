"""What must hold before a window can open. This module works without pygame."""

import os


class CannotStartError(Exception):
    """Says why, in one line."""


def require_pygame_ce() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    remedy = "pip uninstall -y pygame pygame-ce, then pip install pygame-ce"
    try:
        import pygame
    except ImportError:
        raise CannotStartError(f"Mythfire needs pygame-ce, which is missing or broken. Run: {remedy}") from None
    if not getattr(pygame, "IS_CE", False):
        raise CannotStartError(f"Mythfire needs pygame-ce, and found pygame in its place. Run: {remedy}")
