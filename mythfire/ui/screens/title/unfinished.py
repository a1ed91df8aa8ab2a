"""What Continue would bring back, and the battles, wars and musters that wait besides."""

from contextlib import suppress
from functools import partial

from mythfire.files.errors import FileError
from mythfire.files.formats.muster import open_muster, unfinished_musters
from mythfire.files.saved_battles import SavedBattle, SaveSummary, games_to_continue
from mythfire.files.storage import autosave
from mythfire.play.matches.library import Library, awaits_next_game, readable_results
from mythfire.play.matches.score import series_words
from mythfire.ui.kit.controls import Action
from mythfire.ui.parts.screen import App


class Unfinished:
    """What was left last is known at once. The other battles are counted as the library is read."""

    def __init__(self, app: App) -> None:
        self.library = Library()
        self.about = ""
        self.resume: Action | None = None
        self._resumes_a_battle = False
        battle, musters = next(filter(_goes_on, games_to_continue()), None), unfinished_musters()
        self.musters = len(musters)
        for path in autosave.latest_first([*musters, *([battle[0].path] if battle else [])]):
            if battle and path == battle[0].path:
                self.about, self._resumes_a_battle = _about(battle[1]), True
                self.resume = partial(
                    app.navigation.continue_series if battle[1].is_over else app.navigation.play_file, path
                )
                return
            # The list of musters tells why one cannot be read.
            with suppress(FileError):
                if muster := open_muster(path)[1]:
                    self.about = (
                        f"{muster.setup.title or 'Muster'} · {muster.setup.name_of(muster.side)} is raising an army"
                    )
                    self.resume = partial(app.navigation.resume_muster, path)
                    return

    @property
    def battles(self) -> int:
        """None are counted unless there are more than Continue itself brings back."""
        count = len(self.library.unfinished)
        return count if count > self._resumes_a_battle else 0


def _goes_on(game: tuple[SavedBattle, SaveSummary]) -> bool:
    return not game[1].is_over or awaits_next_game(game[1], readable_results())


def _about(summary: SaveSummary) -> str:
    title = summary.title or summary.noun.title()
    if summary.is_war:
        return f"{title} · {summary.standing}"
    if summary.is_over:
        standing = series_words((summary.west, summary.east), (summary.west_wins, summary.east_wins))
        return f"{title} · game {summary.game + 1} is next · {standing}"
    return f"{title}{f' · game {summary.game}' * summary.is_series} · turn {summary.turn} · {summary.standing}"
