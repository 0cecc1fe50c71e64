"""Plots of evaluations. They need matplotlib, from the extra `plot`."""

import os
from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter, ScalarFormatter

from cascade.base.text import escape_control_characters
from cascade.evaluation.metrics import Evaluation


def create_figure(columns: int = 1, rows: int = 1) -> tuple[Figure, list[Axes]]:
    """A figure that needs no display, and its panels, whose vertical axis is a percentage."""
    figure = Figure(figsize=(4.6 * columns, 3.8 * rows), dpi=110, layout="constrained")
    panels = [figure.add_subplot(rows, columns, index + 1) for index in range(rows * columns)]
    for axes in panels:
        axes.grid(alpha=0.25)
        axes.set_axisbelow(True)
        axes.spines[["top", "right"]].set_visible(False)
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure, panels


def escape_label(text: str) -> str:
    """Text that matplotlib shows as it is, not as a formula. The space keeps a leading _ from hiding a legend entry."""
    return " " + escape_control_characters(text).replace("$", r"\$")


def draw_recall_curves(axes: Axes, evaluations: Mapping[str, Evaluation]) -> None:
    """Draw recall against false positives."""
    max_count = max(100, *(len(evaluation.false_scores) for evaluation in evaluations.values()))
    for name, evaluation in evaluations.items():
        curve = evaluation.curve()
        axes.plot(
            np.r_[0, curve.false_positives, max_count],
            np.r_[0, curve.recall, evaluation.recall_at(None)],
            label=escape_label(name),
        )
    axes.set_xscale("symlog", linthresh=1, linscale=0.3)
    axes.xaxis.set_major_formatter(ScalarFormatter())
    axes.set(
        xlabel="false positives in the whole set",
        ylabel=_format_recall_title(evaluations),
        xlim=(0, max_count),
        ylim=(0, 1.02),
    )
    axes.legend(loc="lower right", fontsize="small")


def draw_precision_curves(axes: Axes, evaluations: Mapping[str, Evaluation]) -> None:
    """Draw precision against recall."""
    for evaluation in evaluations.values():
        curve = evaluation.curve()
        label = f"average precision at IoU {evaluation.min_iou:g}: {evaluation.average_precision:.1%}"
        axes.plot(curve.recall, curve.precision, label=label)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set(xlabel="recall", ylabel="precision", xlim=(0, 1.02), ylim=(0, 1.02))
    axes.legend(loc="lower left", fontsize="small")


def draw_recall_by_size(axes: Axes, evaluations: Mapping[str, Evaluation], false_positives: int) -> None:
    """Draw recall by label width, for evaluations on the same labels."""
    width = 0.8 / len(evaluations)
    for index, evaluation in enumerate(evaluations.values()):
        bands = evaluation.recall_by_size(false_positives)
        lefts = np.arange(len(bands)) - 0.4 + index * width
        axes.bar(lefts, [band.recall for band in bands], width, align="edge")
    axes.set_xticks(range(len(bands)), [f"{band.name}\n({band.labels})" for band in bands], fontsize="small")
    axes.set(
        xlabel="width in pixels (labels)",
        ylabel=f"{_format_recall_title(evaluations)}, {false_positives} false positives",
        ylim=(0, 1.02),
    )


def _format_recall_title(evaluations: Mapping[str, Evaluation]) -> str:
    return "recall at IoU " + ", ".join(sorted({f"{evaluation.min_iou:g}" for evaluation in evaluations.values()}))


def plot_evaluations(
    evaluations: Mapping[str, Evaluation], path: str | os.PathLike[str], false_positives: int = 10
) -> None:
    """Save all three plots in one image. The suffix of `path` picks PNG, SVG or PDF."""
    figure, (recall, precision, sizes) = create_figure(3)
    draw_recall_curves(recall, evaluations)
    draw_precision_curves(precision, evaluations)
    draw_recall_by_size(sizes, evaluations, false_positives)
    figure.savefig(path)
