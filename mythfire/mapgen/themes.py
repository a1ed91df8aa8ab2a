"""Kinds of country, and the names that their fields get."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Theme:
    title: str
    likes: Mapping[str, float]
    """How strongly each terrain draws a tile in, or keeps it out. One not listed does neither."""
    rivers: float
    """Ways for each ring of tiles, on average."""
    roads: float
    landscapes: tuple[str, ...]


THEMES: Mapping[str, Theme] = {
    "mixed": Theme(
        "Mixed country",
        likes={"woods": 0.1, "hills": 0.15, "swamp": -0.15, "mountain": -0.15},
        rivers=0.6,
        roads=0.9,
        landscapes=("Vale", "Marches", "Borderlands", "Wilds", "Valleys"),
    ),
    "plains": Theme(
        "Plains",
        likes={"woods": -0.9, "hills": -0.6, "rough": -0.3, "swamp": -1.5, "mountain": -2.5, "lake": -1, "city": -1},
        rivers=0.2,
        roads=0.6,
        landscapes=("Plain", "Meadows", "Pastures", "Fields", "Grasslands"),
    ),
    "forest": Theme(
        "Forest",
        likes={"woods": 1.3, "swamp": -0.4, "mountain": -0.5, "town": -1},
        rivers=0.4,
        roads=0.5,
        landscapes=("Forest", "Woods", "Groves", "Thickets", "Oaks"),
    ),
    "highlands": Theme(
        "Highlands",
        likes={"hills": 1, "mountain": 0.8, "rough": 0.5, "swamp": -1.5, "woods": -0.1},
        rivers=0.3,
        roads=0.6,
        landscapes=("Heights", "Crags", "Peaks", "Ridges", "Uplands"),
    ),
    "rivers": Theme(
        "River lands",
        likes={"lake": 0.6, "woods": 0.1, "mountain": -0.5, "rough": -0.5, "swamp": -0.1},
        rivers=1.7,
        roads=0.8,
        landscapes=("Fords", "Waters", "Streams", "Banks", "Springs"),
    ),
    "marsh": Theme(
        "Marsh",
        likes={"swamp": 1.1, "lake": 0.5, "hills": -0.6, "mountain": -1.5, "rough": -0.5},
        rivers=0.7,
        roads=0.4,
        landscapes=("Marshes", "Fens", "Mires", "Reeds", "Pools"),
    ),
    "settled": Theme(
        "Settled land",
        likes={"village": 2, "town": 1.4, "city": 0.8, "woods": -0.25, "swamp": -0.8, "mountain": -1.2, "rough": -0.3},
        rivers=0.4,
        roads=3,
        landscapes=("Roads", "Farms", "Vineyards", "Villages", "Orchards"),
    ),
}

_EPITHETS = ("Silent", "Golden", "Windy", "Haunted", "Sacred", "Misty", "Lonely", "Ancient", "Far", "Sunlit")
_LANDS = (
    *("Aetolia", "Arcadia", "Argos", "Boeotia", "Calydon", "Dodona", "Elis", "Epirus", "Laconia", "Locris"),
    *("Lycia", "Messene", "Nemea", "Phocis", "Phrygia", "Phthia", "Tegea", "Thessaly", "Thrace", "Troezen"),
)


def title_for(theme: Theme, chance: Random) -> str:
    return f"The {chance.choice(_EPITHETS)} {chance.choice(theme.landscapes)} of {chance.choice(_LANDS)}"
