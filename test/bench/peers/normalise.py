"""Reads {"task", "language", "lines"} and prints a peer's {"lines", "seconds"} (CPU time)."""

import json
import sys
import time


def moses(task, language):
    import sacremoses

    if task == "punctuation":
        return sacremoses.MosesPunctNormalizer(language).normalize
    if task == "tokenise":
        tokenizer = sacremoses.MosesTokenizer(language)
        return lambda line: tokenizer.tokenize(line, escape=False, return_str=True)
    tokenizer = sacremoses.MosesDetokenizer(language)
    return lambda line: tokenizer.detokenize(line.split(), unescape=False)


def indic(task, language):
    from indicnlp.normalize.indic_normalize import IndicNormalizerFactory
    from indicnlp.tokenize import indic_detokenize, indic_tokenize

    if task == "letters":
        return IndicNormalizerFactory().get_normalizer(language).normalize
    if task == "tokenise":
        return lambda line: " ".join(indic_tokenize.trivial_tokenize(line, language))
    return lambda line: indic_detokenize.trivial_detokenize(line, language)


def kurdish():
    from klpt.preprocess import Preprocess

    return Preprocess("Sorani", "Arabic", numeral="Latin").preprocess


def recaser(training):
    import sacremoses

    truecaser = sacremoses.MosesTruecaser()
    truecaser.train([line.split() for line in training])
    capitaliser = sacremoses.MosesDetruecaser()
    return lambda line: capitaliser.detruecase(
        truecaser.truecase(line, return_str=True), return_str=True
    )


request = json.load(sys.stdin)
task, language = request["task"], request["language"]
if task == "recase":
    step = recaser(request["training"])
elif language == "ckb":
    step = kurdish()
else:
    step = (indic if language in ("ne", "hi", "bn") else moses)(task, language)
start = time.process_time()
lines = [step(line) for line in request["lines"]]
json.dump({"lines": lines, "seconds": time.process_time() - start}, sys.stdout)
