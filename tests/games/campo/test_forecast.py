"""A forecast tells just what the seat's known tiles show, and is never wrong."""

import pytest

from sobremesa.games import GAMES
from tests.support.play import events_of, finished, retraced


@pytest.mark.parametrize("seed", range(3))
def test_going_bears_every_forecast_out(seed):
    endings = set()
    for game in retraced(finished("campo", 3, seed=seed, sudden_death=True).record()):
        view = game.view(game.to_move)
        forecasts = GAMES["campo"].overlays(view)["forecasts"]
        assert forecasts.keys() == view.as_dict()["steps"].keys()
        assert GAMES["campo"].overlays(view.sample(seed).view(view.seat))["forecasts"] == forecasts
        for way, forecast in forecasts.items():
            gone = game.clone()
            gone.play(f"go {way}")
            events = events_of(gone)[view.event_count :]
            hops = [
                {key: it[key] for key in ("path", "direction")} for it in events if "path" in it
            ]
            endings.add(forecast["ends"])
            assert hops[: len(forecast["hops"])] == forecast["hops"]
            if forecast["ends"] != "unseen":
                exploded = any(event["type"] == "explosion" for event in events)
                assert (hops, exploded) == (forecast["hops"], forecast["ends"] == "mine")
    assert endings == {"safe", "mine", "unseen"}
