"""A lesson: a turn or two of a small battle, with a goal and the prompts that lead to it."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from mythfire.battle.model.orders import Order
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.tables import Likeness
from mythfire.geometry.hexes import Hex
from mythfire.lessons.conditions import Attacks, Condition


class LessonButton(StrEnum):
    """Those that a prompt can point at."""

    END = "end"
    FLY = "fly"
    MOUNT = "mount"
    RALLY = "rally"
    ROLL = "roll"
    GODS = "gods"
    HINT = "hint"
    ENTER = "enter"
    EXIT = "exit"


@dataclass(frozen=True)
class Pointers:
    units: tuple[str, ...] = ()
    hexes: tuple[Hex, ...] = ()
    buttons: tuple[LessonButton, ...] = ()


@dataclass(frozen=True)
class Prompt:
    text: str
    until: tuple[Condition, ...] = ()
    pick: str | None = None
    """In place of conditions: a unit to select or to aim at, for the sake of the next prompt."""
    pointers: Pointers = Pointers()
    rule: str = ""
    answers: tuple[Order, ...] = ()
    """Tried before any other order."""
    if_missed: str = ""


@dataclass(frozen=True)
class Lesson:
    setup: Setup
    opening: tuple[Order, ...]
    """Played before the pupil takes over."""
    prompts: tuple[Prompt, ...]
    goal: Prompt
    praise: str
    emblem: str
    """The kind of creature that stands for it in a list."""

    @property
    def likeness(self) -> Likeness | None:
        return self.setup.tables.likeness(self.emblem) if self.emblem else None

    @property
    def tasks(self) -> list[Prompt]:
        """All that waits for an order, ending with the goal."""
        return [*(prompt for prompt in self.prompts if prompt.until), self.goal]

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(prompt.rule for prompt in self.prompts if prompt.rule))

    @property
    def required_attacks(self) -> set[tuple[str, str]]:
        """The ids of each attacker and target that some condition names."""
        conditions = (condition for task in self.tasks for condition in task.until)
        return {(each.unit, each.enemy) for each in conditions if isinstance(each, Attacks)}

    def prompt_for(self, task: Prompt, in_hand: str | None) -> Prompt:
        """The task itself, or the prompt before it while that one's unit has yet to be picked."""
        leads = (earlier for earlier, later in pairwise((*self.prompts, self.goal)) if later is task)
        return next((lead for lead in leads if lead.pick and lead.pick != in_hand), task)
