"""Reads cases as JSON on standard input, and prints sacreBLEU's scores for each.

A case has `outputs`, `references` and a list of `settings`: a metric with Yanta's options. With
`corpusOnly`, sentences are not scored.
"""
import json
import sys

from indicnlp.tokenize.indic_tokenize import trivial_tokenize
from sacrebleu.metrics import BLEU, CHRF, TER


def create(settings, sentence):
    lowercase = settings.get("lowercase", False)
    if settings["metric"] == "ter":
        return TER(case_sensitive=settings.get("terCaseSensitive", False))
    if settings["metric"] != "bleu":
        return CHRF(word_order=settings["metric"].count("+"), lowercase=lowercase)
    indic = settings.get("tokenize") == "indic"
    bleu = BLEU(
        lowercase=lowercase,
        force=True,
        tokenize="none" if indic else settings.get("tokenize"),
        smooth_method=settings.get("smoothMethod", "exp"),
        smooth_value=settings.get("smoothValue"),
        effective_order=sentence,
    )
    if indic:
        bleu.tokenizer = lambda line: " ".join(trivial_tokenize(line, "ne"))
        bleu.tokenizer_signature = "indic"
    return bleu


def measure(case, settings):
    outputs, references = case["outputs"], case["references"]
    corpus, sentence = create(settings, False), create(settings, True)
    rows = [] if case.get("corpusOnly") else zip(outputs, *references)
    return {
        "score": corpus.corpus_score(outputs, references).score,
        "signature": str(corpus.get_signature()),
        "sentenceScores": [sentence.sentence_score(output, lines).score for output, *lines in rows],
    }


cases = json.loads(sys.stdin.buffer.read())
print(json.dumps([[measure(case, each) for each in case["settings"]] for case in cases]))
