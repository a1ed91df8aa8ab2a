"""An army as a few lines for a forum or a letter, and read back from whatever those have made of them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import POINTS_STEP, Army, cost_of
from mythfire.common import limits
from mythfire.common.words import counted, number, plain_dashes, plural, shortened

_LABEL = "Mythfire army"
_WIDEST = 60
"""Mail wraps longer lines once they have been quoted a few times."""
_LONGEST_NAME = 60
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {"a": 1, "an": 1} | {word: value for value, word in enumerate(_NUMBER_WORDS.split(), start=1)}

_BREAKS = re.compile(r"<(?:br|/?li|/?p)\b[^<>]{0,80}>|\[\*\]", re.IGNORECASE)
_MARKUP = re.compile(
    r"\[/?(?:b|i|u|quote|code|list|color|size|spoiler)\b[^\[\]]{0,80}\]|</?(?:b|i|u|em|strong|ul|ol|pre|code|blockquote)>",
    re.IGNORECASE,
)
_ENTITIES = {"&gt;": ">", "&amp;": "&", "&nbsp;": " ", "&times;": "×", "&quot;": '"', "&#39;": "'"}
_MARGIN = re.compile(r"(?:[A-Z]{1,3}>|[\s>|:#*+•◦▪‣·-])*+")
_LIST_NUMBER = re.compile(r"[0-9]{1,2}[.)] ")
_HEADLINE = re.compile(
    rf"\W*{_LABEL}\W*?(?:: ?(?P<name>.*?))??[ ,(-]*(?:(?:[0-9½.]+ of )?(?P<points>[0-9]{{1,4}}) points?\W*)?",
    re.IGNORECASE,
)
_COST = re.compile(r"[(\[=@-]? ?(?<![0-9½.])[0-9½.]{1,6} ?(?:points?|pts?)\b\.?(?: each)?[)\]]?")
_SEPARATORS = re.compile(r"[,;+&/]| and | plus ")
_ENDS_IN_A_COUNT = re.compile(r", ?[0-9]+ ?[x×]?$")
_COUNT = rf"[0-9]{{1,9}}|(?:{'|'.join(_NUMBERS)})(?= )"
_COUNT_FIRST = re.compile(rf"(?P<count>{_COUNT})(?: ?[×*]| ?x(?= )|x)? ?(?P<kind>[^0-9]+?)(?: ?\([0-9½.]+\))?")
_COUNT_LAST = re.compile(r"(?P<kind>[^0-9]+?)(?: ?[×*:(]| x| -| ) ?[x×]? ?(?P<count>[0-9]{1,9})(?: ?[x×])?")


class PastedArmy(NamedTuple):
    name: str
    points: int | None
    creatures: tuple[Creature, ...]
    not_understood: list[str]


def head_counts(creatures: Iterable[Creature]) -> list[str]:
    """Such as 1 Hero and 3 Men."""
    return [counted(count, creature.name) for creature, count in Counter(creatures).items()]


def army_post(army: Army) -> str:
    """It holds nothing that a forum would take for markup."""
    cost = cost_of(army.creatures)
    points = f"{number(cost)} of " * (cost != army.points) + f"{army.points} points"
    lines = [""]
    for entry in head_counts(army.creatures):
        if lines[-1] and len(lines[-1] + entry) >= _WIDEST:
            lines.append("")
        lines[-1] += f"{entry}, "
    headline = f"{_LABEL}: {army.name} ({points})" if army.name else f"{_LABEL} ({points})"
    return "\n".join([headline, *map(str.rstrip, lines)]).removesuffix(",") + "\n"


def read_army_post(text: str, tables: Tables) -> PastedArmy:
    """Of several armies, each under its headline, the first is taken."""
    lines = list(_plain_lines(text))
    headlines = {at: found for at, line in enumerate(lines) if (found := _headline_in(line))}
    start, end, *_ = [*headlines, len(lines), len(lines)] if headlines else (-1, len(lines))
    reader = _UnitReader(tables)
    for line in _rejoined(lines[start + 1 : end]):
        reader.read(line)
    left_out = [*lines[: max(0, start)], *reader.not_understood, *lines[end:]]
    name, points = (headlines[start]["name"] or "", int(headlines[start]["points"] or 0)) if headlines else ("", 0)
    is_a_limit = 0 < points <= limits.POINTS and not points % POINTS_STEP
    return PastedArmy(name[:_LONGEST_NAME].strip(), points if is_a_limit else None, tuple(reader.creatures), left_out)


def _headline_in(line: str) -> re.Match[str] | None:
    """It may follow other words, where a forum has run the lines together."""
    at = line.lower().find(_LABEL.lower())
    found = _HEADLINE.fullmatch(line[at:]) if at >= 0 and len(line) - at < 3 * _LONGEST_NAME else None
    return found if found and (found["points"] or not at) else None


def _plain_lines(text: str) -> Iterator[str]:
    """Without markup, quoting marks and bullets."""
    for entity, letter in _ENTITIES.items():
        text = text.replace(entity, letter)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    text = _MARKUP.sub("", _BREAKS.sub("\n", text))
    # Markdown joins a headline and the line under it.
    text = re.sub(r"(?i)(mythfire army.{0,120}? points\)) +(?=\w)", "\\1\n", text)
    for line in text.splitlines():
        seen = "".join(letter for letter in " ".join(line.split()) if letter.isprintable() or letter in "\u200c\u200d")
        margin = _MARGIN.match(plain_dashes(seen))
        if (rest := seen[margin.end() if margin else 0 :]).strip("`_=~ "):
            yield rest


def _rejoined(lines: Iterable[str]) -> list[str]:
    """Where mail has wrapped a line between a number and its creature."""
    joined: list[str] = []
    for line in lines:
        if joined and _ENDS_IN_A_COUNT.search(joined[-1][-_WIDEST:]):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _folded(words: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", words).casefold().replace("-", " ").split())


class _UnitReader:
    def __init__(self, tables: Tables) -> None:
        self.creatures: list[Creature] = []
        self.not_understood: list[str] = []
        each_kind = tables.creatures.items()
        plurals = {_folded(word): each for kind, each in each_kind for word in (plural(kind), f"{kind}s", f"{kind}es")}
        self._by_name = plurals | {_folded(kind): each for kind, each in each_kind}

    def read(self, line: str) -> None:
        """A line that is mostly something else is left out whole, so that talk of creatures buys none."""
        numbered = _LIST_NUMBER.match(line)
        words = line[numbered.end() :] if numbered else line
        lead, colon, rest = words.partition(": ")
        has_lead = bool(colon) and not self._entry(f"1 {_SEPARATORS.split(lead)[-1]}")
        parts = [part.strip() for part in _SEPARATORS.split(rest if has_lead else words) if any(map(str.isalnum, part))]
        entries = [self._entry(part) for part in parts]
        strangers = [part for part, entry in zip(parts, entries, strict=True) if not entry]
        is_talk = any(not self._match(part) for part in strangers) and not any(
            entry and re.search("[0-9]", part) for part, entry in zip(parts, entries, strict=True)
        )
        if is_talk or not any(entries):
            self.not_understood.append(line)
            return
        self.not_understood += strangers
        for creature, count in filter(None, entries):
            if len(self.creatures) + count > limits.UNITS_A_SIDE:
                self.not_understood.append(
                    f"{counted(count, creature.name)}: past the limit of {limits.UNITS_A_SIDE} units"
                )
            else:
                self.creatures += [creature] * count

    def _entry(self, part: str) -> tuple[Creature, int] | None:
        found = self._match(part)
        kind, count = (found["kind"], found["count"]) if found else (_tidied(part), "1")
        creature = self._by_name.get(_folded(kind.strip("*_ ")))
        # A plural without a number does not say how many.
        if creature is None or (not found and _folded(kind) != _folded(creature.kind)):
            return None
        return creature, _NUMBERS.get(count) or int(count)

    def _match(self, part: str) -> re.Match[str] | None:
        words = _tidied(part)
        return _COUNT_FIRST.fullmatch(words) or _COUNT_LAST.fullmatch(words)


def _tidied(part: str) -> str:
    words = (
        plain_dashes(shortened(part, 2 * _LONGEST_NAME)).lower().replace("✕", "×").replace("**", "").replace("__", "")
    )
    words = _COST.sub("", words).strip(" .!?…*_`\"'‘’“”«»[]{}|").removeprefix("and ")
    return words.removesuffix(")") if re.search(r"^[^0-9]+\([x×]?[0-9]+[x×]?\)$", words) else words
