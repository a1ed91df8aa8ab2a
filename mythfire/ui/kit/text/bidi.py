"""The order in which a line that mixes right-to-left and left-to-right text is drawn.

This is the implicit part of Unicode's bidirectional algorithm, with one difference: the game's sentences are English
even when they begin with a Hebrew name, and such a name does not take the game's own numbers along with it.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from mythfire.ui.kit.text.graphemes import is_plain

_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "CS": ",", "ES": ",", "ET": "%"}
_SIGNS = {"(": "(", "[": "(", ")": ")", "]": ")", "…": "…", "·": "·"}
_LONGEST_NAME_IN_WORDS = 8


@lru_cache(maxsize=2000)
def is_right_to_left(paragraph: str) -> bool:
    """Whether it is written in such a language, and does not just hold a name in one."""
    if is_plain(paragraph):
        return False
    words = [(word, found[0]) for word in paragraph.split() if (found := re.search("[LR·]", _kinds(word)))]
    others = [word for word, kind in words if kind != "R"]
    own = len(words) - len(others)
    if own <= len(others):
        return False
    return own > _LONGEST_NAME_IN_WORDS or (words[0][1] == "R" and all(map(str.istitle, others)))


def levels(clusters: Sequence[str], *, rtl: bool) -> list[int]:
    """How deeply each is nested in changes of direction. An odd level runs from the right."""
    base, other = "RL" if rtl else "LR"
    kinds = base + _kinds(clusters).replace("R…", "RR").replace("·", " " if rtl else "L")
    kinds = re.sub("(?<!%)%*1+(?:,1+)*%*", lambda number: "1" * len(number[0]), kinds)
    # A number belongs to the words before it, or to the English words after it.
    kinds = re.sub("L[^R]*" if rtl else "L[^R]*|(?<=R)[^LR]*(?=L)", lambda part: part[0].replace("1", "L"), kinds)
    sides = _with_brackets_paired(kinds.replace("1", "R"), base, other)
    sides = re.sub(f"(?<={other})[^LR]+(?={other})", lambda gap: other * len(gap[0]), sides)
    return [2 if kind == "1" else rtl + (side == other) for kind, side in zip(kinds, sides, strict=True)][1:]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indexes of things at these levels, from left to right."""
    order = list(range(len(levels)))
    for depth in (2, 1):
        stretches = groupby(order, [level >= depth for level in levels].__getitem__)
        order = [at for is_turned, stretch in stretches for at in list(stretch)[:: -1 if is_turned else 1]]
    return order


def _kinds(clusters: Sequence[str]) -> str:
    return "".join(_SIGNS.get(each) or _KINDS.get(unicodedata.bidirectional(each[0]), " ") for each in clusters)


def _with_brackets_paired(sides: str, base: str, other: str) -> str:
    """Both brackets of a pair must go the same way, or they would not face each other."""

    def paired(found: re.Match[str]) -> str:
        inside, start = found[1], found.start()
        follows_other = sides.rfind(other, 0, start) > sides.rfind(base, 0, start)
        side = base if base in inside else " " if other not in inside else other if follows_other else base
        return side + inside + side

    return re.sub(r"\(([^()]*)\)", paired, sides)
