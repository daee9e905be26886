"""The net of `core/wire/net.py` in PyTorch."""

import json

import torch
from torch import nn

from birdtable.core.packed import INPUT_UNIT, WEIGHT_UNIT
from birdtable.core.wire.features import FEATURES, HEADS, NOTHING

SEATS = 4


class Model(nn.Module):
    """A head's weights are those that all heads share, plus its own."""

    def __init__(self, width=160, units=64):
        super().__init__()
        self.features = nn.Parameter(torch.randn(FEATURES, width) * 0.02)
        self.bias = nn.Parameter(torch.zeros(width))
        self.hidden, self.scores = nn.Linear(width, units), nn.Linear(units, SEATS - 1, bias=False)
        self.own_hidden = nn.Parameter(torch.zeros(HEADS, units, width))
        self.own_bias = nn.Parameter(torch.zeros(HEADS, units))
        self.own_scores = nn.Parameter(torch.zeros(HEADS, SEATS - 1, units))
        self.register_buffer("met", torch.zeros(FEATURES, dtype=torch.bool))
        nn.init.zeros_(self.scores.weight)

    def heads(self):
        return (
            self.hidden.weight + self.own_hidden,
            self.hidden.bias + self.own_bias,
            self.scores.weight + self.own_scores,
        )

    def forward(self, described, seats):
        heads, features = described[:, 0].long(), described[:, 1:].int()
        is_there = features != NOTHING
        counts, listed = is_there.sum(1, dtype=torch.int32), features[is_there]
        self.met[listed] = True
        sums = nn.functional.embedding_bag(listed, self.features, counts.cumsum(0).int() - counts, mode="sum")
        order, sizes = heads.argsort(), heads.bincount(minlength=HEADS).tolist()
        parts = zip((sums + self.bias).relu()[order].split(sizes), *self.heads(), strict=True)
        rivals = torch.cat([(part @ hidden.T + bias).relu() @ scores.T for part, hidden, bias, scores in parts])
        scores = nn.functional.pad(rivals[order.argsort()], (1, 0))
        return scores.masked_fill(torch.arange(SEATS) >= seats[:, None], -60)

    @staticmethod
    def loss(scores, targets):
        return -(scores.log_softmax(1) * targets).sum()

    def as_arrays(self):
        """For the compiled evaluator."""
        hidden, biases, scores = self.heads()
        parts = self.features * self.met[:, None], self.bias, hidden.transpose(1, 2), biases, scores
        return tuple(part.detach().contiguous().numpy().copy() for part in parts)

    def as_json(self):
        """The weights as whole numbers. A feature that no game had has an empty row."""
        features, bias, *heads = self.as_arrays()
        rows = [row if any(row) else [] for row in (features * INPUT_UNIT).round().astype(int).tolist()]
        whole = [(part * WEIGHT_UNIT).round().astype(int).tolist() for part in heads]
        weights = {
            "features": rows,
            "bias": (bias * INPUT_UNIT).round().astype(int).tolist(),
            "heads": [dict(zip(("hidden", "bias", "scores"), head, strict=True)) for head in zip(*whole, strict=True)],
        }
        return json.dumps(weights, separators=(",", ":")) + "\n"
