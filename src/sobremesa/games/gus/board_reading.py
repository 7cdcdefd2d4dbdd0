"""Checks a board that someone wrote, and gives it in the one form that records hold."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from sobremesa.core.errors import BadData, nearest, quote, suggest
from sobremesa.core.lenient_toml import LONGEST_TEXT, as_key, as_number, tidy, with_keys
from sobremesa.core.reading import Field, whole_number
from sobremesa.games.gus.board import FACES, NOT_CLEARINGS
from sobremesa.games.gus.crystals import MOST_COLOURS, MOST_OF_A_COLOUR
from sobremesa.games.gus.recipes import MOST_INGREDIENTS

MOST_SPACES = 60
MOST_RECIPES = 60
_LEAST_SPACES = 4
_MOST_FACES = 20
_HOMES = 4

_KEYS = ("forest", "homes", "lucky_stones", "gem_eaters", "die", "crystals", "recipes")
_COLOUR_NAME = re.compile(r"[^\W\d_][\w-]{0,15}")
# The words of the Spanish sheet, and what editors make of a hyphen
_ALIASES = {
    **{"pajaroniebla": "fogbird", "huevogemelo": "twinegg", "twin egg": "twinegg"},
    **{"trocabaya": "swapberry", "escurribicho": "slipbug", "+1": "any", "–": "-", "—": "-"},
}
_RESERVED = {*NOT_CLEARINGS, *_ALIASES, "any", "nothing", "morc"}


def checked_board(data: object) -> dict[str, Any]:
    board = with_keys(Field(data, "board"), 100, as_key)
    board.allow_only(_KEYS)
    crystals = _crystals(board.required("crystals"))
    forest = _forest(board.required("forest"), crystals)
    stones, eaters = _lucky_spaces(board, len(forest))
    colours = dict.fromkeys(name for name in forest if name in crystals)
    homes = board.required("homes").items(_HOMES, _HOMES)
    return {
        "forest": forest,
        "homes": [_space(home, len(forest)) for home in homes],
        "lucky_stones": stones,
        "gem_eaters": eaters,
        "die": _die(board.required("die")),
        "crystals": {colour: crystals[colour] for colour in colours},
        "recipes": _recipes(board.required("recipes"), crystals),
    }


def _space(typed: Field, length: int) -> int:
    space = whole_number(as_number(typed).value)
    if space is not None and not 0 <= space < length:
        raise typed.fault(
            f"{quote(space)} is off the ring, whose spaces are 0 to {length - 1}.",
            "off_ring",
            value=quote(space),
            most=length - 1,
        )
    return as_number(typed).number(0, length - 1)


def read_name(typed: Field, choices: Collection[str], noun: str) -> str:
    name = _ALIASES.get(tidy(typed), tidy(typed))
    if name not in choices:
        raise typed.fault(
            f"{quote(typed.value)} is not {noun}. {suggest(name, choices)}",
            "unknown_name",
            value=quote(typed.value),
            near=nearest(name, choices),
            takes_a_colour="`crystals`" in noun and not nearest(name, choices),
        )
    return name


def _crystals(typed: Field) -> dict[str, int]:
    if not 2 <= len(typed.mapping()) <= MOST_COLOURS:
        raise typed.fault(
            f"expected 2 to {MOST_COLOURS} colours, found {len(typed.mapping())}.",
            "count",
            least=2,
            most=MOST_COLOURS,
            found=len(typed.mapping()),
        )
    table, counts = with_keys(typed, MOST_COLOURS, tidy), {}
    for name in map(str, table.mapping()):
        if name in _RESERVED:
            raise table.fault(
                f"{quote(name)} already means something else, so it is no colour.",
                "reserved",
                value=quote(name),
            )
        if not _COLOUR_NAME.fullmatch(name):
            raise table.fault(
                f"a colour is one word of up to 16 letters, not {quote(name)}.",
                "colour_name",
                value=quote(name),
            )
        counts[name] = as_number(table.required(name)).number(1, MOST_OF_A_COLOUR)
    return counts


def _forest(typed: Field, crystals: dict[str, int]) -> list[str]:
    noun = "a creature, '-' or a colour in `crystals`"
    entries = typed.items(_LEAST_SPACES, MOST_SPACES)
    forest = [read_name(entry, [*crystals, *NOT_CLEARINGS], noun) for entry in entries]
    for colour in crystals:
        if colour not in forest:
            raise typed.fault(
                f"the colour {quote(colour)} of `crystals` has no clearing.",
                "no_clearing",
                value=quote(colour),
            )
    return forest


def _lucky_spaces(board: Field, length: int) -> tuple[list[int], list[int]]:
    marks: dict[int, str] = {}
    for key in ("lucky_stones", "gem_eaters"):
        for typed in board.optional(key, []).items(0, MOST_SPACES):
            space = _space(typed, length)
            if space in marks:
                raise typed.fault(
                    f"space {space} already has a lucky mark, in `{marks[space]}`.",
                    "two_marks",
                    value=space,
                )
            marks[space] = key
    stones = sorted(space for space, key in marks.items() if key == "lucky_stones")
    return stones, sorted(marks.keys() - stones)


def read_face(typed: Field) -> int | str:
    face = as_number(typed)
    if isinstance(face.value, str):
        return read_name(face, FACES, "a number, 'morc' or 'forest'")
    return face.number(1, MOST_SPACES)


def _die(typed: Field) -> list[int | str]:
    faces = [read_face(face) for face in typed.items(1, _MOST_FACES)]
    if all(isinstance(face, str) for face in faces):
        raise typed.fault("no face is a number, so no turn would ever end.", "no_number")
    return faces


def read_recipe(typed: Field, colours: Collection[str]) -> list[str]:
    """Reads a recipe from words between spaces or commas, or from a list of words."""
    if not isinstance(typed.value, list | tuple):
        typed = replace(typed, value=tidy(typed).replace(",", " ").split())
    words = typed.items(0, LONGEST_TEXT)
    if not 1 <= len(words) <= MOST_INGREDIENTS:
        raise typed.fault(
            f"a recipe has 1 to {MOST_INGREDIENTS} ingredients, not {len(words)}.",
            "ingredients",
            most=MOST_INGREDIENTS,
            found=len(words),
        )
    noun = "'any' or a colour in `crystals`"
    return [read_name(replace(word, place=typed.place), [*colours, "any"], noun) for word in words]


def _recipes(typed: Field, crystals: dict[str, int]) -> list[str]:
    recipes = []
    for number, recipe in enumerate(typed.items(1, MOST_RECIPES), start=1):
        try:
            recipes.append(_payable(recipe, crystals))
        except BadData as error:
            # A place counts from 0, and people from 1.
            details = {key: value for key, value in error.params.items() if key != "place"}
            cause = f"{error.cause} That is recipe number {number}."
            raise BadData("board", error.place, cause, **details) from None
    return recipes


def _payable(typed: Field, crystals: dict[str, int]) -> str:
    words = read_recipe(typed, crystals)
    stand_ins = sum(max(0, words.count(colour) - count) for colour, count in crystals.items())
    price, supply = len(words) + stand_ins, sum(crystals.values())
    if price > supply:
        cause = f"it costs at least {price} crystals, and the board has {supply}"
        raise typed.fault(
            f"no hand could pay for {quote(' '.join(words))}: {cause}.",
            "unpayable",
            price=price,
            supply=supply,
        )
    return " ".join(words)
