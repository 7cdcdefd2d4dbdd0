# Compiled by mypyc.
"""A public event in one integer: its kind, a seat, and a payload that the game defines."""


def packed_event(kind: int, seat: int, payload: int) -> int:
    return payload << 9 | seat << 5 | kind


def kind_of(event: int) -> int:
    return event & 31


def seat_of(event: int) -> int:
    return event >> 5 & 15


def payload_of(event: int) -> int:
    return event >> 9
