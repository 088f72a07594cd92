"""Aligns the JSON list of {source, target} on standard input with galechurch, a Rust Gale-Church."""

import json
import resource
import sys
import time

import galechurch

cases = json.load(sys.stdin)
start = time.perf_counter()
results = []
for case in cases:
    # Its default assumes that both languages need as many characters.
    ratio = sum(map(len, case["target"])) / sum(map(len, case["source"]))
    results.append(
        galechurch.align(case["source"], case["target"], mean_xy=ratio, max_block_size=2 * 10**8)
    )
seconds = time.perf_counter() - start
links = [
    [dict(zip(["source", "target"], map(json.loads, line.split(":")))) for line in result.to_pharaoh_lines()]
    for result in results
]
megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
json.dump({"links": links, "seconds": seconds, "megabytes": megabytes}, sys.stdout)
