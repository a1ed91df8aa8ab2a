"""Where each piece would like to stand, if it thought only of itself."""

from functools import cache
from random import Random

from mythfire.ai.tactics.outlook import Area, Outlook
from mythfire.ai.tactics.scene import Piece, Post
from mythfire.rules.bits import Mask


class Leanings:
    def __init__(self, outlook: Outlook, wariness: float, chance: Random) -> None:
        """`wariness` is the weight of a piece's danger if it stood alone."""
        self.outlook = outlook
        self._wariness, self._chance = wariness * outlook.caution, chance
        self.areas = cache(self._ranked_areas)

    def merit(self, area: Area) -> float:
        return area.progress - self._wariness * area.danger

    def merit_at(self, piece: Piece, post: Post) -> float:
        outlook = self.outlook
        return outlook.progress(piece, post) - self._wariness * outlook.danger.at(piece, post)

    def any_post(self, hexes: Mask, flying: bool) -> Post:
        return Post(self._chance.choice(self.outlook.scene.board.grid.hexes(hexes)), flying)

    def _ranked_areas(self, piece: Piece) -> list[Area]:
        """The best first."""
        return sorted(self.outlook.areas(piece), key=self.merit, reverse=True)
