"""What the server sends is what `/openapi.json` says."""

import json

import pytest
from pydantic import TypeAdapter

from sobremesa.server.models import history, messages, replies, states
from tests.support.server import finish, receive


def check(model, data):
    """A key that the model lacks would be dropped."""
    adapter = TypeAdapter(model)
    assert adapter.dump_python(adapter.validate_python(data, strict=True), mode="json") == data


def test_every_reply_and_message_is_described(server):
    document = server.http.get("/openapi.json").json()
    for path, routes in document["paths"].items():
        for route in routes.values():
            ((kind, content),) = route["responses"]["200"]["content"].items()
            assert kind == "image/svg+xml" or "#/components" in json.dumps(content), path
    assert document["components"]["schemas"].keys() >= {"ClientMessage", "ServerMessage"}


@pytest.mark.parametrize(("game", "options"), [("saboteur", {"rounds": 1}), ("campo", {})])
def test_replies_that_are_written_in_pieces_fit_their_models(server, game, options):
    seats = server.started_table(people=2, bots=1, game=game, **options)
    ana = seats[0]
    with ana.live() as socket:
        ana.invite("Di", otherwise="wants_next")
        ana.post("chat", text="Hola")
        check(states.TableState, finish(seats))
        for message in ('{"type": "move"}', '{"type": "ping"}'):
            socket.send(message)
        while (message := receive(socket))["type"] != "pong":
            check(messages.ServerMessage, message)
    record = ana.request("GET", "record").json()
    check(replies.GameRecord, record)
    check(replies.ReplayFrame, server.http.post("/api/moments", json={"record": record}).json())
    check(replies.Review, server.http.post("/api/reviews", json={"record": record}).json())
    check(history.GroupPage, ana.group())
    check(history.HomePage, ana.me().json())
