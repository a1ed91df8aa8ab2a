"""What the tools work on: the draft, with its history, its view and its file."""

from mythfire.files.background import BackgroundWriter
from mythfire.rules.words import listed
from mythfire.ui.app import App
from mythfire.ui.editor.drafting.draft import Draft, Edit, Outcome
from mythfire.ui.editor.keeping import keep
from mythfire.ui.editor.view import DraftView
from mythfire.ui.history import History


class Bench:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app = app
        self.writer = BackgroundWriter()
        self.history = History(draft)
        self.view = DraftView(draft.ground)
        self.saved: Draft | None = None
        """The draft as it was last opened or saved."""

    @property
    def draft(self) -> Draft:
        return self.history.now

    def apply(self, outcome: Outcome, topic: str = "") -> None:
        if not isinstance(outcome, Edit):
            self.app.hints.complain(outcome)
            return
        self._go_to(self.history.then(outcome.draft, topic))
        if outcome.lost:
            self.app.hints.complain(f"That also removed {listed(outcome.lost)}. Undo (Z) brings everything back.")

    def open(self, draft: Draft) -> None:
        self._go_to(self.history.then(draft), is_edit=False)
        self.saved = draft

    def undo(self) -> None:
        self._step_to(self.history.undone())

    def redo(self) -> None:
        self._step_to(self.history.redone())

    def _step_to(self, history: History[Draft]) -> None:
        # An edit changes one tile at most. More than that, and the step was the opening of another map.
        before, after = self.draft.plan.tiles, history.now.plan.tiles
        changed = max(sum(laid not in after for laid in before), sum(laid not in before for laid in after))
        self._go_to(history, is_edit=changed <= 1)

    def _go_to(self, history: History[Draft], *, is_edit: bool = True) -> None:
        if history is not self.history:
            self.history = history
            (self.view.follow if is_edit else self.view.start_over)(self.draft.ground)
            keep(self.writer, self.draft)
