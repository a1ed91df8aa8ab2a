"""The rulebook's text. The manual's page of rules is its one source."""

from functools import cache
from itertools import dropwhile
from pathlib import PurePosixPath
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from mythfire.common.shipped import SHIPPED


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
    document = SyntaxTreeNode(MarkdownIt().parse((SHIPPED / "docs" / "rules.md").read_text(encoding="utf-8")))
    found: list[Article] = []
    for block in dropwhile(lambda block: block.tag != "h2", document.children):
        text = _plain_text(block)
        if block.tag == "h2":
            found.append(Article(text, "", "", []))
        elif block.tag == "h3":
            rule, _, title = text.partition(" ")
            found.append(Article(found[-1].chapter, rule, title, []))
        else:
            pictures = (PurePosixPath(str(node.attrs["src"])).stem for node in block.walk() if node.type == "image")
            found[-1].passages.append(Passage(text, next(pictures, "")))
    return [article for article in found if article.passages]


def _plain_text(block: SyntaxTreeNode) -> str:
    leaves = (node for node in block.walk() if not node.children)
    return "".join(" " if leaf.type == "softbreak" else leaf.content for leaf in leaves)
