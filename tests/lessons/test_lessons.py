"""The lesson format, and the judging of a lesson."""

import re
from pathlib import Path

import pytest

from mythfire.battle.model.orders import End, Move, Retreat
from mythfire.battle.rules.legal_orders import phase_orders
from mythfire.battle.text.notation import parse_order
from mythfire.cli import main
from mythfire.files.errors import FileError
from mythfire.files.formats.header import open_document
from mythfire.files.formats.lesson import _CONDITION_FORMS, open_lesson
from mythfire.files.formats.progress import all_lessons, lessons_done, note_done, progress_path, read_progress
from mythfire.files.storage import disk
from mythfire.files.storage.folders import STANDARD_TABLES, Folder
from mythfire.lessons import judging
from mythfire.lessons.judging import Failed, InProgress, Passed, lesson_status, start_lesson
from mythfire.lessons.lesson import LessonButton, Pointers
from mythfire.play.lesson import LessonSeats
from mythfire.play.session import Session
from tests.support import SAMPLES, battle_text, written

SHIPPED = Folder.LESSONS.shipped()
MANUAL = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")


def changed(tmp_path, old, new):
    text = (SAMPLES / "lesson.yaml").read_text(encoding="utf-8")
    assert old in text
    return written(tmp_path, re.sub(r"\w+\.yaml", lambda name: str(SAMPLES / name[0]), text.replace(old, new)))


def after(lesson, record, *orders):
    session = Session(record.copy(), LessonSeats(lesson))
    for order in orders:
        assert isinstance(session.play(parse_order(order) if isinstance(order, str) else order), list)
    return session.record


def test_the_samples_open_whole():
    lesson = open_lesson(SAMPLES / "lesson.yaml")
    assert (lesson.setup.title, lesson.emblem, lesson.praise) == ("The ambush", "ogre", "Two are better than one.")
    pick, move, _ = lesson.prompts
    assert (pick.pick, pick.pointers) == ("ogre1", Pointers(units=("ogre1",)))
    assert (move.rule, move.if_missed) == ("C4", "The Ogre is too far off.")
    assert move.pointers == Pointers(("cyclops1",), (1111,), (LessonButton.HINT,))
    way = lesson_status(lesson, start_lesson(lesson)).way
    assert list(map(str, way)) == ["walk ogre1 1111", "end", "attack cyclops1 with minotaur1 ogre1"]
    assert read_progress(open_document(SAMPLES / "progress.yaml")) == {"1-moving", "2-odds", "own/ambush"}


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("ogre1 reaches", "ogre1 reches", 21, "is not a condition. Did you mean 'reaches'?"),
        ("cyclops1 faces +2", "cyclops1 faces well", 13, "should have the form: UNIT faces COLUMN."),
        ("cyclops1 faces +2", "win", 13, "Its second word should be reaches, "),
        ("threatens cyclops1", "threatens cyclops2", 21, "There is no unit 'cyclops2'. Did you mean 'cyclops1'?"),
        ("1111 1211", "1111 9999", 21, "'9999' is not a hex of this board."),
        ("point: end", "point: finish", 23, "'finish' is no unit, hex or button to point at."),
        ("rule: C4", "rule: C44", 20, "There is no rule 'C44'."),
        ("answer: attack", "answer: atack", 14, "is not an order. Did you mean 'attack'?"),
        ("Ogre., pick: ogre1", "Ogre.", 17, "needs either 'until' or 'pick'"),
        ("until: cyclops1 faces +2", "pick: cyclops1", 13, "must be followed by one with 'until'"),
        ("say: Move it up.", f"say: {'Move! ' * 60}", 18, "may have 300"),
        ("    rule: C4", "    ruel: C4", 20, "Unknown key 'ruel'. Did you mean 'rule'?"),
        ("emblem: ogre", "emblem: troll", 4, "Unknown creature 'troll'"),
        ("seed: 7", "orders: walk ogre1 0007", 8, "Order 1 is refused."),
        ("1111 1211", "0007", 18, "No order meets this"),
        ("faces +2", "faces +3", 11, "No order meets this"),
        ("seed: 7", "orders: [walk ogre1 1111, end, attack cyclops1 with minotaur1 ogre1]", 11, "before the player"),
    ],
)
def test_a_fault_is_given_with_its_line_and_cause(tmp_path, old, new, line, cause):
    with pytest.raises(FileError) as error:
        open_lesson(changed(tmp_path, old, new))
    assert [(fault.line, cause in fault.cause) for fault in error.value.faults] == [(line, True)], str(error.value)


