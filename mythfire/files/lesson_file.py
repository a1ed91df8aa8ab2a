"""Reading the lesson format: a scenario, with a goal and prompts."""

from pathlib import Path

from pydantic import Field

from mythfire.files.battle_file import BattleForm, battle_of
from mythfire.files.document import Kind, Node, open_document
from mythfire.files.faults import FileError
from mythfire.files.lesson_words import WordReader
from mythfire.files.rulebook import articles
from mythfire.files.schema import Form, Several, Word, filled
from mythfire.files.tables_file import known_name
from mythfire.rules.notation import parse_order
from mythfire.rules.orders import Order
from mythfire.rules.refusal import Refusal
from mythfire.rules.setup import Seat
from mythfire.rules.sides import Side
from mythfire.rules.words import shortened
from mythfire.teaching import judging
from mythfire.teaching.conditions import PUPIL
from mythfire.teaching.lesson import Lesson, Prompt

_MOST_PROMPTS = 30
_MOST_CONDITIONS = 10
_LONGEST_TEXT = 300
"""More would crowd the board out of a small window."""


class _PromptForm(Form):
    say: str
    until: Several[str] = Field(default=[], max_length=_MOST_CONDITIONS)
    pick: Word | None = None
    point: Several[Word] = Field(default=[])
    rule: Word = ""
    answer: Several[str] = Field(default=[], max_length=_MOST_CONDITIONS)
    missed: str = ""


class _LessonForm(BattleForm):
    title: str
    goal: _PromptForm
    prompts: list[_PromptForm] = Field(default=[], max_length=_MOST_PROMPTS)
    praise: str = ""
    emblem: Word | None = None


def open_lesson(path: Path) -> Lesson:
    return read_lesson(open_document(path, Kind.LESSON))


def read_lesson(node: Node) -> Lesson:
    form = filled(_LessonForm, node)
    battle = battle_of(form, node)
    record, stop = battle.replay()
    if stop:
        raise FileError([stop.fault])
    setup = record.setup.seated(dict.fromkeys(Side, Seat.PERSON))

    words, entries = WordReader(setup), [*form.prompts, form.goal]
    nodes = [*(node["prompts"][at] for at in range(len(form.prompts))), node["goal"]]
    *prompts, goal = (_prompt(entry, place, words) for entry, place in zip(entries, nodes, strict=True))
    for entry, following, place in zip(entries, [*entries[1:], None], nodes, strict=True):
        if entry.pick and not (following and following.until):
            place["pick"].blame("A prompt with 'pick' must be followed by one with 'until'.")
    _check_length(form.praise, node["praise"])
    emblem = form.emblem and known_name(form.emblem, setup.tables.creatures, "creature", node["emblem"])
    node.stop_if_faulty()

    emblem = emblem or next(unit.creature.kind for unit in setup.units if unit.side is PUPIL)
    lesson = Lesson(setup, tuple(step.order for step in record.steps), tuple(prompts), goal, form.praise, emblem)
    _check_that_it_can_be_passed(lesson, nodes)
    return lesson


def _prompt(form: _PromptForm, node: Node, words: WordReader) -> Prompt:
    if bool(form.until) == bool(form.pick):
        node.blame("This needs either 'until' or 'pick', to say what it waits for.")
    if form.rule and form.rule.upper() not in (article.rule for article in articles()):
        node["rule"].blame(f"There is no rule '{shortened(form.rule.upper())}'. A rule's id is like M4.")
    _check_length(form.say, node["say"])
    _check_length(form.missed, node["missed"])
    until = [words.condition(text, node["until"][at]) for at, text in enumerate(form.until)]
    answers = [_order(text, node["answer"][at]) for at, text in enumerate(form.answer)]
    return Prompt(
        text=form.say,
        until=tuple(filter(None, until)),
        pick=form.pick and words.unit(form.pick, node["pick"]),
        pointers=words.pointers(form.point or ([form.pick] if form.pick else []), node["point"]),
        rule=form.rule.upper(),
        answers=tuple(filter(None, answers)),
        if_missed=form.missed,
    )


def _order(text: str, node: Node) -> Order | None:
    if isinstance(order := parse_order(text), Refusal):
        node.blame(order.reason)
        return None
    return order


def _check_length(text: str, node: Node) -> None:
    if len(text) > _LONGEST_TEXT:
        node.blame(f"This text has {len(text)} characters, and may have {_LONGEST_TEXT}.")


def _check_that_it_can_be_passed(lesson: Lesson, nodes: list[Node]) -> None:
    match judging.judge(lesson, judging.begun(lesson)):
        case judging.Passed():
            raise nodes[-1].error("The goal is met before the player has done anything.")
        case judging.Astray(task):
            raise nodes[[*lesson.prompts, lesson.goal].index(task)].error(
                "No order meets this, with the dice of this seed, once the prompts before it are followed."
                " If it takes a prayer, or only some of the attackers, give that order as its 'answer'."
            )
        case judging.UnderWay(way=()):
            raise nodes[-1].error(
                f"No way to the goal was found in {judging.MOST_ORDERS_TRIED:,} tries. Give each prompt an 'answer'."
            )
