"""The lesson format: a scenario with a goal and prompts, whose conditions read like `man1 reaches 0403`."""

import re
from collections.abc import Callable
from pathlib import Path

from pydantic import Field

from mythfire.battle.model.goals import HoldGoal
from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Phase
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.text.notation import parse_order
from mythfire.common.words import listed, plain_dashes, shortened, suggestion
from mythfire.files.errors import FileError
from mythfire.files.formats.battle.reading import BattleForm, battle_of
from mythfire.files.formats.header import open_document
from mythfire.files.formats.rulebook import articles
from mythfire.files.formats.tables import known_name
from mythfire.files.formats.versions import FileKind
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Form, Several, Word, validated
from mythfire.geometry.hexes import Hex, parse_hex
from mythfire.lessons import conditions, judging
from mythfire.lessons.conditions import PUPIL, Condition
from mythfire.lessons.lesson import Lesson, LessonButton, Pointers, Prompt

_CONDITION_FORMS = {
    "reaches": "UNIT reaches HEX...",
    "retreats": "UNIT retreats HEX...",
    "threatens": "UNIT threatens UNIT",
    "mounts": "UNIT mounts UNIT",
    "rallies": "UNIT rallies",
    "begins": "movement|combat begins [in turn N]",
    "attacks": "UNIT attacks UNIT",
    "burns": "UNIT burns UNIT",
    "faces": "UNIT faces COLUMN",
    "prays": "UNIT prays",
    "falls": "UNIT falls [trapped]",
    "enters": "UNIT enters [HEX...]",
    "exits": "UNIT exits",
    "takes": "west takes HEX",
    "wins": "west wins",
}
_OF_ONE: dict[str, Callable[[str], Condition]] = {
    "rallies": conditions.Rallies,
    "prays": conditions.Prays,
    "falls": conditions.Falls,
    "exits": conditions.Exits,
}
_OF_TWO: dict[str, Callable[[str, str], Condition]] = {
    "threatens": conditions.Threatens,
    "mounts": conditions.Mounts,
    "attacks": conditions.Attacks,
    "burns": conditions.Burns,
}


class _ConditionReader:
    """Faults what it cannot read, so what it gives is of use only if the file turns out to have no faults."""

    def __init__(self, setup: Setup) -> None:
        self._board, self._ids = setup.board, list(setup.units_by_id)
        self._to_hold = {place for goal in setup.goals if isinstance(goal, HoldGoal) for place in goal.hexes}

    def condition(self, text: str, node: Node) -> Condition | None:
        match text.lower().split():
            case ["movement" | "combat" as phase, "begins"]:
                return conditions.Begins(Phase(phase))
            case ["movement" | "combat" as phase, "begins", "in", "turn", turn] if re.fullmatch("[0-9]{1,5}", turn):
                return conditions.Begins(Phase(phase), int(turn))
            case ["west", "takes", name]:
                return self._takes(name, node)
            case ["west", "wins"]:
                return conditions.Wins()
            case [unit, "enters", *names]:
                return conditions.Enters(self.unit(unit, node), frozenset(self._hexes(names, node)))
            case [unit, "reaches" | "retreats" as verb, *names] if names:
                kind = conditions.Reaches if verb == "reaches" else conditions.Retreats
                return kind(self.unit(unit, node), frozenset(self._hexes(names, node)))
            case [unit, "faces", column] if re.fullmatch("[+-]?[1-9][0-9]?", plain_dashes(column)):
                return conditions.Faces(self.unit(unit, node), int(plain_dashes(column)))
            case [unit, "falls", "trapped"]:
                return conditions.Falls(self.unit(unit, node), only_if_trapped=True)
            case [unit, verb] if verb in _OF_ONE:
                return _OF_ONE[verb](self.unit(unit, node))
            case [unit, verb, other] if verb in _OF_TWO:
                return _OF_TWO[verb](self.unit(unit, node), self.unit(other, node))
            case [_, verb, *_] if verb in _CONDITION_FORMS:
                node.add_fault(f"'{shortened(text)}' should have the form: {_CONDITION_FORMS[verb]}.")
            case words:
                hint = (
                    suggestion("".join(words[1:2]), _CONDITION_FORMS)
                    or f" Its second word should be {listed(_CONDITION_FORMS, 'or')}."
                )
                node.add_fault(f"'{shortened(text)}' is not a condition.{hint}")
        return None

    def pointers(self, words: list[str], node: Node) -> Pointers:
        buttons = [word for word in words if word in list(LessonButton)]
        hexes = [word for word in words if word.isdigit()]
        units = [word for word in words if word in self._ids]
        for word in set(words) - {*buttons, *hexes, *units}:
            hint = suggestion(word, [*self._ids, *LessonButton]) or f" The buttons are {listed(LessonButton)}."
            node.add_fault(f"'{shortened(word)}' is no unit, hex or button to point at.{hint}")
        return Pointers(tuple(units), tuple(self._hexes(hexes, node)), tuple(map(LessonButton, buttons)))

    def unit(self, word: str, node: Node) -> str:
        if word not in self._ids:
            node.add_fault(f"There is no unit '{shortened(word)}'.{suggestion(word, self._ids)}")
        return word

    def _takes(self, name: str, node: Node) -> Condition | None:
        for place in self._hexes([name], node):
            if place in self._to_hold:
                return conditions.Takes(place)
            node.add_fault(f"'{name}' is not a hex of a place to hold.")
        return None

    def _hexes(self, names: list[str], node: Node) -> list[Hex]:
        found = []
        for name in names:
            if (place := parse_hex(name)) is not None and place in self._board:
                found.append(place)
            else:
                node.add_fault(f"'{shortened(name)}' is not a hex of this board.")
        return found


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
    return read_lesson(open_document(path, FileKind.LESSON))


