"""The verdict's sentences, on games whose results are made up or known."""

import random
import re

import pytest

import sobremesa
from sobremesa.lab.analysis.measures import PARTS
from sobremesa.lab.analysis.results import results_of
from sobremesa.lab.analysis.totals import Totals
from sobremesa.lab.simulation.simulate import with_verdict
from sobremesa.lab.study import study_of

pytestmark = pytest.mark.one_build

EXCITEMENT = {
    ("lead", "changes"): 0,
    **{
        ("excitement", it): 0 for it in ("comebacks", "turns until settled", "turns with no choice")
    },
}


def verdict_on(*shares, games=1000, name="saboteur", figure=("sides", "saboteurs")):
    """Each rule set's figure is 1 in exactly that share of its games."""
    options = {"distance": range(6, 6 + len(shares))} if name == "saboteur" else {}
    study, totals = study_of(name, None, games, "normal", 1, options), Totals(len(shares))
    columns = [random.Random(at).sample(range(games), games) for at in range(len(shares))]
    for deal in zip(*columns, strict=True):
        wins = [place < share * games for place, share in zip(deal, shares, strict=True)]
        amounts = [EXCITEMENT | {figure: won} for won in wins]
        if name != "saboteur":
            rest = {("wins_by_seat", f"seat {seat}"): (1 - wins[0]) / 2 for seat in (1, 2)}
            amounts[0] |= rest
        totals.add_deal(
            [{key: (int(it * PARTS), 1) for key, it in each.items()} for each in amounts]
        )
    return with_verdict(results_of(study, totals))["verdict"]


@pytest.mark.parametrize(
    ("share", "games", "words"),
    [
        (0.05, 1000, r"unfair: the miners are favoured.* 5\.0% .* 45 points from even"),
        (0.7, 100, "unfair: the saboteurs are favoured"),
        (0.47, 5000, "The miners are slightly favoured"),
        (0.5, 1000, r"The sides are even, to within 3\.1 points"),
        (0.44, 100, r"can't tell if a side is favoured.* About 5\d0 games would tell"),
        (0.05, 29, "can't tell anything"),
    ],
)
def test_the_sides(share, games, words):
    assert re.search(words, verdict_on(share, games=games)[0])


@pytest.mark.parametrize(
    ("share", "games", "words"),
    [
        (0.5, 1000, r"seats are unfair.* Seat 0 wins 50\.0%"),
        (0.333, 1000, "seats are even"),
        (0.4, 50, r"can't tell if a seat is favoured.* About [\d,]+ games"),
    ],
)
def test_the_seats(share, games, words):
    verdict = verdict_on(share, games=games, name="campo", figure=("wins_by_seat", "seat 0"))
    assert re.search(words, verdict[0])


def test_what_a_change_did():
    words = (
        "From distance=6 to distance=7, the saboteurs' share of the wins goes from 20.0% to 50.0%"
    )
    assert verdict_on(0.2, 0.5)[2].startswith(words)
    assert re.search(r"can't tell any change.* About [\d,]+ games", verdict_on(0.2, 0.22)[2])


def test_many_rule_sets_still_get_a_few_sentences():
    verdict = verdict_on(0.3, 0.1, 0.5, 0.7, 0.8, 0.75)
    assert verdict[0].startswith("Of 6 rule sets, the sides are uneven in 5 and even in 1.")
    assert [it[:29] for it in verdict[1:]] == [
        "distance=7: The sides are unf",
        "distance=8: The sides are eve",
        "From distance=6 to distance=1",
    ]


def test_sides_are_judged_on_the_rounds_that_had_a_saboteur():
    """With no tunnels, a saboteur who is dealt always wins."""
    paths = ("NS", "EW", "ES", "SW", "NES", "NEW", "NESW")
    options = {"rounds": 1, "box": {"cards": dict.fromkeys(paths, 0)}}
    with pytest.warns(UserWarning, match="too few tunnels"):
        results = sobremesa.simulate(
            "saboteur", 3, games=80, bots="random", seed=1, options=options, workers=1
        )
    figures = results["rule_sets"][0]["figures"]
    assert figures["sides"]["saboteurs"]["value"] == 1
    assert 48 < figures["sides"]["saboteurs"]["count"] < 72
    assert "the saboteurs win 100.0%" in results["verdict"][0]
