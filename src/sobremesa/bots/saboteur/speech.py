"""What a bot says after its move. All roles speak on the same occasions, so silence is no clue."""

from collections.abc import Sequence
from typing import Final

from sobremesa.bots.saboteur.accusations import LIED, reasons_against, story_of
from sobremesa.bots.saboteur.belief.onlooker import onlooker_of
from sobremesa.bots.saboteur.belief.testimony import ACCUSING
from sobremesa.core.chance import Chance
from sobremesa.core.game import View
from sobremesa.core.talk import Claim
from sobremesa.games.saboteur import claims
from sobremesa.games.saboteur.claims import GOLD_HERE, STONE_HERE, SUSPECT, TRUSTED, player_subject
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.model import actions, events
from sobremesa.games.saboteur.model.knowledge import Knowledge
from sobremesa.games.saboteur.model.state import DIG, UNSEEN
from sobremesa.games.saboteur.pieces.cards import BREAK, GOLD, INSPECT, MAP
from sobremesa.games.saboteur.pieces.effects import BROKEN_TOOLS
from sobremesa.games.saboteur.pieces.roles import BLUE, GEOLOGIST, GREEN, ROLE_NAMES, SABOTEUR

_HIDES_THE_GOLD: Final = 0.8
_INVENTS_GOLD: Final = 0.4
_FRAMES_A_DIGGER: Final = 0.5
# Someone who looks this guilty is not believed, and is accused unasked.
_LOOKS_GUILTY: Final = 0.7
_MOST_CLAIMS: Final = 4


def speak(view: View, chance: Chance, talk: Sequence[Claim]) -> list[Claim]:
    known = knowledge_in(view)
    latest = events.this_round(known.public.events)[-1:]
    if known.public.phase != DIG or not latest or events.seat_of(latest[0]) != known.seat:
        return []
    speaker = _Speaker(known, talk, chance)
    if events.kind_of(latest[0]) == events.PLAYED:
        speaker.tell_of(events.payload_of(latest[0]))
    speaker.call_out_lies()
    speaker.answer_and_accuse()
    return speaker.said[:_MOST_CLAIMS]


class _Speaker:
    def __init__(self, known: Knowledge, talk: Sequence[Claim], chance: Chance) -> None:
        assert known.me is not None
        self._known, self._public, self._seat = known, known.public, known.seat
        self._chance = chance
        self._role, self._fellows = known.me.role, known.me.fellows or ()
        self._heard = claims.standing_claims(known.public, talk)
        self._others = [claim for claim in self._heard if claim.seat != known.seat]
        self._looks = onlooker_of(known.public).hearing(known.public, talk).posterior().suspicion
        self._goals = [claims.goal_subject(cell) for cell in known.public.maze.goal_cells]
        self._broken: int | None = None
        self.said: list[Claim] = []

    def _say(self, subject: str, says: str) -> None:
        if (self._seat, subject, says) not in [(it.seat, *it[2:]) for it in self._heard]:
            self.said.append(Claim(self._seat, self._public.events.length, subject, says))
            self._heard.append(self.said[-1])

    def tell_of(self, action: int) -> None:
        card, target = actions.card_in(action), actions.target_of(action)
        if card.family == MAP:
            place = self._public.maze.goal_cells.index(target)
            self._say(self._goals[place], self._report_of(place))
        elif card.family == INSPECT:
            self._say(player_subject(target), self._role_to_report(target))
        elif card.family == BREAK:
            self._broken = target
        elif card.effects & BROKEN_TOOLS and target != self._seat and self._looks[target] < 0.5:
            self._say(player_subject(target), TRUSTED)

    def _report_of(self, place: int) -> str:
        """Picks what to say of a goal. A liar keeps its story, and contradicts no witness."""
        goal, is_gold = self._goals[place], self._known.goals[place] == GOLD
        truth, lie = (GOLD_HERE, STONE_HERE) if is_gold else (STONE_HERE, GOLD_HERE)
        if self._role not in (SABOTEUR, GEOLOGIST):
            return truth
        if goal in (story := story_of(self._public, self._seat, self._heard)):
            return story[goal]
        stories = [story_of(self._public, it.seat, self._heard) for it in self._others]
        if self._looks[self._seat] > _LOOKS_GUILTY or any(it.get(goal) == truth for it in stories):
            return truth
        is_backed = any(it.get(goal) == lie for it in stories)
        urge = _HIDES_THE_GOLD if is_gold else _INVENTS_GOLD
        return lie if is_backed or self._chance.fraction() < urge else truth

    def _role_to_report(self, seat: int) -> str:
        role, subject = self._known.seen_role(seat), player_subject(seat)
        told = [it for it in self._heard if it.subject == subject and it.says in ROLE_NAMES]
        if self._role != SABOTEUR:
            return ROLE_NAMES[role]
        if own := [it.says for it in told if it.seat == self._seat]:
            return own[0]
        if any(it.seat != seat and it.says == ROLE_NAMES[role] for it in told):
            return ROLE_NAMES[role]
        if role == SABOTEUR:
            dealt = [it for it in (BLUE, GREEN) if it in self._public.setup.role_cards]
            return ROLE_NAMES[self._chance.pick(dealt)] if dealt else TRUSTED
        can_frame = self._looks[self._seat] < _LOOKS_GUILTY
        frames = can_frame and self._chance.fraction() < _FRAMES_A_DIGGER
        return ROLE_NAMES[SABOTEUR if frames else role]

    def call_out_lies(self) -> None:
        story, maze = story_of(self._public, self._seat, self._heard), self._public.maze
        for claim in self._others:
            if story.get(claim.subject, claim.says) != claim.says and not maze.has_card(
                maze.goal_cells[self._goals.index(claim.subject)]
            ):
                self._say(claim.subject, story[claim.subject])

    def answer_and_accuse(self) -> None:
        me = player_subject(self._seat)
        if any(it.subject == me and it.says in ACCUSING for it in self._others):
            self._say(me, TRUSTED)
        reasons = reasons_against(self._public, self._seat, self._heard)
        for seat in range(self._public.setup.players):
            subject = player_subject(seat)
            accusers = [it for it in self._heard if it.subject == subject and it.says in ACCUSING]
            has_cause = seat == self._broken or reasons.get(subject) == LIED
            is_news = self._looks[seat] > _LOOKS_GUILTY and not accusers
            # It has reported a role that it has seen, and keeps to that.
            is_settled = seat in self._fellows or self._known.seen_role(seat) != UNSEEN
            if subject in reasons and (has_cause or is_news) and not is_settled:
                self._say(subject, SUSPECT)
