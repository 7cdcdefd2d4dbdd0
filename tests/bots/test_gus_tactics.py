from tests.games.gus.sketch import EATER, STONE, SWAPBERRY, arrival, forest
from tests.support.play import choices


def test_it_heals_at_the_lowest_price():
    assert choices(forest(hand="red red green blue")) == {"heal 0 green red red"}


def test_it_trades_for_the_crystal_that_a_recipe_lacks():
    game = arrival(SWAPBERRY, hand="red red blue", recipes=["red red green"])
    assert choices(game) == {"trade blue green"}


def test_it_feeds_the_gem_eater_what_it_needs_least():
    assert choices(arrival(EATER, hand="red blue", recipes=["red red green"])) == {"feed blue"}
    assert choices(arrival(EATER, rotation=1)) == {"feed nothing"}


def test_it_visits_before_it_spins_and_spins_to_the_colour_it_needs():
    assert choices(arrival(STONE, rotation=1)) == {"take red"}
    game = arrival(STONE, hand="red red", recipes=["red red green"])
    assert choices(game) <= {"spin 11", "spin 12"}
