"""The rulebook's text. The manual's page of rules is its one source."""

import re
from functools import cache
from typing import NamedTuple

from mythfire.common.shipped import SHIPPED

_PICTURE = re.compile(r"!\[(.*)\]\(images/(.*)\.png\)")


class Passage(NamedTuple):
    text: str
    diagram: str = ""
    """With one, the text is its caption."""


class Article(NamedTuple):
    chapter: str
    rule: str
    """Empty for a chapter's opening words."""
    title: str
    passages: list[Passage]

    def mentions(self, words: list[str]) -> bool:
        text = " ".join([self.rule, self.title, *(passage.text for passage in self.passages)]).casefold()
        return all(word in text for word in words)


@cache
def articles() -> list[Article]:
    found: list[Article] = []
    for block in (SHIPPED / "docs" / "rules.md").read_text(encoding="utf-8").split("\n\n")[1:]:
        text = " ".join(block.split())
        if text.startswith("## "):
            found.append(Article(text[3:], "", "", []))
        elif text.startswith("### "):
            rule, _, title = text[4:].partition(" ")
            found.append(Article(found[-1].chapter, rule, title, []))
        elif picture := _PICTURE.fullmatch(text):
            found[-1].passages.append(Passage(picture[1], picture[2]))
        else:
            found[-1].passages.append(Passage(re.sub("[`*]", "", text)))
    return [article for article in found if article.passages]
