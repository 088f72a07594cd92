"""Runs OpusFilter's nearest equivalents of Yanta's plain rules: FOLDER SOURCE TARGET SCRIPT."""
import sys
import time

from opusfilter.opusfilter import OpusFilter

folder, source, target, script = sys.argv[1:]
filters = [
    {"LengthFilter": {"unit": "word", "min_length": 1, "max_length": 250}},
    {"LengthRatioFilter": {"unit": "char", "threshold": 3}},
    {"CharacterScoreFilter": {"scripts": ["Latin", script], "thresholds": [0.34, 0.34]}},
    {"HtmlTagFilter": {}},
    {"NonZeroNumeralsFilter": {"threshold": 0.5}},
    {"SimilarityFilter": {"threshold": 0.8, "unit": "word", "lowercase": True}},
]
distinct = ["distinct.source", "distinct.target"]
steps = [
    {"type": "remove_duplicates", "parameters": {"inputs": [source, target], "outputs": distinct}},
    {
        "type": "filter",
        "parameters": {"inputs": distinct, "outputs": ["kept.source", "kept.target"], "filters": filters},
    },
]
start = time.perf_counter()
OpusFilter({"common": {"output_directory": folder}, "steps": steps}).execute_steps(overwrite=True)
seconds = time.perf_counter() - start
with open(f"{folder}/kept.source", "rb") as kept:
    print(seconds, sum(1 for _ in kept))
