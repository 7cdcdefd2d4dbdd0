"""The table, and each move on it, as named numbers for the `hard` bot's network."""

from typing import Final

from sobremesa.bots.learned.choices import add_to, clipped
from sobremesa.bots.learned.network import Features
from sobremesa.bots.saboteur.deeds import Deeds, deed_name
from sobremesa.bots.saboteur.front import (
    blocks_that_fit,
    count_with,
    once_blocked,
    outlines_that_advance,
)
from sobremesa.bots.saboteur.impressions import Impressions
from sobremesa.bots.saboteur.outlook import Outlook
from sobremesa.bots.saboteur.routes import cards_needed, edge_count, maze_after, only_blocks
from sobremesa.core.piles import without
from sobremesa.games.saboteur import actions
from sobremesa.games.saboteur.cards import BREAK, CARDS, GOLD, MAP, PATH, REPAIR, THEFT, Card
from sobremesa.games.saboteur.grid import column_of
from sobremesa.games.saboteur.knowledge import UNSEEN, Knowledge
from sobremesa.games.saboteur.maze import Maze, matches
from sobremesa.games.saboteur.sampling import unseen_cards
from sobremesa.games.saboteur.shapes import FEATURE_NAMES

_SEATS_WATCHED: Final = 3


def _sort_of(card: Card) -> str:
    if card.kind != PATH:
        return deed_name(card)
    lying = card.shapes[0]
    if lying.feature:
        return FEATURE_NAMES[lying.feature]
    return "dead end" if only_blocks(lying) else "tunnel" if len(lying.tunnels) > 1 else card.name


_SORTS: Final = [_sort_of(card) for card in CARDS]
_HOLDS: Final = [f"holds {sort}" for sort in _SORTS]
_PLAYS: Final = [f"plays {sort}" for sort in _SORTS]
_DISCARDS: Final = [f"discards {sort}" for sort in _SORTS]
_UNSEEN: Final = [f"unseen {sort}" for sort in _SORTS]


