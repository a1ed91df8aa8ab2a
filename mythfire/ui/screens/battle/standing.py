"""What a finished battle means for its series, the score or the ladder, and the step that it leads to."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.files.errors import FileError
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.results import Results, load_results
from mythfire.files.saved_battles import autosave_of_game
from mythfire.files.storage.folders import Folder
from mythfire.play.matches import ladder
from mythfire.play.matches.recording import enter_result, has_ended_otherwise
from mythfire.play.matches.roster import Roster
from mythfire.play.matches.score import NO_NAMES, pair_of, scores, series_words, why_not_scored
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.parts.dialogs.dialog import Answer, inform
from mythfire.ui.parts.file_actions import confirm_leaving, try_or_inform
from mythfire.ui.parts.roster_picker import remember
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.battle.roster_dialogs import NamesDialog

NEXT_KEY = "M"
"""None of the battle's own keys, since those are often pressed once too often."""


class Standing(NamedTuple):
    headline: str = ""
    note: str = ""
    answers: tuple[Answer, ...] = ()
    is_mid_series: bool = False


def enter_and_judge(app: App, record: Record) -> Standing:
    """Enters the result, in case that failed when the battle ended."""
    try:
        enter_result(record)
        results = load_results()
    except (OSError, FileError) as error:
        text = f"{error}\nOnce that is mended, open this battle from the library, and it will count."
        why = Answer("Details", partial(inform, app, "The result could not be recorded", text), closes=False)
        series = _of_series(app, record, {}) or Standing()
        return series._replace(note="The result could not be recorded.", answers=(why, *series.answers[-1:]))
    if has_ended_otherwise(record, results):
        return _of_second_ending(app, record, results)
    return _of_series(app, record, results) or _of_ladder(app, record, results) or _of_score(app, record, results)


def _of_second_ending(app: App, record: Record, results: Results) -> Standing:
    def count() -> None:
        if try_or_inform(app, "The result could not be recorded", partial(enter_result, record, replacing=True)):
            app.screens[-1].on_show()

    # A series' next game carries the first result with it.
    match = record.setup.match
    has_gone_on = match and ((match.id, match.game + 1) in results or autosave_of_game(match.id, match.game + 1))
    answers = () if has_gone_on else (Answer("Count this one instead", count, closes=False),)
    return Standing("", "This battle has ended once before, and that result stands.", answers)


def _of_series(app: App, record: Record, results: Results) -> Standing | None:
    match, outcome = record.setup.match, record.position.outcome
    if not (match and outcome and match.is_series):
        return None
    headline = series_words([*map(record.setup.name_of, Side)], [*match.wins_after(outcome.winner).values()])
    between = _of_score(app, record, results)
    overall = between.headline and f"Over all, {between.headline}."
    if not match.goes_on_after(outcome.winner):
        other = _of_ladder(app, record, results) or between
        return other._replace(headline=headline, note=overall or other.note)
    if (match.id, match.game + 1) in results:
        return Standing(headline, "That was after this game. The next has been played since.")
    begin, buys = partial(app.navigation.begin_next_game, record), bool(match.bought)
    answers = (
        Answer("Keep the armies" if buys else "Buy anew", partial(begin, buy_anew=not buys), "B", closes=False),
        Answer(f"Game {match.game + 1}", begin, NEXT_KEY, ButtonStyle.MAIN, closes=False),
    )
    note = f"For game {match.game + 1} you change sides{' and buy anew' * buys}. {overall}"
    return Standing(headline, note, answers, is_mid_series=True)


def _of_ladder(app: App, record: Record, results: Results) -> Standing | None:
    if not (won := ladder.step_won(record)):
        return None
    if why_not := ladder.why_not_beaten(record):
        return Standing("", why_not)
    roster, answers = Roster.of(record.setup).over(Roster.usual(app.settings)), []

    def go_to(step: ladder.LadderStep) -> None:
        seats = {side: seat if seat is Seat.PERSON else step.level for side, seat in record.setup_at(0).seats.items()}
        remember(app, replace(roster, seats=seats))
        app.go_home()
        app.navigation.show_scenarios(step.scenario)

    def offer(label: str, step: ladder.LadderStep, keys: str = "") -> None:
        look = ButtonStyle.MAIN if keys else ButtonStyle.PLAIN
        answers.append(Answer(label, partial(confirm_leaving, app, partial(go_to, step)), keys, look, closes=False))

    if harder := ladder.level_above(won.level):
        offer(f"Try it at {harder.title()}", won._replace(level=harder))
    if step := ladder.next_step(results, won.level):
        title = open_battle(Folder.SCENARIOS.shipped()[step.scenario]).setup.title
        offer(f"Next: {title}" + f", at {step.level.title()}" * (step.level is not won.level), step, NEXT_KEY)
    headline = f"You have beaten this scenario at {won.level.title()}"
    return Standing(headline, f"The ladder: {ladder.progress_words(results, won.level)}.", tuple(answers))


def _of_score(app: App, record: Record, results: Results) -> Standing:
    if any(seat is not Seat.PERSON for seat in record.setup_at(0).seats.values()):
        return Standing()
    if why_not := why_not_scored(record):
        names = Answer("Give names", partial(app.push, NamesDialog(app, record)), closes=False)
        return Standing("", why_not, (names,) if why_not == NO_NAMES else ())
    score = scores(results).get(pair_of(*map(record.setup.name_of, Side)))
    roster = Roster.of(record.setup)
    extend = partial(app.navigation.change_roster, record, replace(roster, is_series=True))
    answers = () if roster.is_series else (Answer("Make it best of three", extend),)
    return Standing(score.words, score.details, answers) if score else Standing()
