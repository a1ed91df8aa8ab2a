"""The part of a war's top bar that says where it stands: the year, its track and both sides' will."""

from pygame import FRect

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.setup import WarPhase, WarSetup
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import cut_left, cut_right, split
from mythfire.ui.parts import chrome
from mythfire.ui.screens.campaign.standings import draw_will

_PHASES = (WarPhase.COUNCIL, WarPhase.OPERATIONS, WarPhase.WINTER)


def draw_year(ui: Canvas, area: FRect, position: WarPosition, setup: WarSetup, show_standings: Action) -> None:
    year, rest = cut_left(area, 92, 6)
    spans = [("Year ", theme.NOTE), (str(position.year), theme.NUMBER.sized(20)), (f" of {setup.years}", theme.NOTE)]
    ui.spans(spans, year.midleft, year.width + 6)
    track, wills = cut_right(rest, min(420, rest.width * 0.47), 18)
    steps = [chrome.TrackStep(phase.title(), position.side if phase is position.phase else None) for phase in _PHASES]
    now = _PHASES.index(position.phase) if position.phase in _PHASES else len(_PHASES)
    chrome.track(ui, cut_left(track, min(track.width, 440))[0], steps, now)
    for cell, side in zip(split(wills, 2, 18), Side, strict=True):
        draw_will(ui, cell, position, setup, side, show_standings)