def test_play_names_a_lessons_own_faults_before_any_window_opens(tmp_path, capsys):
    assert main(["play", str(changed(tmp_path, "pick: ogre1", "pick: ogre9"))]) == 2
    assert "line 17: There is no unit 'ogre9'" in capsys.readouterr().err


def test_a_lesson_too_wide_to_search_asks_for_answers(monkeypatch):
    monkeypatch.setattr(judging, "MOST_ORDERS_TRIED", 3)
    with pytest.raises(FileError, match="Give each prompt an 'answer'"):
        open_lesson(SAMPLES / "lesson.yaml")


@pytest.mark.parametrize(
    ("condition", "right", "wrong"),
    [
        ("man1 reaches 1009 1008", "walk man1 1008", "walk man1 1007"),
        ("man1 threatens ogre1", "walk man1 1011", "walk man1 1008"),
        ("man1 mounts pegasus1", "walk man1 0909", "walk man1 0908"),
        ("giant1 rallies", "rally giant1 pray 5", "rally giant1 pray 4"),
        ("giant1 prays", "rally giant1 pray 1", "rally giant1 rolls 6"),
        ("combat begins", "end", "walk man1 1008"),
        ("hero1 attacks ogre1", "end; attack ogre1 with hero1", "end; attack ogre1 with dragon1"),
        ("dragon1 burns goblin1", "end; attack ogre1 with dragon1", "end; attack goblin1 with hero1"),
        ("ogre1 faces +1", "end; attack ogre1 with hero1 dragon1", "end; attack ogre1 with dragon1"),
        ("goblin1 falls", "end; attack goblin1 with hero1 pray 6", "end; attack goblin1 with hero1 pray 2"),
        ("hero1 retreats 1311", "end; attack ogre1 with hero1 pray 3; retreat hero1 1311", "walk hero1 1311"),
    ],
)
def test_each_condition_is_met_by_the_right_orders_only(tmp_path, condition, right, wrong):
    *steps, last = right.split("; ")
    prompts = [{"say": "On.", "until": "combat begins"}] * ("end" in steps)
    prompts += [{"say": "Pray.", "until": "hero1 prays", "answer": order} for order in steps[1:]]
    text = battle_text(
        "man 1010, pegasus 0909, giant 0307, hero 1211, dragon 1109",
        "ogre 1110, goblin 1111",
        mythfire="lesson 1",
        title="Trial",
        prompts=prompts,
        goal={"say": "Do it.", "until": condition, "answer": last},
    )
    lesson = open_lesson(written(tmp_path, text))
    assert lesson_status(lesson, after(lesson, start_lesson(lesson), *steps, last)) == Passed()
    assert lesson_status(lesson, after(lesson, start_lesson(lesson), *wrong.split("; "))) != Passed()


def lesson_with_goals(tmp_path, *conditions):
    *prompts, goal = ({"say": "On.", "until": each} for each in conditions)
    text = battle_text(
        "man 1010, hero 0808",
        "ogre 1510",
        mythfire="lesson 1",
        title="Trial",
        last_turn=2,
        goals=[
            {"name": "Hill", "hold": ["1110", "1111"], "points": 1},
            {"name": "Well", "hold": ["0909"], "points": 1},
            {"name": "Gate", "exit": ["1010", "0808"]},
        ],
        arrivals=[{"side": "west", "turn": 1, "units": ["giant"], "at": ["0505", "0506"]}],
        prompts=prompts,
        goal=goal,
    )
    return open_lesson(written(tmp_path, text))


@pytest.mark.parametrize(
    ("conditions", "right", "wrong"),
    [
        (["giant1 enters"], "enter giant1 0506", "walk man1 1110"),
        (["giant1 enters 0505"], "enter giant1 0505", "enter giant1 0506"),
        (["man1 exits"], "exit man1", "exit hero1"),
        (["combat begins", "movement begins in turn 2"], "end; end", "end"),
        (["combat begins", "movement begins", "combat begins in turn 2"], "end; end; end", "end; end"),
        (
            ["man1 reaches 1110 0909", "combat begins", "west takes 1111"],
            "walk man1 1110; end; end",
            "walk man1 0909; end; end",
        ),
        (
            ["man1 reaches 1110 1011", "combat begins", "movement begins", "combat begins in turn 2", "west wins"],
            "walk man1 1110; end; end; end; end",
            "walk man1 1011; end; end; end; end",
        ),
    ],
)
def test_a_lesson_with_goals_runs_for_the_whole_battle_and_waits_for_what_they_bring(
    tmp_path, conditions, right, wrong
):
    lesson = lesson_with_goals(tmp_path, *conditions)
    assert lesson_status(lesson, after(lesson, start_lesson(lesson), *right.split("; "))) == Passed()
    assert lesson_status(lesson, after(lesson, start_lesson(lesson), *wrong.split("; "))) != Passed()


