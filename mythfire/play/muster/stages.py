"""A muster under way: what it comes to at each stage, and its autosave."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from mythfire.ai.army import muster as ai_muster
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import Army
from mythfire.battle.rules.deployment import Deployment, with_units
from mythfire.files.errors import FileError
from mythfire.files.formats.muster import (
    Muster,
    Terms,
    muster_text,
    musters_folder,
    open_muster,
    terms_path,
    unfinished_musters,
)
from mythfire.files.storage import disk
from mythfire.files.storage.autosave import Autosave, BackgroundWriter


def mustering_sides(setup: Setup) -> list[Side]:
    """Those for which a person must raise an army."""
    return [side for side in setup.sides_without_units if not setup.players[side].is_computer]


def on_new_terms(earlier: Muster | None, setup: Setup) -> Muster:
    """What was bought and placed before the players went back to the terms is kept, as far as it still can be."""
    creatures = setup.tables.creatures
    armies = {
        side: tuple(creatures[each.kind] for each in army if each.kind in creatures)
        for side, army in (earlier.armies.items() if earlier else ())
    }
    on_same_field = earlier and earlier.setup.board == setup.board and earlier.setup.tables == setup.tables
    side = (mustering_sides(setup) or setup.sides_without_units)[0]
    muster = Muster(setup, side, armies=armies, placed=earlier.placed if earlier and on_same_field else {})
    return replace(muster, vault=earlier.vault) if earlier else muster


def army_of(muster: Muster, side: Side) -> Army:
    return Army("", muster.setup.players[side].points, muster.armies.get(side, ()))


def deployment_of(muster: Muster, side: Side) -> Deployment | Refusal:
    occupied = (unit.hex for unit in muster.setup.units)
    deployment = Deployment.begin(muster.setup.board, side, muster.armies.get(side, ()), occupied)
    return deployment if isinstance(deployment, Refusal) else deployment.restored(muster.placed.get(side, ()))


def finished_setup(muster: Muster, seed: int) -> Setup | Refusal:
    """The computer raises its armies from the set-up alone, so it sees nothing that a person chose."""
    setup, people = muster.setup, mustering_sides(muster.setup)
    computed = ai_muster.with_computer_armies(setup, seed) if people != setup.sides_without_units else setup
    if isinstance(computed, Refusal):
        return computed
    # The computer's stand-in for a person's army has renumbered the listed units, and the goals with them.
    others = [unit for unit in computed.units if unit.side not in people]
    return with_units(computed, [*others, *(unit for side in people for unit in muster.placed[side])])


class MusterAutosave:
    """The muster's state, which is on disk after every change."""

    def __init__(self, terms: Terms, continues: Path | None = None) -> None:
        self.terms = terms
        self.muster: Muster | None = None
        self.autosave = Autosave(musters_folder(), "Muster", continues or _empty_muster())
        self._terms_writer = BackgroundWriter()
        self.keep_terms(terms)

    def keep_terms(self, terms: Terms) -> None:
        """For the next new battle to start from."""
        self.terms, path = terms, terms_path()
        self._terms_writer.submit(lambda: disk.overwrite(path, muster_text(terms, None)))

    def keep(self, muster: Muster) -> None:
        self.muster = muster
        self.autosave.keep(partial(muster_text, self.terms, muster))

    def ensure_saved(self) -> OSError | None:
        """Waits until the muster is on disk, and gives why it is not."""
        self._terms_writer.flush()
        return self.autosave.ensure_saved()


def _empty_muster() -> Path | None:
    """The latest, if nothing was bought or saved in it. A new one takes its place, so that those do not pile up."""
    for path in unfinished_musters()[:1]:
        with suppress(FileError):
            muster = open_muster(path)[1]
            if muster and not any(muster.armies.values()) and not muster.vault_folder.exists():
                return path
    return None
