"""The refusal for a name that the theatre does not know."""

from collections.abc import Collection

from mythfire.battle.model.refusal import Refusal
from mythfire.common.words import shortened, suggestion


def why_unknown(name: str, known: Collection[str], what: str, rule: str) -> Refusal | None:
    if name in known:
        return None
    return Refusal(rule, f"There is no {what} '{shortened(name)}'.{suggestion(name, known)}")
