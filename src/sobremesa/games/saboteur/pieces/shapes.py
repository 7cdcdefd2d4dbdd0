# Compiled by mypyc.
"""The ways that a path card can lie: which edges it opens, and which of them its tunnels join."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.games.saboteur.pieces.grid import ALL_EDGES, edge_letters, edges_named, opposite

# What a card may have beside its tunnels
FEATURE_NAMES: Final = ["", "ladder", "blue", "green", "crystal"]
PLAIN: Final = 0
LADDER: Final = 1
BLUE_DOOR: Final = 2
GREEN_DOOR: Final = 3
CRYSTAL: Final = 4


class Shape:
    """A path card lying one way up. Its name lists its tunnels and any feature: `NS+E:green`."""

    def __init__(self, number: int, name: str) -> None:
        outline, _, feature = name.partition(":")
        self.number: i64 = number
        self.name = name
        self.feature: i64 = FEATURE_NAMES.index(feature)
        # Whether its tunnel is live wherever it lies, as the start's is
        self.is_way_in = self.feature == LADDER
        self.tunnels = [edges_named(letters) for letters in outline.split("+")]
        self.openings: i64 = sum(self.tunnels)
        self.is_dead_end = all(tunnel & (tunnel - 1) == 0 for tunnel in self.tunnels)
        self._joined = vec[i64]([self._tunnels_at(edges) for edges in range(ALL_EDGES + 1)])

    def opens_to(self, edge: i64) -> bool:
        return self.openings & edge != 0

    def joined_to(self, edges: i64) -> i64:
        """Returns every edge of the tunnels that have one of these edges."""
        return self._joined[edges]

    def _tunnels_at(self, edges: int) -> int:
        return sum([tunnel for tunnel in self.tunnels if tunnel & edges])


def ways_to_lie(name: str, first_number: int) -> list[Shape]:
    """Makes a card's upright shape and, if a half turn changes it, its turned shape."""
    upright = Shape(first_number, name)
    # A tunnel's lowest bit is its first edge, by which names are sorted.
    tunnels = sorted([opposite(tunnel) for tunnel in upright.tunnels], key=lambda t: t & -t)
    _, colon, feature = name.partition(":")
    turned = "+".join([edge_letters(tunnel) for tunnel in tunnels]) + colon + feature
    return [upright] if turned == name else [upright, Shape(first_number + 1, turned)]
