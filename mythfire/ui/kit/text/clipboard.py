"""The system's clipboard, as text."""

import pygame


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        # Older X11 programs offer their text in Latin-1.
        return error.object.decode("cp1252", "replace")
    except pygame.error:
        # It holds a picture, or its owner did not answer.
        return ""


def copy_text(text: str) -> bool:
    """False if the system will not take it."""
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True
