from fractions import Fraction
from random import Random

import pytest
from sklearn.metrics import pairwise_distances

from lessonpress.kernel.distances import RULES, gaps, nearest_first, ranks


@pytest.mark.parametrize(("rule", "metric"), [("grid", "manhattan"), ("straight", "euclidean")])
def test_each_rule_agrees_with_scikit_learn(rule, metric):
    dice = Random(1)
    places = [[dice.uniform(-9, 9) for _ in range(3)] for _ in range(8)]
    ours = [RULES[rule](places[0], place) for place in places]
    assert ours == pytest.approx(pairwise_distances(places, metric=metric)[0])


@pytest.mark.parametrize("rule", RULES)
def test_decimals_tie_and_the_earlier_wins(rule):
    distances = [RULES[rule]([0.2], [at]) for at in (0.9, 0.1, 0.3, 0.2, 0.3001)]
    assert distances[2] < distances[1]
    assert ranks(distances) == [[3], [1, 2], [4], [0]]
    assert nearest_first(distances) == [3, 1, 2, 4, 0]


def test_gaps_are_exact():
    assert gaps([1000.3, -1], [1000.2, 2]) == [Fraction(1, 10), 3]
