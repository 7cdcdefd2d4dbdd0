"""What everyone at the table has seen that would bear an accusation out."""

from collections.abc import Sequence
from typing import Final

from sobremesa.bots.saboteur.belief.onlooker import onlooker_before
from sobremesa.bots.saboteur.belief.testimony import ACCUSING
from sobremesa.core.game import View
from sobremesa.core.talk import Claim
from sobremesa.games.saboteur import claims
from sobremesa.games.saboteur.game import knowledge_in
from sobremesa.games.saboteur.model import actions, events
from sobremesa.games.saboteur.model.state import PublicState
from sobremesa.games.saboteur.pieces.cards import BREAK, MAP, PATH, REPAIR, ROCKFALL

LIED: Final = "lied"
_OF_A_CARD: Final = {PATH: "blocked", ROCKFALL: "rockfall", BREAK: "broke", REPAIR: "helped"}
# A move is a reason if a saboteur is so many times likelier to make it.
_DAMNING: Final = 3.0


def reason_for(view: View, claim: Claim, talk: Sequence[Claim]) -> str | None:
    reasons = reasons_against(knowledge_in(view).public, claim.seat, talk)
    return reasons.get(claim.subject) if claim.says == claims.SUSPECT else None


def reasons_against(public: PublicState, speaker: int, talk: Sequence[Claim]) -> dict[str, str]:
    """Maps each accusable seat's subject to a reason. The speaker's role makes no difference."""
    round_events, found = events.this_round(public.events), dict[int, str]()
    onlooker, heard = onlooker_before(public, round_events), claims.standing_claims(public, talk)
    for event in round_events:
        seat, odds = events.seat_of(event), onlooker.evidence.of_saboteur
        before = odds[seat]
        onlooker.see(event)
        if events.kind_of(event) == events.PLAYED and odds[seat] >= _DAMNING * before:
            family = actions.card_in(events.payload_of(event)).family
            found |= {seat: _OF_A_CARD[family]} if family in _OF_A_CARD else {}
        if (changed := public.role_changed_by(event)) is not None:
            found.pop(changed, None)
    story, looks = story_of(public, speaker, heard), _looks_in(round_events)
    for seat, _, subject, says in heard:
        if subject == claims.player_subject(seat) and says in ACCUSING:
            found[seat] = "confessed"
        elif (seat, subject) in looks and story.get(subject, says) != says:
            found[seat] = LIED
    return {claims.player_subject(seat): it for seat, it in found.items() if seat != speaker}


def story_of(public: PublicState, seat: int, heard: Sequence[Claim]) -> dict[str, str]:
    """Returns what each goal is, going by the face-up ones and by the seat's own words."""
    goals = {claims.goal_subject(cell): cell for cell in public.maze.goal_cells}
    story = {it.subject: it.says for it in heard if it.seat == seat and it.subject in goals}
    story |= {goal: claims.STONE_HERE for goal in goals if public.maze.has_card(goals[goal])}
    if claims.GOLD_HERE in story.values():
        return dict.fromkeys(goals, claims.STONE_HERE) | story
    return dict.fromkeys(goals, claims.GOLD_HERE) | story if len(story) == 2 else story


def _looks_in(round_events: list[int]) -> set[tuple[int, str]]:
    plays = [it for it in round_events if events.kind_of(it) == events.PLAYED]
    return {
        (events.seat_of(it), claims.goal_subject(actions.target_of(events.payload_of(it))))
        for it in plays
        if actions.card_in(events.payload_of(it)).family == MAP
    }
