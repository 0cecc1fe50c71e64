"""Plots of low-light evaluations. Requires the `plot` extra."""

import os
from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import ScalarFormatter

from cascade.evaluation.plot import create_figure, escape_label
from cascade.light.exam import LowLightEvaluation

_BINS = 12


def plot_light_evaluations(evaluations: Mapping[str, LowLightEvaluation], path: str | os.PathLike[str]) -> None:
    """Plot miss rate against brightness and recall against CNR. The suffix of `path` selects PNG, SVG or PDF."""
    figure, (brightness_axes, cnr_axes) = create_figure(2)
    for index, (name, evaluation) in enumerate(evaluations.items()):
        brightness_values, misses = zip(
            *sorted((level.brightness, level.miss_rate) for level in evaluation.levels), strict=True
        )
        brightness_axes.plot(brightness_values, misses, "o-", color=f"C{index}", label=escape_label(name))
        brightness_axes.set(xscale="log", ylabel=f"miss rate at {evaluation.false_positives} false positives")
        brightness_axes.set_xticks(brightness_values, [f"{light:g}" for light in brightness_values])
        _draw_recall_by_cnr(cnr_axes, evaluation, f"C{index}")
    brightness_axes.set(xlabel="brightness", ylim=(0, 1.02))
    brightness_axes.minorticks_off()
    brightness_axes.legend(fontsize="small")
    cnr_axes.set(xscale="log", xlabel="contrast-to-noise ratio", ylabel="recall", ylim=(0, 1.02))
    cnr_axes.xaxis.set_major_formatter(ScalarFormatter())
    if any(evaluation.threshold_fit for evaluation in evaluations.values()):
        cnr_axes.legend(fontsize="small")
    figure.savefig(path)


def _draw_recall_by_cnr(axes: Axes, evaluation: LowLightEvaluation, colour: str) -> None:
    """Draw recall for equally large bins of faces, and the logistic fit with its interval."""
    ratios = np.concatenate([level.cnr for level in evaluation.levels]).clip(1)
    found = np.concatenate([level.found for level in evaluation.levels])
    groups = np.array_split(np.argsort(ratios), min(_BINS, len(ratios)))
    axes.plot([np.median(ratios[g]) for g in groups], [found[g].mean() for g in groups], ".", color=colour)
    if threshold_fit := evaluation.threshold_fit:
        span = np.geomspace(ratios.min(), ratios.max(), 200)
        probability = 0.5 + 0.5 * np.tanh(threshold_fit.slope * np.log(span / threshold_fit.cnr) / 2)
        axes.plot(span, probability, color=colour, label=f"50% at {threshold_fit.cnr:.0f}")
        axes.plot(np.clip([threshold_fit.low, threshold_fit.high], span[0], span[-1]), [0.5, 0.5], "|-", color=colour)
