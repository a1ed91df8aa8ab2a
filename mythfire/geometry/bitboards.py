"""Sets of hexes as big integers, one bit a hex, so that a whole frontier moves in a few shifts."""

from collections.abc import Iterable, Sequence

from mythfire.common.bounded_cache import BoundedCache
from mythfire.common.frozen import SetOnce
from mythfire.geometry.hexes import Hex, axial

Mask = int


class BitGrid(SetOnce):
    def __init__(self, hexes: Iterable[Hex]) -> None:
        points = {place: axial(place) for place in hexes}
        top = min(r for _, r in points.values())
        # A spare bit at each end of a column keeps a shift from wrapping into the next.
        self._stride = max(r for _, r in points.values()) - top + 3
        index = {place: q * self._stride + r - top + 1 for place, (q, r) in points.items()}
        bits = [0] * (max(points) + 1)
        for place, at in index.items():
            bits[place] = 1 << at
        self.bit: Sequence[Mask] = tuple(bits)
        """By hex, for those of the board."""
        self._hex_of_length = {at + 1: place for place, at in index.items()}
        self._discs: BoundedCache[tuple[Hex, int], Mask] = BoundedCache(most=4096)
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

    def nth_hex(self, mask: Mask, n: int) -> Hex:
        """`hexes(mask)[n]`, without listing them."""
        digits = f"{mask:b}"
        higher = digits.rsplit("1", n + 1)[0]
        return self._hex_of_length[len(digits) - len(higher)]

    def grown(self, mask: Mask) -> Mask:
        """`mask` and its neighbors, which may lie off the board."""
        down, up = mask | mask << 1, mask | mask >> 1
        return down | up | up << self._stride | down >> self._stride

    def within(self, center: Hex, reach: int) -> Mask:
        """Straight across anything, gaps in the board included."""
        return self._discs.get((center, reach)) or self._discs.keep((center, reach), self._disc(center, reach))

    def steps(self, pairs: Iterable[tuple[Hex, Hex]]) -> tuple[tuple[int, Mask], ...]:
        """Two-way steps between neighbors, as each shift with the hexes that may shift up by it."""
        starts: dict[int, Mask] = {}
        for pair in pairs:
            low, high = sorted(self.bit[place] for place in pair)
            shift = high.bit_length() - low.bit_length()
            starts[shift] = starts.get(shift, 0) | low
        return tuple(starts.items())

    def _disc(self, center: Hex, reach: int) -> Mask:
        column, row = divmod(self.bit[center].bit_length() - 1, self._stride)
        disc = 0
        for across in range(max(-reach, -column), reach + 1):
            first = max(0, row - reach - min(0, across))
            last = min(self._stride - 1, row + reach - max(0, across))
            disc |= (2 << last) - (1 << first) << (column + across) * self._stride
        return disc & self.everywhere


def single_hexes(mask: Mask) -> list[Mask]:
    found = []
    while mask:
        found.append(mask & -mask)
        mask ^= found[-1]
    return found
