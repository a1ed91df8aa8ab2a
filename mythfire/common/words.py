"""Small pieces of English: numbers, plurals, lists and suggestions."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from fractions import Fraction

_IRREGULAR_PLURALS = {
    "man": "men",
    "cyclops": "cyclopes",
    "pegasus": "pegasi",
    "icarus": "icari",
    "hero": "heroes",
}


def number(value: float) -> str:
    """3, ½ or 3½."""
    whole = int(value)
    if value - whole == 0.5:
        return f"{whole or ''}½"
    return f"{value:g}"


def ordinal(count: int) -> str:
    """In words while they are short."""
    words = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
    ending = "th" if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return words[count - 1] if 1 <= count <= len(words) else f"{count}{ending}"


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−") if value else "0"


def plural(noun: str) -> str:
    if irregular := _IRREGULAR_PLURALS.get(noun.lower()):
        return noun[0] + irregular[1:]
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def singular(word: str, known: Iterable[str]) -> str:
    """The known noun that `word` is the plural of, or else `word`."""
    nouns = list(known)
    return word if word in nouns else next((noun for noun in nouns if word in (plural(noun), f"{noun}s")), word)


def counted(amount: float, noun: str) -> str:
    return f"{number(amount)} {noun if 0 < amount <= 1 else plural(noun)}"


def with_article(noun: str) -> str:
    vowel_sound = noun[0].lower() in "aeiou" and not noun.lower().startswith("uni")
    return f"{'an' if vowel_sound else 'a'} {noun}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *first, final = items
    return f"{', '.join(first)} {last} {final}" if first else final


def by_line(author: str) -> str:
    return author and f"by {author}"


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """A sentence to append to a complaint, or nothing if no known word is close."""
    close = get_close_matches(shortened(wrong), sorted(known), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""


def one_line(text: str) -> str:
    """Someone's text, unable to break a line of a log or to steer a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def as_a_line(text: str) -> str:
    """Like `one_line`, but it keeps the joiners that Persian, Indic scripts and emoji are spelled with."""
    return "".join(letter if letter in "\u200c\u200d" else one_line(letter) for letter in text)


def shortened(text: str, most: int = 40) -> str:
    """Someone's text, fit to be quoted in a one-line message."""
    shown = one_line(text[: most + 1])
    return shown if len(shown) <= most else shown[: most - 1] + "…"


def whole_percent(chance: float) -> int:
    """Only what is certain is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else max(1, min(99, round(100 * chance)))


def percent(chance: float) -> str:
    return f"{whole_percent(chance)}%"


def plain_dashes(text: str) -> str:
    return re.sub("[‐‑‒–—−]", "-", text)


def exact_percent(chance: Fraction | float) -> str:
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"
