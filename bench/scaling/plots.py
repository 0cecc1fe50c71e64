"""Plots of the Pareto frontier and the recall curves."""

from collections.abc import Sequence
from dataclasses import replace

from matplotlib.figure import Figure

from bench.scaling.study import BUDGETS, ModelStudy, compute_mean_recall
from cascade.evaluation.plot import create_figure, draw_recall_by_size, draw_recall_curves, escape_label
from cascade.tuning.plot import draw_frontier


def plot_overview(studies: Sequence[ModelStudy]) -> Figure:
    """A row for each model: its frontier and, given labels, its curves and its recall by size at default steps."""
    labelled = studies[0].defaults[0].ranked is not None
    columns = 3 if labelled else 1
    figure, panels = create_figure(columns, len(studies))
    for row, study in enumerate(studies):
        frontier, *others = panels[row * columns : (row + 1) * columns]
        comparable = [result for result in study.comparison.results if result.ranked or not labelled]
        draw_frontier(frontier, replace(study.comparison, results=comparable), compute_mean_recall)
        measure = f"mean recall at {BUDGETS} false positives" if labelled else "agreement with the densest search"
        frontier.set(title=escape_label(study.name), ylabel=measure)
        if others:
            ranked = {
                item.configuration.name: item.ranked
                for item in study.defaults + study.comparison.baseline_results
                if item.ranked
            }
            draw_recall_curves(others[0], ranked)
            draw_recall_by_size(others[1], ranked, BUDGETS[1])
    return figure
