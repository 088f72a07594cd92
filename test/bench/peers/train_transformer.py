"""Yanta's Transformer in PyTorch, timed on the batches in a JSON file.

Usage: train_transformer.py JOB.json fp32|bf16
It takes fused AdamW steps, which cost less than the Muon steps that Yanta is timed with.
"""

import json
import math
import resource
import sys
import time

import torch
import torch.nn.functional as F
from torch import nn

with open(sys.argv[1]) as file:
    job = json.load(file)
plan = job["plan"]
WIDTH, HEADS = plan["width"], plan["heads"]
torch.set_num_threads(job["threads"])
torch.set_flush_denormal(True)
torch.manual_seed(1)


def norm(x):
    return F.layer_norm(x, (WIDTH,))


def drop(x):
    return F.dropout(x, plan["dropout"])


class Attention(nn.Module):
    def __init__(self):
        super().__init__()
        self.query = nn.Linear(WIDTH, WIDTH, bias=False)
        self.keys_values = nn.Linear(WIDTH, 2 * WIDTH, bias=False)
        self.output = nn.Linear(WIDTH, WIDTH, bias=False)

    def forward(self, x, memory, mask):
        parts = (self.query(x), *self.keys_values(memory).chunk(2, -1))
        q, k, v = (part.unflatten(-1, (HEADS, -1)).transpose(1, 2) for part in parts)
        mixed = F.scaled_dot_product_attention(q, k, v, attn_mask=mask, is_causal=mask is None)
        return self.output(mixed.transpose(1, 2).flatten(2))


class Layer(nn.Module):
    def __init__(self, decoder):
        super().__init__()
        self.own = Attention()
        self.cross = Attention() if decoder else None
        self.expand = nn.Linear(WIDTH, plan["feedForward"], bias=False)
        self.contract = nn.Linear(plan["feedForward"], WIDTH, bias=False)

    def forward(self, x, mask, memory=None):
        y = norm(x)
        x = x + drop(self.own(y, y, None if self.cross else mask))
        if self.cross:
            x = x + drop(self.cross(norm(x), memory, mask))
        return x + drop(self.contract(F.relu(self.expand(norm(x)))))


class Transformer(nn.Module):
    def __init__(self):
        super().__init__()
        self.embeddings = nn.Parameter(torch.randn(plan["vocabulary"], WIDTH) / math.sqrt(WIDTH))
        self.encoder = nn.ModuleList(Layer(False) for _ in range(plan["encoderLayers"]))
        self.decoder = nn.ModuleList(Layer(True) for _ in range(plan["decoderLayers"]))
        self.gain = nn.Parameter(torch.ones(WIDTH))
        angles = torch.arange(1024)[:, None] * 10000 ** (-torch.arange(WIDTH // 2) / (WIDTH // 2))
        self.positions = torch.cat([angles.sin(), angles.cos()], 1)

    def embed(self, ids):
        tokens = F.embedding(ids.clamp(min=0), self.embeddings) * math.sqrt(WIDTH)
        return drop(tokens + self.positions[: ids.shape[1]])

    def forward(self, source, target, labels):
        mask = (source >= 0)[:, None, None, :]
        x, y = self.embed(source), self.embed(target)
        for layer in self.encoder:
            x = layer(x, mask)
        memory = norm(x)
        for layer in self.decoder:
            y = layer(y, mask, memory)
        real = labels >= 0
        logits = F.linear(norm(y[real]) * self.gain, self.embeddings)
        return F.cross_entropy(logits, labels[real], label_smoothing=plan["labelSmoothing"])


def pad(rows):
    longest = max(map(len, rows))
    return torch.tensor([row + [-1] * (longest - len(row)) for row in rows])


batches = [
    (
        pad([example["source"] + [0] for example in batch]),
        pad([[0] + example["target"] for example in batch]),
        pad([example["target"] + [0] for example in batch]),
    )
    for batch in job["batches"]
]
model = Transformer()
optimiser = torch.optim.AdamW(model.parameters(), lr=1e-3, betas=(0.9, 0.98), fused=True)
for step, batch in enumerate(batches):
    if step == job["warmUp"]:
        start = time.perf_counter()
    with torch.autocast("cpu", torch.bfloat16, enabled=sys.argv[2] == "bf16"):
        loss = model(*batch)
    loss.backward()
    optimiser.step()
    optimiser.zero_grad()

result = {
    "seconds": time.perf_counter() - start,
    "parameters": sum(parameter.numel() for parameter in model.parameters()),
    "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    "version": torch.__version__,
}
print(json.dumps(result))
