"""The muster's state, which is on disk after every change, and the steps that it goes through."""

from dataclasses import replace
from functools import partial

from mythfire.files.background import BackgroundWriter
from mythfire.files.muster_file import Muster, Terms, muster_path, muster_text
from mythfire.files.writing import write_atomically
from mythfire.rules.army import Army
from mythfire.rules.deployment import Deployment, numbered
from mythfire.rules.refusal import Refusal
from mythfire.rules.setup import Setup
from mythfire.rules.sides import Side


class Keeper(BackgroundWriter):
    def __init__(self, terms: Terms, muster: Muster | None) -> None:
        super().__init__()
        self.terms, self.muster = terms, muster

    def keep_terms(self, terms: Terms) -> None:
        self.terms = terms
        self.keep(self.muster)

    def keep(self, muster: Muster | None) -> None:
        self.muster = muster
        self.submit(partial(_write, self.terms, muster))


def on_new_terms(earlier: Muster | None, setup: Setup) -> Muster:
    """What was bought and placed before the players went back to the terms is kept, as far as it still can be."""
    creatures = setup.tables.creatures
    armies = {
        side: tuple(creatures[each.kind] for each in army if each.kind in creatures)
        for side, army in (earlier.armies.items() if earlier else ())
    }
    on_same_field = earlier and earlier.setup.board == setup.board and earlier.setup.tables == setup.tables
    return Muster(setup, Side.WEST, armies=armies, placed=earlier.placed if earlier and on_same_field else {})


def army_of(muster: Muster, side: Side) -> Army:
    return Army("", muster.setup.players[side].points, muster.armies.get(side, ()))


def deployment_of(muster: Muster, side: Side) -> Deployment | Refusal:
    deployment = Deployment.begin(muster.setup.board, side, muster.armies.get(side, ()))
    if isinstance(deployment, Refusal):
        return deployment
    # A scenario may stand the other side's units anywhere.
    zone = deployment.zone - {unit.hex for unit in muster.setup.units}
    return deployment._replace(zone=zone).restored(muster.placed.get(side, ()))


def mustered(muster: Muster) -> Setup:
    placed = (unit for side in muster.setup.sides_without_units for unit in muster.placed[side])
    return replace(muster.setup, units=numbered([*muster.setup.units, *placed]))


def _write(terms: Terms, muster: Muster | None) -> None:
    write_atomically(muster_path(), muster_text(terms, muster))
