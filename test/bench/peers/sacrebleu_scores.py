"""Reads cases as JSON on standard input, and prints sacreBLEU's scores for each.

A case has `outputs`, `references` and a list of `settings`: a metric with Yanta's options.
"""
import json
import sys

from sacrebleu.metrics import BLEU, CHRF


def create(settings, sentence):
    lowercase = settings.get("lowercase", False)
    if settings["metric"] != "bleu":
        return CHRF(word_order=settings["metric"].count("+"), lowercase=lowercase)
    return BLEU(
        lowercase=lowercase,
        force=True,
        tokenize=settings.get("tokenize"),
        smooth_method=settings.get("smoothMethod", "exp"),
        smooth_value=settings.get("smoothValue"),
        effective_order=sentence,
    )


def measure(outputs, references, settings):
    corpus, sentence = create(settings, False), create(settings, True)
    return {
        "score": corpus.corpus_score(outputs, references).score,
        "signature": str(corpus.get_signature()),
        "sentenceScores": [
            sentence.sentence_score(output, lines).score
            for output, *lines in zip(outputs, *references)
        ],
    }


cases = json.loads(sys.stdin.buffer.read())
print(
    json.dumps(
        [[measure(c["outputs"], c["references"], s) for s in c["settings"]] for c in cases]
    )
)
