"""A review as lines of text, and as JSON."""

from collections.abc import Iterator
from typing import Any

from mythfire.ai.battle.win_probability import for_side
from mythfire.analysis.review import wording
from mythfire.analysis.review.mistakes import CourseOfAction, Mistake
from mythfire.analysis.review.preview import preview_of
from mythfire.analysis.review.review import Review
from mythfire.analysis.review.swings import Activity, ChanceSwing
from mythfire.battle.record import Record
from mythfire.battle.text.outcome_words import status_words
from mythfire.common.words import percent, shortened, signed

_BAR = 20
_NAME = 14


def review_lines(review: Review) -> Iterator[str]:
    record = review.record
    yield f"{status_words(record.position)}."
    if not review.parts:
        yield wording.NOTHING_YET
        return
    yield from _chart(review)
    yield from ("", "Turning points")
    for turn in review.turning_points:
        yield f"  {wording.headline(record, turn)}"
        chances = f"{wording.swing_words(turn.side, turn)} ({wording.split_words(turn.side, turn)})"
        yield f"    {record.setup.name_of(turn.side)}'s chance: {chances}. {wording.turn_story(record, turn)}"
    yield from ["  None: no turn moved the chance much."] * (not review.turning_points)
    yield from ("", "Worst decisions")
    for mistake in review.worst:
        yield from _mistake_lines(record, mistake)
    yield from ["  None: the computer found nothing clearly better."] * (not review.worst)


def _chart(review: Review) -> Iterator[str]:
    name, side = review.record.setup.name_of, wording.point_of_view(review.record)

    def row(turn: object, mover: str, west: float) -> str:
        chance = for_side(side, west)
        return (
            f"  {turn:>4}  {shortened(mover, _NAME):{_NAME}} {'#' * round(_BAR * chance):.<{_BAR}} {percent(chance):>4}"
        )

    yield from ("", f"{name(side)}'s chance to win", f"  Turn  {'':{_NAME + _BAR + 6}}  Decisions  Dice")
    yield row("", "At the start", review.opening)
    for turn in review.eventful_turns:
        decisions, dice = map(signed, wording.split_for(side, turn))
        retreats = wording.retreats_for(side, turn)
        note = f"  {name(turn.side.enemy)}'s retreats {signed(retreats)}" if retreats else ""
        note += "  Replacements" * (turn.activity is Activity.BUYING)
        yield f"{row(turn.turn, name(turn.side), turn.after)}  {decisions:>9}  {dice:>4}{note}"
    yield "  " + ". ".join(f"{label}: {signed(share)}" for label, share in wording.chance_breakdown(review, side)) + "."


def _mistake_lines(record: Record, mistake: Mistake) -> Iterator[str]:
    yield f"  {wording.headline(record, mistake)} (order {mistake.at + 1}). {wording.mistake_cause(mistake)}"
    for label, course in (("Played", mistake.played), ("Better", mistake.better)):
        reasons = " ".join(wording.reasons(preview_of(mistake, course)))
        yield f"    {label}: {percent(course.chance)} to win"
        yield from (f"      {sentence}." for sentence in wording.course_words(mistake, course))
        yield f"      {reasons}"


def review_json(review: Review) -> dict[str, Any]:
    return {
        "opening": _rounded(review.opening),
        "closing": _rounded(review.closing),
        "decisions": {str(side): _rounded(share) for side, share in review.decisions.items()},
        "dice": _rounded(review.dice),
        "turns": [_turn(review, turn) for turn in review.turns],
        "mistakes": [_mistake(mistake) | {"worst": mistake in review.worst} for mistake in review.mistakes],
    }


def _turn(review: Review, turn: ChanceSwing) -> dict[str, Any]:
    return _swing(turn) | {
        "enemy_decisions": _rounded(turn.enemy_decisions),
        "turning_point": turn in review.turning_points,
        "parts": list(map(_swing, turn.parts)),
    }


def _swing(swing: ChanceSwing) -> dict[str, Any]:
    shares = {"before": swing.before, "after": swing.after, "decisions": swing.decisions, "dice": swing.dice}
    where = {"turn": swing.turn, "side": str(swing.side), "start": swing.start, "end": swing.end}
    return {"deed": str(swing.activity)} | where | {key: _rounded(share) for key, share in shares.items()}


def _mistake(mistake: Mistake) -> dict[str, Any]:
    return {
        "turn": mistake.turn,
        "side": str(mistake.side),
        "at": mistake.at,
        "grade": mistake.grade.name.lower(),
        "played": _course(mistake.played),
        "better": _course(mistake.better),
        "then": list(map(str, mistake.then)),
    }


def _course(course: CourseOfAction) -> dict[str, Any]:
    figures = {"chance": course.chance, "destroys": course.destroys, "loses": course.loses}
    return {"orders": list(map(str, course.orders))} | {key: _rounded(value) for key, value in figures.items()}


def _rounded(value: float) -> float:
    """Adding 0 leaves no minus sign on a zero."""
    return round(value, 4) + 0.0