def read_lesson(node: Node) -> Lesson:
    form = validated(_LessonForm, node)
    battle = battle_of(form, node)
    record, stop = battle.replay()
    if stop:
        raise FileError([stop.fault])
    setup = record.setup.seated(dict.fromkeys(Side, Seat.PERSON))

    words, entries = _ConditionReader(setup), [*form.prompts, form.goal]
    nodes = [*(node["prompts"][at] for at in range(len(form.prompts))), node["goal"]]
    *prompts, goal = (_prompt(entry, place, words) for entry, place in zip(entries, nodes, strict=True))
    for entry, following, place in zip(entries, [*entries[1:], None], nodes, strict=True):
        if entry.pick and not (following and following.until):
            place["pick"].add_fault("A prompt with 'pick' must be followed by one with 'until'.")
    _check_length(form.praise, node["praise"])
    emblem = form.emblem and known_name(form.emblem, setup.tables.creatures, "creature", node["emblem"])
    node.stop_if_faulty()

    emblem = emblem or next(unit.creature.kind for unit in setup.units_by_id.values() if unit.side is PUPIL)
    lesson = Lesson(setup, tuple(step.order for step in record.steps), tuple(prompts), goal, form.praise, emblem)
    _check_that_it_can_be_passed(lesson, nodes)
    return lesson


def _prompt(form: _PromptForm, node: Node, words: _ConditionReader) -> Prompt:
    if bool(form.until) == bool(form.pick):
        node.add_fault("This needs either 'until' or 'pick', to say what it waits for.")
    if form.rule and form.rule.upper() not in (article.rule for article in articles()):
        node["rule"].add_fault(f"There is no rule '{shortened(form.rule.upper())}'. A rule's id is like M4.")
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
        node.add_fault(order.reason)
        return None
    return order


def _check_length(text: str, node: Node) -> None:
    if len(text) > _LONGEST_TEXT:
        node.add_fault(f"This text has {len(text)} characters, and may have {_LONGEST_TEXT}.")


def _check_that_it_can_be_passed(lesson: Lesson, nodes: list[Node]) -> None:
    match judging.lesson_status(lesson, judging.start_lesson(lesson)):
        case judging.Passed():
            raise nodes[-1].error("The goal is met before the player has done anything.")
        case judging.Failed(task):
            raise nodes[[*lesson.prompts, lesson.goal].index(task)].error(
                "No order meets this, with the dice of this seed, once the prompts before it are followed."
                " If it takes a prayer, or only some of the attackers, give that order as its 'answer'."
            )
        case judging.InProgress(way=()):
            raise nodes[-1].error(
                f"No way to the goal was found in {judging.MOST_ORDERS_TRIED:,} tries. Give each prompt an 'answer'."
            )
