"""Why a move is refused. No reason depends on anything that the mover can't see."""

from typing import Final

from sobremesa.core.errors import CommonReason, Refusal


class Reason(Refusal):
    NOT_IN_HAND = "not_in_hand", "that card is not in your hand"
    TOOL_BROKEN = "tool_broken", "a player with a broken tool can't lay path cards"
    CELL_TAKEN = "cell_taken", "a card already lies there"
    NOT_TOUCHING = "not_touching", "a path card must touch a face-up card"
    MISMATCH = "mismatch", "opening must meet opening, and wall must meet wall"
    NOT_CONNECTED = "not_connected", "a path card must carry on a tunnel from the start"
    NO_SUCH_PLAYER = "no_such_player", "nobody has that seat"
    OWN_TOOL = "own_tool", "you can't break your own tool"
    ALREADY_BROKEN = "already_broken", "that tool is already broken"
    NOT_BROKEN = "not_broken", "that tool is not broken"
    NOT_A_HIDDEN_GOAL = "not_a_hidden_goal", "a map shows only a face-down goal"
    NOT_REMOVABLE = "not_removable", "a rockfall removes a path card, never the start or a goal"
    NO_DRAFT = "no_draft", "no gold is being shared out"
    MUST_TAKE_GOLD = "must_take_gold", "the digging is over, so take a gold card"
    NOT_ON_OFFER = "not_on_offer", "no such gold card is on offer"


REASONS: Final[list[Refusal | None]] = [None, CommonReason.GAME_OVER, *Reason]
NOT_IN_HAND: Final = 2
TOOL_BROKEN: Final = 3
CELL_TAKEN: Final = 4
NOT_TOUCHING: Final = 5
MISMATCH: Final = 6
NOT_CONNECTED: Final = 7
NO_SUCH_PLAYER: Final = 8
OWN_TOOL: Final = 9
ALREADY_BROKEN: Final = 10
NOT_BROKEN: Final = 11
NOT_A_HIDDEN_GOAL: Final = 12
NOT_REMOVABLE: Final = 13
NO_DRAFT: Final = 14
MUST_TAKE_GOLD: Final = 15
NOT_ON_OFFER: Final = 16
