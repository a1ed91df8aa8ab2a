"""Leading the players from the terms, through each side's secret army and deployment, to the battle."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.armies import Army, army_faults
from mythfire.battle.rules.deployment import Deployment
from mythfire.battle.text.briefing_words import aim_in_a_line
from mythfire.common.words import shortened
from mythfire.files.errors import FileError
from mythfire.files.formats.muster import Muster, last_terms, open_muster
from mythfire.files.formats.tables import standard_tables
from mythfire.files.house_rules import house_rules_words
from mythfire.play.dice import new_seed
from mythfire.play.matches.recording import ScoringStorage
from mythfire.play.matches.roster import Roster
from mythfire.play.muster.leader import as_listed
from mythfire.play.muster.stages import (
    MusterAutosave,
    army_of,
    deployment_of,
    finished_setup,
    mustering_sides,
    on_new_terms,
)
from mythfire.play.screen_session import autosaved_session
from mythfire.ui.kit.controls import Action
from mythfire.ui.parts.dialogs import inform
from mythfire.ui.parts.dice_dialog import with_first_die
from mythfire.ui.parts.file_actions import confirm_leaving
from mythfire.ui.parts.roster_picker import remember
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.muster.army_files import reveal_secret_armies
from mythfire.ui.screens.muster.builder import BuilderOptions, BuilderScreen
from mythfire.ui.screens.muster.deployment_screen import DeploymentScreen
from mythfire.ui.screens.muster.hand_over import HandOverScreen
from mythfire.ui.screens.muster.reveal_dialog import RevealDialog
from mythfire.ui.screens.muster.terms_screen import TermsScreen
from mythfire.ui.screens.muster.top_bar import MusterBar


def begin_muster(app: App, scenario: Setup | None, army: Army | None = None) -> None:
    """Any muster that is under way stays as it is."""
    MusterFlow(app, MusterAutosave(last_terms())).begin(scenario, army)


def resume_muster(app: App, path: Path) -> None:
    try:
        terms, muster = open_muster(path)
    except FileError as error:
        inform(app, "This muster cannot be opened", error)
        return
    flow = MusterFlow(app, MusterAutosave(terms, path))
    if muster:
        flow.hand_over(muster)
    else:
        flow.begin(None)


class MusterFlow:
    """A side's secrets lie behind its hand-over, and once the screen has passed on there is no way back to them."""

    def __init__(self, app: App, autosave: MusterAutosave) -> None:
        self._app, self._autosave = app, autosave

    def begin(self, scenario: Setup | None, army: Army | None = None) -> None:
        if scenario:
            muster = on_new_terms(None, scenario)
            self.hand_over(replace(muster, is_scenario=True, armies={muster.side: army.creatures} if army else {}))
        else:
            self._set_terms()

    def hand_over(self, muster: Muster) -> None:
        self._autosave.keep(muster)
        sides = mustering_sides(muster.setup)
        enter = partial(self._deploy if muster.is_deploying else self._build, muster)
        if not sides:
            self._reveal()
        elif muster.setup.players[muster.side.enemy].is_computer:
            enter()
        else:
            back = partial(self._back_to_start, muster) if muster.side is sides[0] else None
            bar = self._bar(replace(muster, is_deploying=False), back)
            self._app.messages.dismiss()
            self._app.go_home(HandOverScreen(bar, muster.setup, muster.side, enter))

    def _back_to_start(self, muster: Muster) -> None:
        if muster.is_scenario:
            self._leave()
            return
        # Others may have played since this muster began.
        remember(self._app, Roster.of(muster.setup).over(Roster.usual(self._app.settings)))
        self._set_terms()

    def _back_from_builder(self, muster: Muster) -> None:
        is_alone = muster.setup.players[muster.side.enemy].is_computer
        (self._back_to_start if is_alone else self.hand_over)(self._autosave.muster or muster)

    def _set_terms(self) -> None:
        def accept(setup: Setup) -> None:
            self.hand_over(on_new_terms(self._autosave.muster, setup))

        self._app.go_home(TermsScreen(self._bar(None, self._leave), accept))

    def _build(self, muster: Muster) -> None:
        side, muster = muster.side, replace(muster, is_deploying=False)
        self._autosave.keep(muster)

        def keep(army: Army) -> None:
            self._autosave.keep(replace(muster, armies={**muster.armies, side: army.creatures}))

        bar = self._bar(muster, partial(self._back_from_builder, muster))
        is_secret = not muster.setup.players[side.enemy].is_computer
        options = BuilderOptions(
            headline=f"{shortened(muster.setup.name_of(side), 20)}, raise your army",
            side=side,
            tables=muster.setup.tables,
            draw_bar=bar.draw,
            on_change=keep,
            done_label="Deploy",
            on_done=lambda _: self._deploy(self._autosave.muster or muster),
            unsaved_work=bar.unsaved_work,
            vault=muster.vault_folder / side if is_secret else None,
            notes=_notes_for_buying(muster.setup, side),
        )
        self._app.go_home(BuilderScreen(self._app, options, army_of(muster, side)))

    def _deploy(self, muster: Muster) -> None:
        side, muster = muster.side, replace(muster, is_deploying=True)
        deployment = next(iter(army_faults(army_of(muster, side))), None) or deployment_of(muster, side)
        if isinstance(deployment, Refusal):
            self._build(muster)
            self._app.messages.complain(deployment)
            return

        def keep(changed: Deployment) -> None:
            self._autosave.keep(replace(muster, placed={**muster.placed, side: as_listed(muster.setup, changed)}))

        keep(deployment)
        is_last = side is mustering_sides(muster.setup)[-1]
        label = "Reveal the armies" if is_last else f"Done, pass to {muster.setup.name_of(side.enemy)}"
        bar = self._bar(muster, lambda: self._build(self._autosave.muster or muster))
        done = self._reveal if is_last else self._pass_on
        self._app.go_home(DeploymentScreen(bar, muster.setup, deployment, keep, label, done))

    def _pass_on(self) -> None:
        if muster := self._autosave.muster:
            self.hand_over(replace(muster, side=muster.side.enemy, is_deploying=False))

    def _reveal(self) -> None:
        setup = finished_setup(self._autosave.muster, new_seed()) if self._autosave.muster else None
        if isinstance(setup, Refusal):
            self._app.messages.complain(setup)
        elif setup:
            with_first_die(self._app, setup, self._start)

    def _start(self, setup: Setup) -> None:
        record = Record(setup)
        session = autosaved_session(record, ScoringStorage(record), self._app.wait_for_frame)
        muster = self._autosave.muster
        # The battle must be on disk before its die is shown, and before the muster goes.
        if not session.save_now():
            self._autosave.autosave.discard()
        elif muster:
            settled = replace(muster.setup, first=session.record.setup.first, first_roll=setup.first_roll)
            self._autosave.keep(replace(muster, setup=settled))
            self._autosave.ensure_saved()
        self._app.navigation.show_battle(session)
        self._app.push(RevealDialog(self._app, session.record.setup))
        if muster:
            reveal_secret_armies(self._app, muster.vault_folder)

    def _bar(self, muster: Muster | None, back: Action | None) -> MusterBar:
        return MusterBar(self._app, self._autosave, muster, back, self._leave)

    def _leave(self) -> None:
        confirm_leaving(self._app, self._app.go_home)


def _notes_for_buying(setup: Setup, side: Side) -> list[str]:
    """A rematch keeps its battle's tables, so one from an old save may sell at prices that nobody chose."""
    notes = [f"{aim}."] if (aim := aim_in_a_line(setup, side)) else []
    if setup.tables != standard_tables():
        notes.append(f"These costs and numbers differ from today’s standard tables. {house_rules_words(setup.tables)}")
    return notes
