"""Made-up remarks of the coach, for tests of its screens."""

from sobremesa.bots import TACTICS
from tests.support.play import retraced


def mistakes_in(record):
    """Returns remarks that fault the second seat's first three choices, whatever a bot thinks."""
    remarks = []
    for ply, (game, move) in enumerate(zip(retraced(record), record["moves"], strict=False)):
        if game.to_move == 1 and (others := [it for it in game.legal_moves() if it != move]):
            tactics, best = TACTICS[record["game"]], others[0]
            remark = {"ply": ply, "move": move, "best": best, "other": best, "is_good": False}
            worth = {"worth": tactics.stake.told(0.15, 0), "stake": tactics.stake.name}
            remarks.append(remark | worth | {"why": tactics.why(game.view(1), best)})
    return remarks[:3]
