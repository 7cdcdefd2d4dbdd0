"""A group's lobby between its games, and the codes that lead to it."""

import pytest

from tests.support.server import finish, names_in, refusal, rematched


@pytest.fixture
def finished(server):
    seats = server.started_table(people=2, game="campo", sudden_death=True)
    finish(seats)
    return seats


def test_people_join_leave_and_sit_out_and_the_host_changes_a_rule(finished):
    ana, bo = rematched(finished, lobby=True)
    assert ana.state()["status"] == "lobby"
    cy, di = ana.invite("Cy"), ana.invite("Di")
    bo.post("leave").raise_for_status()
    assert refusal(cy.on("Di", "POST", place="sitting_out")) == (403, "host_only")
    di.on("Di", "POST", place="sitting_out").raise_for_status()
    ana.post("options", options={"sudden_death": False}).raise_for_status()
    ana.post("start").raise_for_status()
    state = di.state()
    assert (names_in(state["players"]), names_in(state["bench"])) == (["Ana", "Cy"], ["Di"])
    assert (state["seat"], state["options"]["sudden_death"]) == (None, False)


def test_someone_who_has_left_is_not_dealt_in_and_may_come_back_with_their_wins(finished):
    ana, bo = finished
    wins = bo.player(1)["wins"]
    bo.post("leave").raise_for_status()
    (again,) = rematched([ana])
    assert names_in(again.state()["players"]) == ["Ana", "Churro"]
    back = ana.invite("Bo", token=bo.token, otherwise="wants_next")
    assert (back.code, again.member("Bo")["wins"]) == (again.code, wins)


def test_every_code_leads_to_the_newest_table_and_keeps_its_own_record(finished):
    second = rematched(finished)
    finish(second)
    third = rematched(second, lobby=True)[0]
    for old in (finished[0], second[0], third):
        assert old.spectator().group() == {"current": third.code}
        newcomer = old.invite("Newcomer")
        assert (newcomer.code, newcomer.state()["seat"]) == (third.code, 2)
        newcomer.at(old.code).post("leave").raise_for_status()
    records = [each[0].request("GET", "record").json() for each in (finished, second)]
    assert records[0]["seed"] != records[1]["seed"]
    assert refusal(finished[0].post("settings", locked=True)) == (409, "moved_on")


def test_the_group_keeps_its_rules_for_each_game(server):
    seats = server.started_table(rounds=1, distance=5)
    finish(seats)
    seats = rematched(seats, game="campo", lobby=True)
    ana = seats[0]
    ana.post("options", options={"sudden_death": True}).raise_for_status()
    ana.post("game", game="saboteur").raise_for_status()
    assert ana.state()["options"]["distance"] == 5
    ana.post("game", game="campo").raise_for_status()
    ana.post("start").raise_for_status()
    assert finish(seats)["options"]["sudden_death"]
    options = rematched(seats, game="saboteur")[0].state()["options"]
    assert (options["rounds"], options["distance"]) == (1, 5)


def test_with_too_many_for_the_next_game_the_host_picks_who_sits_out(server):
    seats = server.started_table(people=5, bots=2, rounds=1)
    finish(seats)
    ana = rematched(seats, game="campo", lobby=True)[0]
    assert refusal(ana.post("start")) == (422, "wrong_player_count")
    ana.on("Guest 2", "POST", place="sitting_out").raise_for_status()
    ana.post("start").raise_for_status()
    assert names_in(ana.state()["players"]) == ["Ana", "Guest 1", "Guest 3", "Guest 4"]


@pytest.mark.parametrize(("rotate", "firsts"), [(True, [1, 2, 0]), (False, [0, 0, 0])])
def test_the_first_move_goes_round_if_the_host_says_so(server, rotate, firsts):
    seats = server.started_table(game="campo", sudden_death=True)
    seats[0].post("settings", rotate=rotate).raise_for_status()
    for first in firsts:
        finish(seats)
        seats = rematched(seats)
        assert seats[first].state()["view"]["legal_moves"]
        assert seats[0].member("Ana")["host"]
