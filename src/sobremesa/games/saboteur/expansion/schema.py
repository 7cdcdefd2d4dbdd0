"""The types of a view's JSON data in Saboteur 2. docs/saboteur2.md describes each key."""

from typing import Annotated, Literal, NotRequired

from pydantic import Discriminator
from typing_extensions import TypeAliasType, TypedDict

from sobremesa.games.saboteur.schema import (
    Cell,
    CommonDeal,
    CommonEvent,
    CommonFacts,
    CommonOutcome,
    CommonSecrets,
    DiggingEvent,
)

ExpansionRole = TypeAliasType(
    "ExpansionRole", Literal["blue", "green", "boss", "profiteer", "geologist", "saboteur"]
)


class ExpansionDealEvent(CommonDeal):
    role: NotRequired[ExpansionRole]


class ClearEvent(CommonEvent):
    type: Literal["clear"]
    card: str
    cards: NotRequired[list[str]]


class _CardAtAPlayer(CommonEvent):
    card: str
    target: int


class EffectEvent(_CardAtAPlayer):
    type: Literal["trap", "free", "theft", "hands-off"]


class SwapHandsEvent(_CardAtAPlayer):
    type: Literal["swap-hands"]
    gave: NotRequired[list[str]]
    got: NotRequired[list[str]]


class InspectEvent(_CardAtAPlayer):
    type: Literal["inspect"]
    saw: NotRequired[ExpansionRole]


class SwapRolesEvent(_CardAtAPlayer):
    type: Literal["swap-roles"]
    role: NotRequired[ExpansionRole]


class StealEvent(CommonEvent):
    type: Literal["steal"]
    target: int


class Routes(TypedDict):
    """The cells from the start to the gold, for anyone and for each team. Empty with no way."""

    any: list[Cell]
    blue: list[Cell]
    green: list[Cell]


class _Outcome(CommonOutcome):
    won_by: Literal["saboteurs", "nobody", "blue", "green", "both", "neither"]
    roles: list[ExpansionRole]
    routes: Routes
    winning_roles: list[ExpansionRole]
    round_winners: list[int]
    trapped: list[int]
    share: int
    cuts: list[int]
    crystals: int


class ExpansionRevealEvent(_Outcome):
    type: Literal["reveal"]


class ExpansionRoundEndEvent(_Outcome):
    type: Literal["round_end"]
    pay: list[int]
    thefts: list[tuple[int, int]]


class GivenHand(TypedDict):
    holder: int
    cards: list[str]
    at_least: int
    at_most: int


class ExpansionFacts(CommonFacts):
    """A view's own keys. `inspected` has, for each seat, the role that the viewer has seen."""

    phase: Literal["dig", "theft", "over"]
    role_cards: list[ExpansionRole]
    role: ExpansionRole | None
    roles: list[ExpansionRole] | None
    inspected: list[ExpansionRole | None]
    spare_role_count: int
    thieves: list[int]
    swapped: NotRequired[list[int]]
    dropped_roles: list[ExpansionRole]
    lost_cards: list[str]
    given_hands: list[GivenHand]
    events: list[
        Annotated[
            ExpansionDealEvent
            | DiggingEvent
            | ClearEvent
            | EffectEvent
            | SwapHandsEvent
            | InspectEvent
            | SwapRolesEvent
            | StealEvent
            | ExpansionRevealEvent
            | ExpansionRoundEndEvent,
            Discriminator("type"),
        ]
    ]


class ExpansionSecrets(CommonSecrets):
    roles: list[ExpansionRole]
