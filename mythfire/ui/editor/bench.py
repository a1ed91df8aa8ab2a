"""What the tools work on: the draft, with its history, its view and its file."""

from pathlib import Path
from typing import NamedTuple

from mythfire.common.words import listed
from mythfire.files.formats.draft import relinked
from mythfire.files.storage.folders import Folder
from mythfire.ui.editor.drafting.draft import Draft, Edit, Outcome, remapped
from mythfire.ui.editor.keeping import Keeping, take_up
from mythfire.ui.editor.view import DraftView
from mythfire.ui.history import History
from mythfire.ui.screen import App


class _Step(NamedTuple):
    draft: Draft
    keeping: Keeping
    """Undo can go back to the draft before this one, which has a file of its own."""


class Bench:
    def __init__(self, app: App, draft: Draft, keeping: Keeping) -> None:
        self.app = app
        self.history = History(_Step(draft, keeping))
        self.view = DraftView(draft.ground)
        self.readings = 0
        """Rises whenever the player's files may have changed."""
        self._keepings = {keeping}

    @property
    def draft(self) -> Draft:
        return self.history.now.draft

    @property
    def keeping(self) -> Keeping:
        return self.history.now.keeping

    def apply(self, outcome: Outcome, topic: str = "") -> None:
        if not isinstance(outcome, Edit):
            self.app.hints.complain(outcome)
            return
        self._go_to(self.history.then(_Step(outcome.draft, self.keeping), topic))
        if outcome.lost:
            self.app.hints.complain(f"That also removed {listed(outcome.lost)}. Undo (Z) brings everything back.")

    def open(self, draft: Draft, keeping: Keeping) -> None:
        self._go_to(self.history.then(_Step(draft, keeping)))
        self.read_again()

    def take_up(self, path: Path) -> None:
        """A draft that was left earlier. Raises FileError."""
        known = next((each for each in self._keepings if each.autosave.path == path), None)
        self.open(*((known.draft, known) if known else take_up(path)))

    def forget(self, path: Path) -> None:
        """Of a draft that is being deleted, so that it is not written again."""
        self._keepings = {each for each in self._keepings if not each.is_in(path)}

    def undo(self) -> None:
        self._go_to(self.history.undone())

    def redo(self) -> None:
        self._go_to(self.history.redone())

    def read_again(self) -> None:
        """Follows the changes in the tables, map and tiles that the draft's file links to."""
        self.readings += 1
        keeping = self.keeping
        shelf = Folder.SCENARIOS if Folder.SCENARIOS in keeping.origins else Folder.MAPS
        if shelf in keeping.origins and (found := relinked(shelf, self.draft.setup, keeping.origins[shelf])):
            setup, origin = found
            draft, lost = remapped(self.draft, setup.board.map) if shelf is Folder.MAPS else Edit(Draft.of(setup))
            if lost:
                return
            keeping.origins[shelf] = origin
            keeping.saved = draft if keeping.saved == self.draft else None
            # The steps before were made on the old files, and going back to one would undo their changes.
            self.history = History(_Step(draft, keeping))
            self.view.follow(draft.ground)
            keeping.keep(draft)

    def make_sure(self) -> OSError | None:
        """Waits until every draft of this visit is on disk, and gives why one is not."""
        failures = [each.make_sure() for each in (*(self._keepings - {self.keeping}), self.keeping)]
        return next(filter(None, failures), None)

    def _go_to(self, history: History[_Step]) -> None:
        if history is self.history:
            return
        before, self.history = self.keeping, history
        if before is self.keeping:
            self.view.follow(self.draft.ground)
        else:
            self._keepings.add(self.keeping)
            self.view.start_over(self.draft.ground)
            if before.put_aside():
                self.app.hints.tell("The draft that you were on is kept under New or open, Drafts.")
        self.keeping.keep(self.draft)
