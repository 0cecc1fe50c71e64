"""Selecting the recommended settings from the measured ones."""

from collections.abc import Callable, Iterable
from operator import attrgetter

from cascade.tuning.comparison import Comparison, Result

RECALL_FRACTIONS = (0.8, 0.95)
"""The fraction of the best recall that "fastest" and "balanced" must keep."""
AGREEMENT_FRACTIONS = (0.7, 0.9)
"""The same without labels. Lower, since the densest search's false detections count as objects too."""
MIN_OBJECT_COUNT = 20
"""With fewer, a setting may tie with the best by chance."""

Metric = Callable[[Result], float]


def find_pareto_frontier(results: Iterable[Result], metric: Metric = attrgetter("recall")) -> list[Result]:
    """Return the results whose `metric` exceeds that of every faster result, fastest first."""
    frontier: list[Result] = []
    for result in sorted(results, key=attrgetter("seconds")):
        if not frontier or metric(result) > metric(frontier[-1]):
            frontier.append(result)
    return frontier


def recommend_configuration(comparison: Comparison) -> dict[str, Result]:
    """Return the results for "fastest", "balanced" and "most found", or an empty dict if nothing was detected."""
    frontier = find_pareto_frontier(comparison.strategy_results)
    highest_recall = frontier[-1]
    if not highest_recall.recall:
        return {}
    fastest, balanced = (
        next(result for result in frontier if result.recall >= fraction * highest_recall.recall)
        for fraction in (RECALL_FRACTIONS if comparison.labelled else AGREEMENT_FRACTIONS)
    )
    if len(comparison.object_widths) < MIN_OBJECT_COUNT:
        # Too few to overrule the model's defaults, or to show that a denser search is of no use.
        defaults = comparison.strategy_results[0]
        if defaults.recall >= balanced.recall:
            balanced = defaults
        highest_recall = max(
            (result for result in comparison.strategy_results if result.recall == highest_recall.recall),
            key=attrgetter("seconds"),
        )
    return {"fastest": fastest, "balanced": balanced, "most found": highest_recall}
