"""From evidence against each seat to the chance that it holds one of the saboteur cards."""

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.games.saboteur.setup import Setup


def suspicion_from(setup: Setup, evidence: list[float]) -> list[float]:
    """For each seat, the chance that it is a saboteur, to someone who knows no role."""
    spare = [1.0] * (len(setup.role_cards) - len(evidence))
    return chances_in_group(evidence + spare, setup.saboteur_cards)[: len(evidence)]


def chances_in_group(evidence: list[float], size: i64) -> list[float]:
    """For each card, the chance that it is in a group of exactly this size.

    Its evidence is how many times likelier the things seen are if it is.
    """
    if size == 0:
        return [0.0] * len(evidence)
    ratios = vec[float](evidence)
    sums = vec[float]([0.0] * (size + 1))
    total = _weight_of_groups(ratios, -1, size, sums)
    return [
        ratios[index] * _weight_of_groups(ratios, index, size - 1, sums) / total
        for index in range(len(ratios))
    ]


def _weight_of_groups(ratios: vec[float], left_out: i64, size: i64, sums: vec[float]) -> float:
    """The sum, over all groups of this size, of the product of their members' evidence."""
    for members in range(len(sums)):
        sums[members] = 1.0 if members == 0 else 0.0
    for index in range(len(ratios)):
        if index != left_out:
            for members in range(size, 0, -1):
                sums[members] += ratios[index] * sums[members - 1]
    return sums[size]
