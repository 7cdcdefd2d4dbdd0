"""The table, and each move on it, as named numbers for the policy network."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from sobremesa.bots.network import Features, add_to, clipped
from sobremesa.bots.saboteur.belief.evidence import NAMED_GOLD
from sobremesa.bots.saboteur.belief.onlooker import Onlooker
from sobremesa.bots.saboteur.categories import category_of
from sobremesa.bots.saboteur.distance.a_star import edge_count
from sobremesa.bots.saboteur.distance.frontier import (
    blocks_that_fit,
    count_with,
    once_blocked,
    outlines_that_advance,
)
from sobremesa.bots.saboteur.distance.routes import STRIKING_DISTANCE, Routes
from sobremesa.bots.saboteur.heuristics.assessment import Assessment
from sobremesa.bots.saboteur.search.reputation import Reputation
from sobremesa.core.piles import without
from sobremesa.games.saboteur.expansion.model import actions as added
from sobremesa.games.saboteur.model import actions
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.pieces.cards import BREAK, CARDS, MAP, REPAIR, THEFT, Card
from sobremesa.games.saboteur.pieces.grid import column_of
from sobremesa.games.saboteur.pieces.maze import Maze
from sobremesa.games.saboteur.sampling.sampler import unseen_cards

_SEATS_WATCHED: Final = 3
_VERBS: Final = {BREAK: "harms", REPAIR: "helps"}
_CATEGORIES: Final = [category_of(card) for card in CARDS]
_HOLDS: Final = [f"holds {category}" for category in _CATEGORIES]
_PLAYS: Final = [f"plays {category}" for category in _CATEGORIES]
_DISCARDS: Final = [f"discards {category}" for category in _CATEGORIES]
_UNSEEN: Final = [f"unseen {category}" for category in _CATEGORIES]


class PolicyFeatures:
    def __init__(self, known: Knowledge, mine: Assessment, table: Onlooker, idle: int) -> None:
        self._mine, self._known = mine, known
        self._looked, self._idle_turns = [it & ~NAMED_GOLD for it in table.evidence.looked], idle
        self._reputation = Reputation(mine, table)
        # How each seat looks to players who reason as `normal` does, and so what they will do
        self._looks = self._reputation.looks
        self._hand = list(mine.hand)
        self._unseen = vec[i64](unseen_cards(known))
        self._likeliest_goal = mine.likeliest_goal()
        self._block_now = self._cost_of_a_block(mine.routes)
        self._blocks_now = self._blocks_for(mine.maze)
        self._others_now = self._others_can_advance(mine.maze)
        self._mine_now = self._i_can_advance(mine.maze, [])

    def scene(self) -> Features:
        mine, known = self._mine, self._known
        players, cards_left = len(known.hand_sizes), known.deck_size + sum(known.hand_sizes)
        scene = {
            "players": players / 10,
            "deck": known.deck_size / 40,
            "deck gone": float(known.deck_size == 0),
            "cards left": cards_left / 60,
            "hand": len(mine.hand) / 6,
            "distance": min(mine.distance, 12.0) / 8,
            "nearness": 1.0 / max(1.0, mine.distance),
            "cards a step": min(20.0, cards_left / max(1.0, mine.distance)) / 10,
            "breadth": min(mine.breadth, 4.0) / 2,
            "a block costs": self._block_now,
            "others can advance": self._others_now,
            "I can advance": self._mine_now,
            "gold is known": max(list(mine.belief.gold)),
            "gold in the middle": mine.belief.gold[1],
            "I have looked": float(edge_count(self._looked[known.seat])),
            "my tools broken": float(edge_count(mine.broken[known.seat])),
            "I cannot dig": float(mine.broken[known.seat] != 0),
            "blocks that fit": self._blocks_now,
            "idle laps": min(2.0, self._idle_turns / players),
            "saboteurs lie low": float(mine.distance >= STRIKING_DISTANCE),
        }
        scene.update(self._reputation.scene())
        for card in mine.hand:
            add_to(scene, _HOLDS[card], 0.5)
        for card in self._unseen:
            add_to(scene, _UNSEEN[card], 0.15)
        self._add_other_seats(scene)
        return scene

    def _add_other_seats(self, scene: Features) -> None:
        mine, players = self._mine, len(self._looks)
        no_saboteur_yet = 1.0
        for step in range(1, players):
            seat = (mine.seat + step) % players
            guilt, digs = mine.belief.suspicion[seat], float(mine.can_dig(seat))
            add_to(scene, "saboteurs", guilt / 2)
            add_to(scene, "saboteurs who dig", digs * guilt / 2)
            add_to(scene, "miners who dig", digs * (1.0 - guilt) / 3)
            add_to(scene, "miners stopped", (1.0 - digs) * (1.0 - guilt) / 2)
            add_to(scene, "miners who look guilty", (1.0 - guilt) * self._looks[seat])
            add_to(scene, "saboteurs who look guilty", guilt * self._looks[seat])
            add_to(scene, "saboteurs unknown", guilt * (1.0 - guilt))
            add_to(scene, "miners before a saboteur", no_saboteur_yet * digs * (1.0 - guilt) / 2)
            no_saboteur_yet *= 1.0 - guilt
            if step <= _SEATS_WATCHED:
                scene[f"seat +{step} is a saboteur"] = guilt
                scene[f"seat +{step} digs for gold"] = digs * (1.0 - guilt)

    def row(self, action: int) -> Features:
        if actions.verb_of(action) != actions.PLAY:
            return self._discarding(action)
        card = actions.card_in(action)
        row = {_PLAYS[card.number]: 1.0, "has another": self._hand.count(card.number) - 1.0}
        row.update(self._reputation.row(action))
        if card.family == MAP:
            place = self._mine.maze.goal_cells.index(actions.target_of(action))
            row["map tells"] = self._mine.map_worth(actions.target_of(action))
            row["map of likely gold"] = self._mine.belief.gold[place]
            row["map of the middle"] = float(place == 1)
        elif card.aims_at_a_cell:
            self._add_digging(row, card, action)
        elif card.family != THEFT:
            self._add_target(row, card, action)
        return row

    def _discarding(self, action: int) -> Features:
        cards = added.discards_in(action)
        row = {"discard": 1.0, "further discards": len(cards) - 1.0}
        for card in cards:
            add_to(row, _DISCARDS[card], 1.0)
            add_to(row, "has another", self._hand.count(card) - 1.0)
        if actions.verb_of(action) == added.CLEAR:
            row[f"clears effect {actions.effect_in(action)}"] = 1.0
            row["frees"] = float(self._mine.broken[self._mine.seat] == actions.effect_in(action))
        row["I can advance more"] = self._i_can_advance(self._mine.maze, cards) - self._mine_now
        return row

    def _add_target(self, row: Features, card: Card, action: int) -> None:
        mine, seat = self._mine, actions.target_of(action)
        verb = _VERBS.get(card.family, "meddles with")
        if card.family == REPAIR:
            row["frees"] = float(mine.broken[seat] == actions.effect_in(action))
            row["could mend two"] = float(card.names_two_tools)
        if seat == mine.seat:
            row[f"{verb} me"] = 1.0
            return
        guilt = mine.belief.suspicion[seat]
        row[f"{verb} a saboteur"], row[f"{verb} a miner"] = guilt, 1.0 - guilt
        row[f"{verb} one who looks guilty"] = self._looks[seat]
        row[f"{verb} one who looks very guilty"] = float(self._looks[seat] > 0.6)
        row["target digs"] = float(mine.can_dig(seat))
        row["target's tools broken"] = float(edge_count(mine.broken[seat]))
        row["target's hand"] = mine.hand_sizes[seat] / 6
        row["target moves soon"] = 1.0 / float(mine.turns_until(seat))
        row["target has looked"] = float(self._looked[seat] != 0)
        if card.family == BREAK:
            mends = [it for it in self._unseen if CARDS[it].effects & card.effects]
            row["mends unseen"] = len([it for it in mends if CARDS[it].family == REPAIR]) / 4

    def _add_digging(self, row: Features, card: Card, action: int) -> None:
        mine, cell = self._mine, actions.target_of(action)
        routes = mine.routes.after(action)
        before, after, distance = mine.maze, routes.maze, mine.distance_after(action)
        gains = [clipped(gain, -3.0, 3.0) for gain in mine.routes.gains_in(routes)]
        reached = [it for it in mine.routes.hidden_goals() if routes.needed[it] == 0.0]
        row["digs"] = 1.0
        row["gain"] = clipped(mine.distance - distance, -4.0, 4.0)
        row["most gained"], row["least gained"] = max(gains), min(gains)
        row["seems to advance"] = float(max(gains) > 0.5)
        row["seems to set back"] = float(max(gains) <= 0.5 and min(gains) < -0.5)
        row["nearer"] = 1.0 / max(1.0, distance) - 1.0 / max(1.0, mine.distance)
        row["reaches gold"] = sum([mine.belief.gold[it] for it in reached])
        row["reaches a goal"] = float(after.opens_onto_a_goal)
        row["leaves one to go"] = float(0.0 < distance < 1.7)
        row["widens"] = min(mine.breadth_after(action), 4.0) - min(mine.breadth, 4.0)
        row["ends opened"] = clipped(float(len(after.ends) - len(before.ends)), -4.0, 4.0) / 2
        row["a block costs more"] = self._cost_of_a_block(routes) - self._block_now
        row["more blocks fit"] = self._blocks_for(after) - self._blocks_now
        row["leaves two to go"] = float(1.7 <= distance < 2.9)
        row["others can advance more"] = self._others_can_advance(after) - self._others_now
        row["I can advance more"] = self._i_can_advance(after, [card.number]) - self._mine_now
        column, goals_column = float(column_of(cell)), float(column_of(self._likeliest_goal))
        row["column"] = clipped(column / goals_column, -0.5, 1.5)
        removed = before.shape_at(cell)
        if removed is not None:
            row["removes a dead end"] = float(removed.is_dead_end)
            row["removes openings"] = float(edge_count(removed.openings)) / 4

    def _blocks_for(self, maze: Maze) -> float:
        return float(blocks_that_fit(maze, self._likeliest_goal, self._unseen)) / 4

    def _cost_of_a_block(self, routes: Routes) -> float:
        blocked = self._mine.distance_in(once_blocked(routes, self._likeliest_goal))
        return clipped(blocked - self._mine.distance_in(routes), 0.0, 4.0) / 2

    def _others_can_advance(self, maze: Maze) -> float:
        unseen: int = len(self._unseen)
        return 3 * self._cards_that_advance(maze, self._unseen, unseen) / max(1, unseen)

    def _i_can_advance(self, maze: Maze, given_up: list[int]) -> float:
        return self._cards_that_advance(maze, vec[i64](without(self._hand, given_up)), 2) / 2

    def _cards_that_advance(self, maze: Maze, cards: vec[i64], most: i64) -> float:
        """Counts the cards that would dig on, on average over where the gold may be."""
        total = 0.0
        for place, chance in enumerate(self._mine.belief.gold):
            if chance > 0.0:
                outlines = outlines_that_advance(maze, maze.goal_cells[place])
                total += chance * float(min(most, count_with(outlines, cards)))
        return total
