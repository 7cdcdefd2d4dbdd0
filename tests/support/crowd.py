"""Several tables at which people play as fast as they can, through whichever server answers."""

import random
import threading
import time

import httpx

from tests.support.server import wait_until


class Crowd:
    def __init__(self, servers, tables=4):
        self._servers, self._stopping, self._faults = servers, threading.Event(), []
        self.tables = [servers[0].started_table(game="gus", patience=1000) for _ in range(tables)]
        # For each table, each ply's move
        self.acknowledged = [{} for _ in self.tables]
        self.refusals = set()
        self._threads = [threading.Thread(target=self._play, args=[it]) for it in range(tables)]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_):
        """No acknowledged move is lost, and none is doubled."""
        self._stopping.set()
        for thread in self._threads:
            thread.join()
        assert self._faults == []
        for seats, acknowledged in zip(self.tables, self.acknowledged, strict=True):
            stored = [move.text for move in self._servers[0].stored(seats[0].code).moves]
            assert stored[: len(acknowledged)] == list(acknowledged.values())
            assert len(stored) <= len(acknowledged) + 1

    def plays_on(self, moves=5):
        wanted = [len(each) + moves for each in self.acknowledged]
        wait_until(
            lambda: all(len(a) >= b for a, b in zip(self.acknowledged, wanted, strict=True)),
            "moves",
        )

    def _play(self, table):
        seats, luck, mover = self.tables[table], random.Random(table), 0
        try:
            while state := self._until_answered(seats[mover], luck, "GET"):
                assert state["ply"] == len(self.acknowledged[table])
                if state["view"]["to_move"] != mover:
                    mover = state["view"]["to_move"]
                    continue
                # Nobody heals, so the game goes on.
                body = {"ply": state["ply"], "move": state["view"]["legal_moves"][0]}
                if self._until_answered(seats[mover], luck, "POST", "moves", json=body):
                    self.acknowledged[table][state["ply"]] = body["move"]
        except BaseException as fault:
            self._faults.append(fault)

    def _until_answered(self, seat, luck, *request, **details):
        """The same request again and again, as a phone sends it."""
        while not self._stopping.is_set():
            try:
                reply = seat.by_way_of(luck.choice(self._servers)).request(*request, **details)
            except httpx.TransportError:
                time.sleep(0.02)
                continue
            if reply.status_code != 503:
                return reply.raise_for_status().json()
            self.refusals.add(reply.json()["error"])
            time.sleep(0.02)
        return None
