"""A seat's knowledge from its JSON data: `encoding.py` the other way round."""

from typing import Any, Final

from sobremesa.core.reading import Field
from sobremesa.core.shared_log import log_of
from sobremesa.games.saboteur.formats.piece_reader import (
    read_cards,
    read_effects,
    read_maze,
    read_roles,
)
from sobremesa.games.saboteur.model import events, picks
from sobremesa.games.saboteur.model.events import announce, confide
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.setup import Setup
from sobremesa.games.saboteur.model.state import (
    DRAFT,
    NOBODY,
    UNSEEN,
    Dwarf,
    Outcome,
    PublicState,
    State,
)
from sobremesa.games.saboteur.pieces.box import MOST_CARDS
from sobremesa.games.saboteur.pieces.cards import (
    CARD_NAMED,
    GOAL_NAMES,
    GOAL_SHAPES,
    GOLD,
    SHAPE_NAMED,
)
from sobremesa.games.saboteur.pieces.effects import (
    NO_EFFECTS,
    TOOL_NAMED,
    with_effect,
    without_effect,
)
from sobremesa.games.saboteur.pieces.grid import cell_text
from sobremesa.games.saboteur.pieces.hands import hand_of
from sobremesa.games.saboteur.pieces.maze import Maze
from sobremesa.games.saboteur.pieces.roles import ROLE_NAMES
from sobremesa.games.saboteur.rules import gold
from sobremesa.games.saboteur.rules.notation import Notation

_CARD_NOTES: Final = {"hand": events.DEALT, "cards": events.DROPPED, "drew": events.DREW}


def options_shown(data: dict[str, Any]) -> dict[str, Any]:
    return {"rounds": data["rounds"], "distance": int([*data["goals"]][0].split(",")[0])}


class ViewReader:
    def __init__(self, notation: Notation) -> None:
        self.notation = notation

    def read_knowledge(self, empty: State, data: dict[str, Any]) -> Knowledge:
        """Reads a view, using up an empty state of the right edition."""
        view, public, setup = Field(data, "view"), empty.public, empty.public.setup
        seat = (
            NOBODY if data["seat"] is None else view.required("seat").number(0, setup.players - 1)
        )
        me = None if seat == NOBODY else _read_dwarf(setup, view, empty.dwarves[seat])
        for event in data["events"]:
            self.read_event(public, event)
            if me is not None:
                self.read_secrets(public, me, event)
        _read_the_present(public, view)
        goals = [data["goals"][cell_text(cell)] for cell in public.maze.goal_cells]
        if me is not None:
            _note_the_maps(public, me, data)
        sizes = [it.number(0, MOST_CARDS) for it in view.per_seat("hand_sizes", setup.players, 0)]
        return Knowledge(
            public.copy(),
            seat,
            me and me.copy(),
            sizes,
            view.required("deck_size").number(0, MOST_CARDS),
            [UNSEEN if goal is None else GOAL_NAMES.index(goal) for goal in goals],
            read_roles(setup, view.required("roles")) if data["roles"] else [],
            [*(data["scores"] or [])],
            [*data["offer"]],
            [],
        )

    def read_event(self, public: PublicState, event: dict[str, Any]) -> None:
        """Adds the event to the state. It follows the tools too, which settle who drafts."""
        name, seat, setup = event["type"], event["seat"], public.setup
        if name == "deal":
            public.effects = [NO_EFFECTS] * setup.players
            announce(public, events.DEAL, seat, event["round"])
        elif name == "discard":
            announce(public, events.DISCARDED, seat, event["count"])
        elif name == "goal":
            cell = {cell_text(it): it for it in setup.bare_maze.goal_cells}[event["cell"]]
            announce(public, events.GOAL_TURNED, seat, cell, SHAPE_NAMED[event["card"]].number)
        elif name == "take":
            public.picks_made += 1
            announce(public, events.GOLD_TAKEN, seat)
        elif name == "reveal":
            public.outcomes = (*public.outcomes, _outcome_in(public, event))
            announce(public, events.DIGGING_ENDED, seat, len(public.outcomes) - 1)
        elif name == "round_end":
            public.outcomes, public.picks_made = public.outcomes or (_outcome_in(public, event),), 0
            announce(public, events.ROUND_ENDED, seat, len(public.outcomes) - 1)
        else:
            self._read_play(public, event)

    def _read_play(self, public: PublicState, event: dict[str, Any]) -> None:
        card, words = CARD_NAMED[event["card"]], [event["card"]]
        words += [event["cell"]] if card.aims_at_a_cell else []
        words += [str(event["target"])] if card.aims_at_a_player else []
        words += [event["tool"]] if card.names_two_tools else []
        buried = SHAPE_NAMED[event["removed"]].number if "removed" in event else 0
        announce(public, events.PLAYED, event["seat"], self.notation.parse(" ".join(words)), buried)
        if "tool" in event:
            effects, tool = public.effects[event["target"]], TOOL_NAMED[event["tool"]]
            is_broken = event["type"] == "break"
            public.effects[event["target"]] = (
                with_effect(effects, tool) if is_broken else without_effect(effects, tool)
            )

    def read_secrets(self, public: PublicState, me: Dwarf, event: dict[str, Any]) -> None:
        if "role" in event:
            confide(public, me, events.ROLE, ROLE_NAMES.index(event["role"]))
        if event["type"] == "map" and "saw" in event:
            confide(public, me, events.SAW, GOAL_NAMES.index(event["saw"]))
        for key, kind in _CARD_NOTES.items():
            for card in event.get(key, ()):
                confide(public, me, kind, CARD_NAMED[card].number)
        if "fellow_saboteurs" in event:
            confide(public, me, events.MET, events.packed_seats(event["fellow_saboteurs"]))
        if "nuggets" in event:
            pick = picks.pick_of(public.outcomes[-1].round, event["offer"], event["nuggets"])
            confide(public, me, events.PICKED, pick)
            me.picks = me.picks.then(pick)


