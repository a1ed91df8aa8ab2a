"""A replay's comments and arrows, as its file has them."""

import re
from collections.abc import Container, Iterable
from typing import Annotated

from pydantic import Field, PlainValidator

from mythfire.battle.model.comments import Arrow, Comment
from mythfire.common import limits
from mythfire.common.words import plain_dashes, shortened
from mythfire.files.formats.map import check_on_board
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Form, Several, number_in, word
from mythfire.files.yaml.writing import Data, without_empty
from mythfire.geometry.hexes import Hex, parse_hex

_SHAFT = re.compile(r" ?(?:to|-{0,2}>|-|→) ?")


def _arrow(value: object) -> Arrow:
    text = plain_dashes(" ".join(word(value).split()))
    ends = [parse_hex(end) for end in _SHAFT.split(text, maxsplit=1)]
    if ends[0] is None or ends[-1] is None:
        raise ValueError(f"'{shortened(text)}' should be an arrow such as '0910 to 1110', or one hex to ring.")
    return Arrow(ends[0], ends[-1])


class CommentForm(Form):
    order: Annotated[int, number_in(0, limits.ORDERS)]
    text: str = Field(default="", max_length=limits.COMMENT)
    arrows: Several[Annotated[Arrow, PlainValidator(_arrow)]] = Field(default=[], max_length=limits.ARROWS)


def read_comments(forms: Iterable[CommentForm], hexes: Container[Hex], node: Node) -> tuple[Comment, ...]:
    comments = [Comment(form.order, " ".join(form.text.split()), tuple(form.arrows)) for form in forms]
    for at, comment in enumerate(comments):
        for nth, arrow in enumerate(comment.arrows):
            check_on_board(list(arrow), hexes, node[at]["arrows"][nth])
    return tuple(comment for comment in comments if not comment.is_empty)


def comments_data(comments: Iterable[Comment]) -> Data:
    entries = [
        {"order": each.at} | without_empty(text=each.text, arrows=tuple(map(str, each.arrows))) for each in comments
    ]
    return without_empty(comments=entries)
