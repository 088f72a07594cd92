"""Reads {systems, references, metrics} as JSON on standard input, and prints for each metric
sacreBLEU's paired bootstrap against the first system: [p, half the confidence interval]."""
import json
import sys

from sacrebleu.metrics import BLEU, CHRF, TER
from sacrebleu.significance import PairedTest

request = json.loads(sys.stdin.buffer.read())
kinds = {"bleu": BLEU, "chrf": CHRF, "ter": TER}
metrics = {name: kinds[name](references=request["references"]) for name in request["metrics"]}
systems = [(str(at), lines) for at, lines in enumerate(request["systems"])]
_, table = PairedTest(systems, metrics, references=None, test_type="bs", n_samples=1000)()
columns = [results[1:] for name, results in table.items() if name != "System"]
print(json.dumps([[[each.p_value, float(each.ci)] for each in column] for column in columns]))
