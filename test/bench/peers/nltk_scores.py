"""Reads {wordNet, cases} as JSON on standard input, and prints NLTK's scores for each sentence.

`wordNet` is the folder of Yanta's WordNet files. A case has a `language`, and `pairs` of tokenised
output and reference. For English, `adjusted` is NLTK's METEOR with Yanta's documented differences.
"""
import json
import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path

import nltk
from nltk.corpus.reader import WordNetCorpusReader
from nltk.stem.porter import PorterStemmer
from nltk.translate import meteor_score as meteor
from nltk.translate.ribes_score import sentence_ribes


class Reader(WordNetCorpusReader):
    def map_wn(self, version="wordnet"):
        return None


class Nothing:
    """A stemmer and a WordNet that know no word."""

    def stem(self, word):
        return word

    def synsets(self, word):
        return []


def open_wordnet(source, folder):
    shutil.copytree(source, folder, dirs_exist_ok=True)
    Path(folder, "lexnames").write_text("".join(f"{n:02} file{n} 0\n" for n in range(45)))
    for part in ("adj", "adv", "noun", "verb"):
        Path(folder, f"{part}.exc").touch()
    nltk.data.path.append(folder)
    return Reader(folder, None)


def adjusted_alignment(wordnet):
    """Porter's own stemmer; synonyms are the words, not their stems, and share a sense."""
    porter = PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS)
    senses = cache(lambda word: set(wordnet.synsets(word)))

    def align(output, reference, **_):
        exact, *rest = meteor._match_enums(output, reference)
        stems, left, free = meteor._enum_stem_match(*rest, stemmer=porter)
        matches, free = exact + stems, [j for j, _ in free]
        for i, _ in reversed(left):
            fitting = [j for j in free if senses(output[i][1]) & senses(reference[j][1])]
            if fitting:
                matches.append((i, fitting[-1]))
                free.remove(fitting[-1])
        return sorted(matches), [], []

    return align


def meteor_scores(pairs, **options):
    return [100 * meteor.single_meteor_score(ref, out, **options) for out, ref in pairs]


def score(case, wordnet):
    pairs = case["pairs"]
    scores = {"ribes": [100 * sentence_ribes([ref], out) for out, ref in pairs]}
    if case["language"] != "en":
        return {**scores, "meteor": meteor_scores(pairs, stemmer=Nothing(), wordnet=Nothing())}
    scores["meteor"] = meteor_scores(pairs, wordnet=wordnet)
    original, meteor._enum_align_words = meteor._enum_align_words, adjusted_alignment(wordnet)
    scores["adjusted"] = meteor_scores(pairs, wordnet=wordnet)
    meteor._enum_align_words = original
    return scores


request = json.loads(sys.stdin.buffer.read())
with tempfile.TemporaryDirectory() as scratch:
    reader = open_wordnet(request["wordNet"], scratch)
    print(json.dumps([score(case, reader) for case in request["cases"]]))
