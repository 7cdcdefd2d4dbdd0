"""Keeps the bots' processes for a while between games, since starting one is slow."""

import atexit
import threading
import weakref

from sobremesa.external_bots.process import Process

_IDLE_SECONDS = 30.0
_MOST_IDLE = 48

_lock = threading.Lock()
# Longest idle first
_idle: list[tuple[tuple[str, ...], Process]] = []
_all: "weakref.WeakSet[Process]" = weakref.WeakSet()


def started(command: tuple[str, ...]) -> Process:
    process = Process(command)
    with _lock:
        _all.add(process)
    return process


def take_idle(command: tuple[str, ...]) -> Process | None:
    """Takes an idle process of that command, if there is one. It may have ended meanwhile."""
    with _lock:
        found = next((at for at, (its, _) in enumerate(_idle) if its == command), None)
        return None if found is None else _idle.pop(found)[1]


def give_back(command: tuple[str, ...], process: Process) -> None:
    process.end_within(_IDLE_SECONDS)
    with _lock:
        _idle.append((command, process))
        surplus = _idle.pop(0)[1] if len(_idle) > _MOST_IDLE else None
    if surplus is not None:
        surplus.close()


def close_idle() -> None:
    with _lock:
        waiting, _idle[:] = _idle.copy(), []
    for _, process in waiting:
        process.close()


@atexit.register
def kill_all() -> None:
    """Kills every bot's process, even one that another thread is using."""
    with _lock:
        everyone = list(_all)
    for process in everyone:
        process.kill()
