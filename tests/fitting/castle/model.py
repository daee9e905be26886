"""The net of `core/castle/net.py` in PyTorch."""

import json

import torch
from torch import nn

from birdtable.core.packed import WEIGHT_UNIT
from tests.fitting.castle.evaluator import SEAT_FEATURES, TABLE_FEATURES


class Model(nn.Module):
    def __init__(self, summary=64, units=96, last=32):
        super().__init__()
        self.seat, self.table = nn.Linear(SEAT_FEATURES, summary), nn.Linear(TABLE_FEATURES, 32)
        self.own, self.rival = nn.Linear(summary, units, bias=False), nn.Linear(summary, units, bias=False)
        self.shared, self.last, self.score = (
            nn.Linear(32, units),
            nn.Linear(units, last),
            nn.Linear(last, 1, bias=False),
        )
        nn.init.zeros_(self.score.weight)

    def forward(self, rows):
        summaries = self.seat(rows[:, :-1].float()).relu()
        as_rivals = self.rival(summaries)
        everyone = as_rivals.sum(1) + self.shared(self.table(rows[:, -1, :TABLE_FEATURES].float()).relu())
        units = (everyone[:, None] - as_rivals + self.own(summaries)).relu()
        return self.score(self.last(units).relu()).squeeze(-1)

    @staticmethod
    def loss(scores, targets):
        """Squares, since a target less its luck may pass 1, where a cross-entropy would have no least value."""
        return (scores.softmax(1) - targets).square().sum() + 1e-5 * scores.square().sum()

    def as_arrays(self):
        """For the compiled evaluator. It weighs a seat's summary once, by `own` less `rival` and by `rival`."""
        both = torch.cat([self.own.weight - self.rival.weight, self.rival.weight])
        parts = (*self.seat.parameters(), *self.table.parameters(), both, *self.shared.parameters())
        parts += (*self.last.parameters(), self.score.weight)
        return tuple(part.detach().t().numpy().copy() for part in parts)

    def as_json(self):
        """The weights as whole numbers, with a row for each input."""
        weights = {
            name.removesuffix(".weight").replace(".", "_"): (values.t() * WEIGHT_UNIT).round().int().tolist()
            for name, values in self.state_dict().items()
        }
        return json.dumps(weights, separators=(",", ":")) + "\n"
