"""Leading the players from the terms, through each side's secret army and deployment, to the battle."""

from dataclasses import replace
from functools import partial

from mythfire.files.faults import FileError
from mythfire.files.muster_file import Muster, Terms, load_muster, muster_path
from mythfire.files.storage import trash
from mythfire.rules.army import Army, army_faults
from mythfire.rules.deployment import Deployment
from mythfire.rules.record import Record
from mythfire.rules.refusal import Refusal
from mythfire.rules.setup import Setup
from mythfire.rules.words import shortened
from mythfire.ui import routes
from mythfire.ui.app import App
from mythfire.ui.battle.screen import BattleScreen
from mythfire.ui.battle.session import Session
from mythfire.ui.dialogs import CANCEL, Answer, Question, confirm
from mythfire.ui.kit.buttons import Look
from mythfire.ui.kit.controls import Action
from mythfire.ui.muster.builder import Builder, Commission
from mythfire.ui.muster.deploying import DeployingScreen
from mythfire.ui.muster.frame import Frame
from mythfire.ui.muster.hand_over import HandOver
from mythfire.ui.muster.keeper import Keeper
from mythfire.ui.muster.reveal import RevealDialog
from mythfire.ui.muster.stages import army_of, deployment_of, mustered, mustering_sides, on_new_terms
from mythfire.ui.muster.terms_screen import TermsScreen
from mythfire.ui.real_dice import with_first_die
from mythfire.ui.storing import attempt


def begin_muster(app: App, scenario: Setup | None, *, resume: bool = False) -> None:
    try:
        terms, underway = load_muster()
    except FileError as error:
        text = f"{error}\nStarting afresh moves the file to the trash folder."
        confirm(app, "The last muster cannot be read", text, "Start afresh", partial(_discard_and_begin, app, scenario))
        return
    flow = Flow(app, Keeper(terms, underway))
    if underway and resume:
        flow.hand_over(underway)
    elif underway and any(underway.armies.values()):
        go_on = Answer("Go on with it", partial(flow.hand_over, underway), "Enter", Look.MAIN)
        answers = [CANCEL, Answer("Start afresh", partial(flow.begin, scenario), look=Look.RISKY), go_on]
        app.push(Question(app, "A muster is under way", "Armies have been raised that have not fought yet.", answers))
    else:
        flow.begin(scenario)


def _discard_and_begin(app: App, scenario: Setup | None) -> None:
    if attempt(app, "It could not be moved", partial(trash, muster_path())):
        Flow(app, Keeper(Terms(), None)).begin(scenario)


class Flow:
    """A side's secrets lie behind its hand-over, and once the screen has passed on there is no way back to them."""

    def __init__(self, app: App, keeper: Keeper) -> None:
        self._app, self._keeper = app, keeper

    def begin(self, scenario: Setup | None) -> None:
        self._keeper.keep(None)
        if scenario:
            self.hand_over(replace(on_new_terms(None, scenario), is_scenario=True))
        else:
            self._set_terms()

    def hand_over(self, muster: Muster) -> None:
        self._keeper.keep(muster)
        sides = mustering_sides(muster.setup)
        enter = partial(self._deploy if muster.is_deploying else self._build, muster)
        if not sides:
            self._reveal()
        elif muster.setup.players[muster.side.enemy].is_computer:
            enter()
        else:
            back = partial(self._back_to_start, muster) if muster.side is sides[0] else None
            frame = self._frame(replace(muster, is_deploying=False), back)
            self._app.go_home(HandOver(frame, muster.setup, muster.side, enter))

    def _back_to_start(self, muster: Muster) -> None:
        (self._leave if muster.is_scenario else self._set_terms)()

    def _back_from_builder(self, muster: Muster) -> None:
        is_alone = muster.setup.players[muster.side.enemy].is_computer
        (self._back_to_start if is_alone else self.hand_over)(self._keeper.muster or muster)

    def _set_terms(self) -> None:
        def accept(setup: Setup) -> None:
            self.hand_over(on_new_terms(self._keeper.muster, setup))

        self._app.go_home(TermsScreen(self._frame(None, self._leave), accept))

    def _build(self, muster: Muster) -> None:
        side, muster = muster.side, replace(muster, is_deploying=False)
        self._keeper.keep(muster)

        def keep(army: Army) -> None:
            self._keeper.keep(replace(muster, armies={**muster.armies, side: army.creatures}))

        commission = Commission(
            headline=f"{shortened(muster.setup.name_of(side), 20)}, raise your army",
            side=side,
            tables=muster.setup.tables,
            draw_bar=self._frame(muster, partial(self._back_from_builder, muster)).draw,
            on_change=keep,
            done_label="Deploy",
            on_done=lambda _: self._deploy(self._keeper.muster or muster),
        )
        self._app.go_home(Builder(self._app, commission, army_of(muster, side)))

    def _deploy(self, muster: Muster) -> None:
        side, muster = muster.side, replace(muster, is_deploying=True)
        deployment = next(iter(army_faults(army_of(muster, side))), None) or deployment_of(muster, side)
        if isinstance(deployment, Refusal):
            self._build(muster)
            self._app.hints.complain(deployment)
            return

        def keep(changed: Deployment) -> None:
            self._keeper.keep(replace(muster, placed={**muster.placed, side: tuple(changed.forces)}))

        keep(deployment)
        is_last = side is mustering_sides(muster.setup)[-1]
        label = "Reveal the armies" if is_last else f"Done, pass to {muster.setup.name_of(side.enemy)}"
        frame = self._frame(muster, lambda: self._build(self._keeper.muster or muster))
        done = self._reveal if is_last else self._pass_on
        self._app.go_home(DeployingScreen(frame, muster.setup, deployment, keep, label, done))

    def _pass_on(self) -> None:
        if muster := self._keeper.muster:
            self.hand_over(replace(muster, side=muster.side.enemy, is_deploying=False))

    def _reveal(self) -> None:
        setup = mustered(self._keeper.muster, routes.new_seed()) if self._keeper.muster else None
        if isinstance(setup, Refusal):
            self._app.hints.complain(setup)
        elif setup:
            with_first_die(self._app, setup, self._start)

    def _start(self, setup: Setup) -> None:
        session = Session(Record(setup))
        # The battle must be on disk before the muster goes.
        session.keep()
        session.autosave.flush()
        if not session.autosave.failure:
            self._keeper.keep(None)
            self._keeper.flush()
        self._app.go_home(BattleScreen(self._app, session), RevealDialog(self._app, session.record.setup))

    def _frame(self, muster: Muster | None, back: Action | None) -> Frame:
        return Frame(self._app, self._keeper, muster, back, self._leave)

    def _leave(self) -> None:
        self._keeper.flush()
        self._app.go_home()
