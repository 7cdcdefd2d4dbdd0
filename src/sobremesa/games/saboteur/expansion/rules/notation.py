# Compiled by mypyc.
"""The moves that Saboteur 2 adds, as text: `clear trap EW map`, `discard NS map`, `steal 2`."""

from sobremesa.core.words import count_in
from sobremesa.games.saboteur.expansion.model.actions import (
    CLEAR,
    STEAL,
    clear,
    discard,
    discard_at,
    discard_count,
    discards_in,
    steal,
)
from sobremesa.games.saboteur.model.actions import (
    DISCARD,
    PLAY,
    effect_in,
    is_in_range,
    target_of,
    verb_of,
)
from sobremesa.games.saboteur.pieces.cards import CARD_NAMED, CARDS, EFFECT_CARDS, card_names
from sobremesa.games.saboteur.rules.notation import Notation


class ExpansionNotation(Notation):
    def is_well_formed(self, action: int) -> bool:
        if not is_in_range(action, self.kinds):
            return False
        verb = verb_of(action)
        if verb == PLAY:
            return super().is_well_formed(action)
        if verb != DISCARD and verb != CLEAR:
            return action == steal(target_of(action))
        count = discard_count(action)
        for index in range(1, count):
            if not discard_at(action, index - 1) <= discard_at(action, index) < self.kinds:
                return False
        if target_of(action) >> 14:
            return False
        effect = effect_in(action)
        return count == 2 and effect in EFFECT_CARDS if verb == CLEAR else effect == 0

    def spell(self, action: int) -> str:
        verb = verb_of(action)
        if verb == PLAY:
            return super().spell(action)
        if verb == STEAL:
            return f"steal {target_of(action)}"
        cards = " ".join(sorted(card_names(discards_in(action))))
        if verb == DISCARD:
            return f"discard {cards}"
        return f"clear {CARDS[EFFECT_CARDS[effect_in(action)]].name} {cards}"

    def action_in(self, first: str, rest: list[str]) -> int | None:
        if first == "steal":
            victim = count_in(rest[0]) if len(rest) == 1 else None
            return None if victim is None else steal(victim)
        if first != "discard" and first != "clear":
            return super().action_in(first, rest)
        if not 1 <= len(rest) <= 3 or any([word not in CARD_NAMED for word in rest]):
            return None
        cards = [CARD_NAMED[word].number for word in rest]
        if first == "discard":
            padded = [*sorted(cards), -1, -1]
            return discard(padded[0], padded[1], padded[2])
        for effect, card in EFFECT_CARDS.items():
            if card == cards[0] and len(cards) == 3:
                return clear(effect, min(cards[1:]), max(cards[1:]))
        return None
