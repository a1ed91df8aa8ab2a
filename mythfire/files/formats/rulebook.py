"""The rulebook's text. The manual's pages of rules are its one source."""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import chain, dropwhile
from pathlib import PurePosixPath
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from mythfire.common.shipped import SHIPPED


class Volume(Enum):
    """By its page in the manual. No rule's id is in both."""

    BATTLE = "rules.md"
    CAMPAIGN = "campaign-rules.md"


class RulebookPassage(NamedTuple):
    text: str = ""
    diagram: str = ""
    """With one, the text is its caption."""
    is_listed: bool = False
    rows: tuple[tuple[str, ...], ...] = ()
    """Of a table, its headings first."""


class Article(NamedTuple):
    volume: Volume
    chapter: str
    rule: str
    """Empty for a chapter's opening words."""
    title: str
    passages: list[RulebookPassage]

    def mentions(self, words: list[str]) -> bool:
        texts = (text for passage in self.passages for text in chain([passage.text], *passage.rows))
        whole = " ".join([self.rule, self.title, *texts]).casefold()
        return all(word in whole for word in words)


@cache
def articles(volume: Volume = Volume.BATTLE) -> list[Article]:
    source = (SHIPPED / "docs" / volume.value).read_text(encoding="utf-8")
    document = SyntaxTreeNode(MarkdownIt().enable("table").parse(source))
    found: list[Article] = []
    for block in dropwhile(lambda block: block.tag != "h2", document.children):
        if block.tag == "h2":
            found.append(Article(volume, _plain_text(block), "", "", []))
        elif block.tag == "h3":
            rule, _, title = _plain_text(block).partition(" ")
            found.append(Article(volume, found[-1].chapter, rule, title, []))
        else:
            found[-1].passages.extend(_passages(block))
    return [article for article in found if article.passages]


def article_of(rule: str) -> Article:
    """Without such a rule, the rulebook's beginning."""
    return next((each for volume in Volume for each in articles(volume) if each.rule == rule), articles()[0])


def _passages(block: SyntaxTreeNode) -> Iterator[RulebookPassage]:
    if block.tag == "table":
        yield RulebookPassage(
            rows=tuple(tuple(map(_plain_text, row.children)) for row in block.walk() if row.tag == "tr")
        )
    elif block.tag == "ul":
        yield from (RulebookPassage(_plain_text(item), is_listed=True) for item in block.children)
    else:
        pictures = (PurePosixPath(str(node.attrs["src"])).stem for node in block.walk() if node.type == "image")
        yield RulebookPassage(_plain_text(block), next(pictures, ""))


def _plain_text(block: SyntaxTreeNode) -> str:
    leaves = (node for node in block.walk() if not node.children)
    return "".join(" " if leaf.type == "softbreak" else leaf.content for leaf in leaves)
