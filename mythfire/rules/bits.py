"""Sets of hexes as big integers, one bit a hex, so that a whole frontier moves in a few shifts."""

from collections.abc import Iterable, Mapping

from mythfire.rules.hexes import Hex, axial, distance

Mask = int


class BitGrid:
    def __init__(self, hexes: Iterable[Hex]) -> None:
        points = {place: axial(place) for place in hexes}
        top = min(r for _, r in points.values())
        # A spare bit at each end of a column keeps a shift from wrapping into the next.
        self._stride = max(r for _, r in points.values()) - top + 3
        index = {place: q * self._stride + r - top + 1 for place, (q, r) in points.items()}
        self.bit: Mapping[Hex, Mask] = {place: 1 << at for place, at in index.items()}
        self._hex_of_length = {at + 1: place for place, at in index.items()}
        self._discs: dict[tuple[Hex, int], Mask] = {}
        self.everywhere = self.mask(points)

    def mask(self, hexes: Iterable[Hex]) -> Mask:
        found = 0
        for place in hexes:
            found |= self.bit[place]
        return found

    def hexes(self, mask: Mask) -> list[Hex]:
        """Sorted by name."""
        found = []
        while mask:
            place = self._hex_of_length[mask.bit_length()]
            found.append(place)
            mask ^= self.bit[place]
        found.reverse()
        return found

    def grown(self, mask: Mask) -> Mask:
        """`mask` and its neighbors, which may lie off the board."""
        down, up = mask | mask << 1, mask | mask >> 1
        return down | up | up << self._stride | down >> self._stride

    def within(self, center: Hex, reach: int) -> Mask:
        """Straight across anything, gaps in the board included."""
        if (center, reach) not in self._discs:
            self._discs[center, reach] = self.mask(place for place in self.bit if distance(center, place) <= reach)
        return self._discs[center, reach]

    def steps(self, pairs: Iterable[tuple[Hex, Hex]]) -> tuple[tuple[int, Mask], ...]:
        """Two-way steps between neighbors, as each shift with the hexes that may shift up by it."""
        starts: dict[int, Mask] = {}
        for pair in pairs:
            low, high = sorted(self.bit[place] for place in pair)
            shift = high.bit_length() - low.bit_length()
            starts[shift] = starts.get(shift, 0) | low
        return tuple(starts.items())