class Sight:
    def __init__(self, known: Knowledge, outlook: Outlook, deeds: Deeds) -> None:
        self.outlook = outlook
        self._known = known
        self._onlooker, self._idle_turns = deeds.onlooker, deeds.idle_turns
        self._impressions = Impressions(outlook, deeds.onlooker)
        # How each seat looks to players who reason as `normal` does, and so what they will do
        self._looks = self._impressions.looks
        self._unseen = unseen_cards(known)
        self._unseen_dead_ends = [CARDS[it] for it in self._unseen if _SORTS[it] == "dead end"]
        gold = outlook.beliefs.gold
        self._likeliest_goal = outlook.maze.goal_cells[gold.index(max(gold))]
        self._front_now = self._front(outlook.maze, outlook.hand)
        self._blocks_now = self._blocks_for(outlook.maze)

    def scene(self) -> Features:
        outlook, known = self.outlook, self._known
        players, cards_left = len(known.hand_sizes), known.deck_size + sum(known.hand_sizes)
        blocked, others_advance, i_advance = self._front_now
        scene = {
            "players": players / 10,
            "deck": known.deck_size / 40,
            "deck gone": float(known.deck_size == 0),
            "cards left": cards_left / 60,
            "hand": len(outlook.hand) / 6,
            "distance": min(outlook.distance, 12.0) / 8,
            "nearness": 1.0 / max(1.0, outlook.distance),
            "cards a step": min(20.0, cards_left / max(1.0, outlook.distance)) / 10,
            "breadth": min(outlook.breadth, 4.0) / 2,
            "a block costs": blocked,
            "others can advance": others_advance,
            "I can advance": i_advance,
            "gold is known": max(outlook.beliefs.gold),
            "gold in the middle": outlook.beliefs.gold[1],
            "I have looked": float(len(self._onlooker.looked[known.seat])),
            "goals looked at": len({it for each in self._onlooker.looked for it in each}) / 3,
            "my tools broken": float(edge_count(outlook.broken[known.seat])),
            "I cannot dig": float(outlook.broken[known.seat] != 0),
            "blocks that fit": self._blocks_now,
            "idle laps": min(2.0, self._idle_turns / players),
            "saboteurs lie low": float(outlook.distance >= 5.5),
        }
        scene.update(self._impressions.scene())
        for card in outlook.hand:
            add_to(scene, _HOLDS[card], 0.5)
        for card in self._unseen:
            add_to(scene, _UNSEEN[card], 0.15)
        self._add_other_seats(scene)
        return scene

    def _add_other_seats(self, scene: Features) -> None:
        outlook, players = self.outlook, len(self._looks)
        no_saboteur_yet = 1.0
        for step in range(1, players):
            seat = (outlook.seat + step) % players
            guilt, digs = outlook.beliefs.suspicion[seat], float(outlook.can_dig(seat))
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
        row = {_PLAYS[card.number]: 1.0, "has another": self.outlook.hand.count(card.number) - 1.0}
        row.update(self._impressions.row(action))
        if card.kind == MAP:
            place = self.outlook.maze.goal_cells.index(actions.target_of(action))
            row["map tells"] = self.outlook.map_worth(actions.target_of(action))
            row["map of likely gold"] = self.outlook.beliefs.gold[place]
            row["map of the middle"] = float(place == 1)
            row["map of a known goal"] = float(self._known.goals[place] != UNSEEN)
            row["map of known gold"] = float(self._known.goals[place] == GOLD)
            row["map after others"] = float(any([place in it for it in self._onlooker.looked]))
        elif card.aims_at_a_cell:
            self._add_digging(row, card, action)
        elif card.kind != THEFT:
            self._add_target(row, card, action)
        return row

    def _discarding(self, action: int) -> Features:
        cards = actions.discards_in(action)
        row = {"discard": 1.0, "further discards": len(cards) - 1.0}
        for card in cards:
            add_to(row, _DISCARDS[card], 1.0)
            add_to(row, "has another", self.outlook.hand.count(card) - 1.0)
            add_to(row, "mends my tool", float(self._mends_me(CARDS[card])))
        if actions.verb_of(action) == actions.CLEAR:
            row[f"clears effect {actions.effect_in(action)}"] = 1.0
            row["frees"] = float(
                self.outlook.broken[self.outlook.seat] == actions.effect_in(action)
            )
        left = self._front(self.outlook.maze, without(self.outlook.hand, cards), False)[2]
        row["I can advance more"] = left - self._front_now[2]
        return row

    def _mends_me(self, card: Card) -> bool:
        return card.kind == REPAIR and card.effects & self.outlook.broken[self.outlook.seat] != 0

    def _add_target(self, row: Features, card: Card, action: int) -> None:
        outlook, seat = self.outlook, actions.target_of(action)
        verb = "harms" if card.kind == BREAK else "helps" if card.kind == REPAIR else "meddles with"
        if card.kind == REPAIR:
            row["frees"] = float(outlook.broken[seat] == actions.effect_in(action))
            row["could mend two"] = float(card.names_two_tools)
        if seat == outlook.seat:
            row[f"{verb} me"] = 1.0
            return
        guilt = outlook.beliefs.suspicion[seat]
        row[f"{verb} a saboteur"], row[f"{verb} a miner"] = guilt, 1.0 - guilt
        row[f"{verb} one who looks guilty"] = self._looks[seat]
        row[f"{verb} one who looks very guilty"] = float(self._looks[seat] > 0.6)
        row["target digs"] = float(outlook.can_dig(seat))
        row["target's tools broken"] = float(edge_count(outlook.broken[seat]))
        row["target's hand"] = outlook.hand_sizes[seat] / 6
        row["target has no cards"] = float(outlook.hand_sizes[seat] == 0)
        row["target moves soon"] = 1.0 / outlook.turns_until(seat)
        row["target has looked"] = float(len(self._onlooker.looked[seat]) > 0)
        if card.kind == BREAK:
            mends = [it for it in self._unseen if CARDS[it].effects & card.effects]
            row["mends unseen"] = len([it for it in mends if CARDS[it].kind == REPAIR]) / 4

    def _add_digging(self, row: Features, card: Card, action: int) -> None:
        outlook, cell = self.outlook, actions.target_of(action)
        before, after = outlook.maze, maze_after(outlook.maze, action)
        distance = outlook.distance_in(after)
        was, now = cards_needed(before), cards_needed(after)
        hidden = [place for place in range(3) if before.is_face_down_goal(before.goal_cells[place])]
        gains = [clipped(was[place] - now[place], -3.0, 3.0) for place in hidden] or [0.0]
        blocked, others_advance, i_advance = self._front(
            after, without(outlook.hand, [card.number])
        )
        row["digs"] = 1.0
        row["gain"] = clipped(outlook.distance - distance, -4.0, 4.0)
        row["most gained"], row["least gained"] = max(gains), min(gains)
        row["seems to advance"] = float(max(gains) > 0.5)
        row["seems to set back"] = float(max(gains) <= 0.5 and min(gains) < -0.5)
        row["nearer"] = 1.0 / max(1.0, distance) - 1.0 / max(1.0, outlook.distance)
        row["reaches gold"] = sum([outlook.beliefs.gold[it] for it in hidden if now[it] == 0.0])
        row["reaches a goal"] = float(after.opens_onto_a_goal)
        row["leaves one to go"] = float(0.0 < distance < 1.7)
        row["widens"] = min(outlook.breadth_in(after), 4.0) - min(outlook.breadth, 4.0)
        row["ends opened"] = clipped(float(len(after.ends) - len(before.ends)), -4.0, 4.0) / 2
        row["a block costs more"] = blocked - self._front_now[0]
        row["more blocks fit"] = self._blocks_for(after) - self._blocks_now
        row["leaves two to go"] = float(1.7 <= distance < 2.9)
        row["others can advance more"] = others_advance - self._front_now[1]
        row["I can advance more"] = i_advance - self._front_now[2]
        row["column"] = clipped(
            float(column_of(cell)) / float(column_of(self._likeliest_goal)), -0.5, 1.5
        )
        removed = before.shape_at(cell)
        if removed is not None:
            row["removes a dead end"] = float(removed.is_dead_end)
            row["removes openings"] = edge_count(removed.openings) / 4
            row["refill is mine"] = float(self._can_refill(after, cell))

    def _blocks_for(self, maze: Maze) -> float:
        return blocks_that_fit(maze, self._likeliest_goal, self._unseen_dead_ends) / 4

    def _can_refill(self, maze: Maze, cell: int) -> bool:
        site = maze.site_at(cell)
        paths = [CARDS[card] for card in self.outlook.hand if CARDS[card].kind == PATH]
        return any([matches(lying.openings, site) for card in paths for lying in card.shapes])

    def _front(self, maze: Maze, hand: list[int], fully: bool = True) -> tuple[float, float, float]:
        """What a dead end would cost, and how well others and this hand could dig on."""
        outlook, others, mine = self.outlook, 0.0, 0.0
        for place, goal in enumerate(maze.goal_cells):
            chance = outlook.beliefs.gold[place]
            if chance > 0.0:
                outlines = outlines_that_advance(maze, goal)
                mine += chance * min(2, count_with(outlines, hand)) / 2
                if fully:
                    others += (
                        chance * count_with(outlines, self._unseen) / max(1, len(self._unseen))
                    )
        if not fully:
            return 0.0, 0.0, mine
        setback = outlook.distance_in(once_blocked(maze, self._likeliest_goal))
        return clipped(setback - outlook.distance_in(maze), 0.0, 4.0) / 2, 3 * others, mine