def _read_dwarf(setup: Setup, view: Field, me: Dwarf) -> Dwarf:
    data: Any = view.value
    me.hand = hand_of(read_cards(setup, view.required("hand")))
    me.role, me.gold = ROLE_NAMES.index(data["role"]), data["gold"]
    me.discards = log_of(read_cards(setup, view.required("discards")))
    me.passed_on = picks.tally_of(data["passed_on"])
    fellows = data.get("fellow_saboteurs")
    me.fellows = None if fellows is None else tuple(fellows)
    return me


def _read_the_present(public: PublicState, view: Field) -> None:
    setup = public.setup
    public.round = view.required("round").number(1, setup.rounds)
    public.phase = view.required("phase").index_in(public.phase_names(), "a phase")
    mover = view.required("to_move")
    public.to_move = 0 if mover.value is None else mover.number(0, setup.players - 1)
    public.maze = _read_maze(setup, view.required("maze"))
    public.effects = [read_effects(setup, it) for it in view.per_seat("effects", setup.players, [])]
    public.played = log_of(read_cards(setup, view.required("played")))
    public.spare_role_count = len(setup.role_cards) - setup.players
    if public.phase == DRAFT and not public.outcomes:
        raise view.fault("a game that was laid out in mid-draft doesn't show who drafts.")


def _read_maze(setup: Setup, listed: Field) -> Maze:
    cards: Any = listed.value
    turned = [cards.get(cell_text(cell)) for cell in setup.bare_maze.goal_cells]
    goal_of = {lying.name: goal for goal, ways in enumerate(GOAL_SHAPES) for lying in ways}
    return read_maze(setup, listed, [goal_of.get(name, GOLD) for name in turned])


def _note_the_maps(public: PublicState, me: Dwarf, data: dict[str, Any]) -> None:
    this_round = data["events"][len(data["events"]) - len(events.this_round(public.events)) :]
    mapped = [it["cell"] for it in this_round if it["type"] == "map" and "saw" in it]
    for place, cell in enumerate(public.maze.goal_cells):
        is_known = data["goals"][cell_text(cell)] is not None
        if cell_text(cell) in mapped or (is_known and public.maze.is_face_down_goal(cell)):
            me.note_mapped(place)


def _outcome_in(public: PublicState, event: dict[str, Any]) -> Outcome:
    told, finisher = Field(event, "view.events"), event["seat"]
    roles, takers = read_roles(public.setup, told.required("roles")), [*event["takers"]]
    miners = gold.drafting_miners(public, roles, finisher) if event["won_by"] == "miners" else []
    return Outcome(
        event["round"],
        finisher,
        event["gold_cell"] in event["maze"],
        roles,
        _read_maze(public.setup, told.required("maze")),
        event["goal_cells"].index(event["gold_cell"]),
        [*event["wages"]],
        takers,
        len(takers) < gold.draft_size(public, roles, len(miners)),
    )
