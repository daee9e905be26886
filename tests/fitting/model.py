"""The net of `core/net.py` in PyTorch, which fits its weights."""

import json

import torch
from torch import nn

from birdtable.core.net import WEIGHT_UNIT

BATCH = 512


class Model(nn.Module):
    def __init__(self, table_features, seat_features, summary, units):
        super().__init__()
        self.table, self.seat = nn.Linear(table_features, 32), nn.Linear(seat_features, summary)
        self.own, self.rival = nn.Linear(summary, units, bias=False), nn.Linear(summary, units, bias=False)
        self.shared, self.score = nn.Linear(32, units), nn.Linear(units, 1, bias=False)
        nn.init.zeros_(self.score.weight)

    def forward(self, table, seats):
        summaries = self.seat(seats).relu()
        as_rivals = self.rival(summaries)
        everyone = as_rivals.sum(1) + self.shared(self.table(table).relu())
        return self.score((everyone[:, None] - as_rivals + self.own(summaries)).relu()).squeeze(-1)

    def as_json(self):
        """The weights as whole numbers, with a row for each input. Each unit's score is folded into its weights."""
        scores, weights = self.score.weight.detach()[0], {}
        for name, values in self.state_dict().items():
            layer, _, part = name.partition(".")
            if layer != "score":
                values = values.t() * (1 if layer in ("table", "seat") else scores.abs())
                weights[layer if part == "weight" else f"{layer}_bias"] = (values * WEIGHT_UNIT).round().int().tolist()
        weights["signs"] = scores.sign().int().tolist()
        lines = (f'"{name}":{json.dumps(values, separators=(",", ":"))}' for name, values in weights.items())
        return "{\n" + ",\n".join(lines) + "\n}"


def tensors(found):
    """What `self_play.samples` gives, as (tables, seats, targets) for each number of seats."""
    for seats, arrays in sorted(found.items()):
        tables, rows, targets = (torch.frombuffer(each, dtype=torch.float32) for each in arrays)
        count = len(targets) // seats
        yield tables.view(count, -1).half(), rows.view(count, seats, -1).half(), targets.view(count, seats).clone()


def fit(model, optimiser, data, epochs, rate):
    """Adam on the cross-entropy, with the rate falling to 0. Returns the root mean square error near the end."""
    batches = [
        (part, chosen) for _ in range(epochs) for part in data for chosen in torch.randperm(len(part[0])).split(BATCH)
    ]
    errors = []
    for done, index in enumerate(torch.randperm(len(batches)).tolist()):
        (tables, seats, targets), chosen = batches[index]
        optimiser.param_groups[0]["lr"] = rate * min(done / 50, 1 - done / len(batches))
        logs, wanted = model(tables[chosen].float(), seats[chosen].float()).log_softmax(1), targets[chosen]
        optimiser.zero_grad()
        (-(logs * wanted).sum() / BATCH).backward()
        optimiser.step()
        errors.append((logs.detach().exp() - wanted).square().mean())
    return float(torch.stack(errors[-len(errors) // 10 :]).mean().sqrt())
