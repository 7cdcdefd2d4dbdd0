"""How badly each kind of network does on one batch."""

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from sobremesa.bots.saboteur.belief import learned
from sobremesa.games.saboteur.pieces.roles import BLUE, SABOTEUR
from training.belief_samples import MOST_ROLE_CARDS, NO_CARD
from training.model import Model

Batch = dict[str, Tensor]
_STATES_A_STEP = 300
# In points: a move that is this much worse is picked e times less often.
_TEMPERATURE = 0.7
# The printed box's copies of the other roles
_COPIES = torch.tensor([4.0, 4.0, 2.0, 1.0, 1.0])
_MOST_SABOTEURS, _CUTOFFS = 4, 4


def value_loss(model: Model, batch: Batch) -> Tensor:
    part = torch.randint(len(batch["targets"]), (_STATES_A_STEP,))
    values = model.outputs(model.sums(batch["rows"][part]))[:, 0]
    return functional.mse_loss(values, batch["targets"][part])


def policy_loss(model: Model, batch: Batch) -> Tensor:
    """Rewards picking well, and a little rating every move well, as the search's priors need."""
    counts = batch["counts"].long()
    owners = torch.repeat_interleave(counts)
    sums = model.sums(batch["rows"]) + model.sums(batch["scene_rows"])[owners]
    ratings = model.outputs(sums)[:, 0]

    def totals(values: Tensor) -> Tensor:
        return torch.zeros(len(counts)).index_add(0, owners, values)[owners]

    def centred(values: Tensor) -> Tensor:
        return values - totals(values) / counts[owners]

    logs = centred(ratings).clamp(max=30.0)
    logs = logs - totals(logs.exp()).log()
    picking = -(logs.exp() * (batch["points"] - _TEMPERATURE * logs)).sum()
    rating = centred(ratings - batch["points"]).square().sum()
    return (0.12 * picking + 0.0005 * rating) / len(counts)


def imitation_loss(model: Model, batch: Batch) -> Tensor:
    ratings = (model.outputs(model.sums(batch["rows"])) * batch["terms"]).sum(1)
    turns = pad_sequence(list(ratings.split(batch["counts"].long().tolist())), True, -torch.inf)
    return functional.cross_entropy(turns, batch["chosen"].long())


def belief_loss(model: Model, batch: Batch) -> Tensor:
    """Measures how surprising the truth is, at a few random turns of each round."""
    counts = batch["counts"].long()
    said = model.outputs(model.sums(batch["rows"]))[:, : learned.STYLE]
    rounds, heard = torch.repeat_interleave(counts), torch.ones_like(said)
    heard[:, learned.GOALS : learned.OTHER_ROLES] = batch["has_looked"][:, None]
    turns = torch.arange(len(rounds)) - (counts.cumsum(0) - counts)[rounds]
    has_happened = turns < (1.1 * torch.rand(_CUTOFFS, len(counts)) * counts)[:, rounds]
    totals = torch.zeros(_CUTOFFS, len(counts) * MOST_ROLE_CARDS, learned.STYLE).index_add(
        1, rounds * MOST_ROLE_CARDS + batch["seats"].long(), said * heard * has_happened[:, :, None]
    )
    truths = {it: torch.cat([batch[it].long()] * _CUTOFFS) for it in ("roles", "saboteurs", "gold")}
    surprise = _of_roles_and_gold(totals.view(-1, MOST_ROLE_CARDS, learned.STYLE), **truths)
    hands = _of_hands(model, batch) if "piles" in batch else 0.0
    return surprise + 0.01 * said.square().sum(1).mean() + hands


def _of_roles_and_gold(totals: Tensor, roles: Tensor, saboteurs: Tensor, gold: Tensor) -> Tensor:
    """Measures the surprise of the true roles and gold, under the same posterior as the bots'."""
    guilt, honest, lying, others = totals.tensor_split([learned.GOALS, 4, learned.OTHER_ROLES], 2)
    odds, count = guilt + lying - honest, len(totals)
    # Column k sums, over all groups of k cards, the product of their odds.
    groups = torch.eye(1, _MOST_SABOTEURS + 1).double().expand(count, 3, -1)
    for ratios in (odds.double().exp() * (roles != NO_CARD)[:, :, None]).unbind(1):
        groups = groups + ratios[:, :, None] * functional.pad(groups[:, :, :-1], (1, 0))
    everything = groups[range(count), :, saboteurs].log() + honest.sum(1)
    truth = (honest + odds * (roles == SABOTEUR)[:, :, None]).sum(1)[range(count), gold]
    asked = roles >= BLUE
    of_others = functional.cross_entropy(
        others[asked] + _COPIES.log(), roles[asked] - BLUE, reduction="sum"
    )
    return (everything.logsumexp(1) - truth).mean() + of_others / count


def _of_hands(model: Model, batch: Batch) -> Tensor:
    """Fits each pile's cards by Poisson regression, against as many from the whole deck."""
    said, piles = model.outputs(model.sums(batch["portrait_rows"])), batch["piles"]
    classes = torch.tensor(learned.CLASSES[: piles.shape[2]])
    uses = batch["uses"].view(len(said), -1, learned.USES)
    held = said[:, learned.HELD + classes]
    held = held + (uses * said[:, None, learned.USED : learned.HELD]).sum(2)
    logs = torch.stack([held, said[:, learned.DISCARDED + classes]], dim=1).clamp(max=5.0)
    expected = piles.sum(2, keepdim=True) * batch["shares"][:, None]
    styles = functional.cross_entropy(said[:, learned.STYLE : learned.USED], batch["styles"].long())
    return (expected * logs.exp() - piles * logs).sum((1, 2)).mean() + styles
