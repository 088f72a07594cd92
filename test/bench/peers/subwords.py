"""Reads {"type", "size", "path", "held", "threads"} and prints SentencePiece's figures."""

import io
import json
import sys
import time

import sentencepiece

request = json.load(sys.stdin)
model = io.BytesIO()
start = time.perf_counter()
sentencepiece.SentencePieceTrainer.train(
    input=request["path"],
    model_writer=model,
    model_type=request["type"],
    vocab_size=request["size"],
    num_threads=request["threads"],
    # As lossless as Yanta, and with the same ids set aside: one mark and 256 bytes.
    byte_fallback=True,
    character_coverage=1.0,
    normalization_rule_name="identity",
    remove_extra_whitespaces=False,
    split_digits=True,
    bos_id=-1,
    eos_id=-1,
    max_sentence_length=100_000,
    minloglevel=2,
)
learning = time.perf_counter() - start

processor = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
with open(request["path"], encoding="utf-8", newline="\n") as file:
    lines = file.read().split("\n")
start = time.perf_counter()
tokens = sum(map(len, processor.encode(lines, num_threads=request["threads"])))
encoding = time.perf_counter() - start
held = sum(map(len, processor.encode(request["held"])))
json.dump({"learning": learning, "encoding": encoding, "tokens": tokens, "held": held}, sys.stdout)
