"""Copying the builder's army to the clipboard, and pasting one from it."""

from dataclasses import replace

from mythfire.battle.rules.armies import POINTS_STEP, Army, cost_of
from mythfire.battle.text.army_post import PastedArmy, army_post, read_army_post
from mythfire.common import limits
from mythfire.common.words import counted, shortened
from mythfire.files.formats.army import ArmyChanges
from mythfire.play.muster.army_editor import ArmyEditor
from mythfire.ui.kit.text.clipboard import copy_text, pasted_text
from mythfire.ui.parts.dialogs import inform
from mythfire.ui.parts.screen import App

_MOST_QUOTED, _LONGEST_QUOTE = 8, 70
_EXAMPLE = "An army is a list such as “1 Hero, 3 Men, 2 Ogres”."


def copy_army(app: App, army: Army) -> None:
    if copy_text(post := army_post(army)):
        app.messages.tell(f"Copied, to paste into a post or a letter:\n{shortened(post.splitlines()[0], 90)}")
    else:
        app.messages.complain("The clipboard would not take it.")


def paste_army(app: App, editor: ArmyEditor, *, points_are_free: bool) -> None:
    """It takes the place of the army in the builder, as one step to undo."""
    text = pasted_text()
    if not text.strip() or len(text) > limits.PASTED_ARMY:
        cause = f"more than {limits.PASTED_ARMY:,} characters" if text.strip() else "no text"
        app.messages.complain(f"The clipboard holds {cause}. {_EXAMPLE}")
        return
    pasted = read_army_post(text, editor.tables)
    if not pasted.creatures:
        inform(app, "No army was found", f"{_EXAMPLE} Nothing has changed.\n{_left_out(pasted)}")
        return
    cost = cost_of(pasted.creatures)
    enough = min(limits.POINTS, max(editor.army.points, int(-(-cost // POINTS_STEP)) * POINTS_STEP))
    points = (pasted.points or enough) if points_are_free else editor.army.points
    editor.changes = ArmyChanges()
    editor.set(replace(editor.army, name=pasted.name, points=points, creatures=pasted.creatures))
    news = f"Pasted {counted(len(pasted.creatures), 'unit')} for {counted(cost, 'point')}. Undo takes it back."
    if pasted.not_understood:
        inform(app, "Not all of it was understood", f"{news}\n{_left_out(pasted)}")
    else:
        app.messages.tell(news)


def _left_out(pasted: PastedArmy) -> str:
    lines = [f"“{shortened(each, _LONGEST_QUOTE)}”" for each in pasted.not_understood[:_MOST_QUOTED]]
    more = len(pasted.not_understood) - len(lines)
    heading = ["Left out, as no creature of these tables with its number:"] * bool(lines)
    return "\n".join([*heading, *lines, *[f"… and {more} more."] * bool(more)])