@pytest.mark.parametrize(
    ("condition", "cause"),
    [
        ("west takes 1010", "'1010' is not a hex of a place to hold"),
        ("west takes Hill", "'hill' is not a hex of this board"),
        ("east wins", "should have the form: west wins"),
        ("combat begins in turn two", "should have the form: movement"),
        ("man1 enters", "No order meets this"),
    ],
)
def test_a_faulty_condition_on_goals_is_explained(tmp_path, condition, cause):
    with pytest.raises(FileError, match=cause):
        lesson_with_goals(tmp_path, condition)


def test_without_goals_a_lesson_has_one_turn_however_long_its_battle(tmp_path):
    lesson = open_lesson(changed(tmp_path, "seed: 7", "last_turn: 5"))
    record = after(lesson, start_lesson(lesson), "walk ogre1 1111", "end", "end")
    assert (lesson_status(lesson, record), record.position.turn) == (Failed(lesson.goal), 1)


def test_an_order_that_spoils_a_later_task_is_caught_at_once():
    lesson = open_lesson(SAMPLES / "lesson.yaml")
    assert lesson_status(lesson, after(lesson, start_lesson(lesson), "walk minotaur1 1108")) == Failed(lesson.goal)
    assert lesson_status(lesson, after(lesson, start_lesson(lesson), "walk man1 1012")).task is lesson.prompts[1]


def obedient_orders(lesson, record, task):
    """Those that do as the task says. For ending movement, that is only the button."""
    for order in [
        *task.answers,
        End(),
        *([] if LessonButton.END in task.pointers.buttons else phase_orders(record.position)),
    ]:
        if not record.check(order):
            steps = after(lesson, record, order).steps[len(record.steps) :]
            if any(condition.is_met_by(step) for condition in task.until for step in steps):
                yield order


@pytest.mark.parametrize("name", SHIPPED)
def test_every_way_of_doing_as_the_prompts_say_passes_and_every_ringed_hex_is_one(name):
    lesson = open_lesson(SHIPPED[name])
    records = [start_lesson(lesson)]
    while records:
        standing = lesson_status(lesson, record := records.pop())
        assert not isinstance(standing, Failed), [str(step.order) for step in record.steps]
        if isinstance(standing, InProgress):
            orders = list(obedient_orders(lesson, record, standing.task))
            assert set(standing.task.pointers.hexes) <= {each.to for each in orders if isinstance(each, Move | Retreat)}
            records += [after(lesson, record, order) for order in orders]


def test_the_shipped_lessons_hold_whatever_the_creatures_cost(tmp_path):
    tables = re.sub(r"\{cost: [0-9.]+, size", "{cost: 50, size", STANDARD_TABLES.read_text(encoding="utf-8"))
    written(tmp_path, tables, "dear.yaml")
    paths = [written(tmp_path, f"{path.read_text()}tables: dear.yaml\n", path.name) for path in SHIPPED.values()]
    assert (len(paths), main(["check", *map(str, paths)])) == (9, 0)


def test_progress_from_a_newer_release_is_not_written_over():
    note_done("2-odds")
    note_done("1-moving")
    assert lessons_done() == {"1-moving", "2-odds"}
    progress_path().write_text("mythfire: progress 2\n")
    with pytest.raises(FileError, match="newer release"):
        note_done("3-retreats")
    assert progress_path().read_text() == "mythfire: progress 2\n"


def test_the_manual_gives_every_word_and_a_sound_example(tmp_path):
    assert [
        word for word in [*_CONDITION_FORMS.values(), *LessonButton] if f"`{word}`" not in MANUAL.replace("\\|", "|")
    ] == []
    (example,) = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    assert main(["check", str(written(tmp_path, example))]) == 0


def test_two_own_lessons_that_differ_only_by_their_ending_are_both_in_the_course():
    paths = [Folder.LESSONS.path / name for name in ("ambush.txt", "ambush.yaml")]
    for path in paths:
        disk.create(path, "")
    assert list(all_lessons().values())[-2:] == paths
