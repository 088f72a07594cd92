"""Reads a JSON list of reviews, and prints what SciPy makes of each.

A review is a list of [reviewer, system, sentence, score].
"""

import json
import sys
from collections import defaultdict

import numpy as np
from scipy import stats


def p_value(own, other):
    # Rounded, or means that are equal would be ranked by their floating-point error.
    return stats.mannwhitneyu(np.round(own, 10), np.round(other, 10), alternative="greater").pvalue


def analyse(ratings):
    z = np.zeros(len(ratings))
    for reviewer in {rating[0] for rating in ratings}:
        own = [at for at, rating in enumerate(ratings) if rating[0] == reviewer]
        z[own] = stats.zscore([ratings[at][3] for at in own], ddof=1)
    by_system = defaultdict(lambda: defaultdict(list))
    for (_, system, sentence, _), value in zip(ratings, z):
        by_system[system][sentence].append(value)
    means = {name: [np.mean(each) for each in own.values()] for name, own in by_system.items()}
    return {
        name: {
            "z": np.mean(own),
            "p": {
                rival: p_value(own, other)
                for rival, other in means.items()
                if rival != name
            },
        }
        for name, own in means.items()
    }


print(json.dumps([analyse(ratings) for ratings in json.load(sys.stdin)]))
