"""Recall against time. This needs matplotlib, from the extra `plot`."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, LogLocator, NullFormatter

from cascade.evaluation.plot import create_figure, escape_label
from cascade.tuning import PLOT_CREATOR
from cascade.tuning.comparison import Comparison, Result
from cascade.tuning.recommendation import Metric, find_pareto_frontier


def configure_time_axis(axes: Axes, label: str) -> None:
    axes.set(xscale="log", xlabel=label)
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:g}"))
    axes.xaxis.set_minor_formatter(NullFormatter())


def _compute_milliseconds(result: Result, comparison: Comparison) -> float:
    return 1000 * result.seconds / comparison.image_count


def draw_frontier(axes: Axes, comparison: Comparison, metric: Metric = attrgetter("recall")) -> None:
    """Draw settings as dots, Pareto frontiers as lines, defaults as rings and baselines as diamonds."""

    def get_points(results: list[Result]) -> tuple[list[float], list[float]]:
        return [_compute_milliseconds(result, comparison) for result in results], list(map(metric, results))

    names = list(dict.fromkeys(result.configuration.name for result in comparison.strategy_results))
    for index, name in enumerate(names):
        results, colour = (
            [result for result in comparison.strategy_results if result.configuration.name == name],
            f"C{index}",
        )
        axes.scatter(*get_points(results), 12, colour, alpha=0.5)
        axes.scatter(
            *get_points([result for result in results if result in comparison.default_results]),
            90,
            "none",
            edgecolors=colour,
        )
        axes.plot(*get_points(find_pareto_frontier(results, metric)), color=colour, label=escape_label(name))
    for index, baseline in enumerate(comparison.baseline_results, len(names)):
        axes.scatter(
            *get_points([baseline]), 40, f"C{index}", marker="D", label=escape_label(baseline.configuration.name)
        )
    configure_time_axis(axes, "CPU ms per image (rings: default steps)")
    axes.legend(loc="best", fontsize="x-small")


def plot_comparisons(comparisons: Sequence[Comparison], recommendations: Mapping[str, Result], path: Path) -> None:
    """Plot one panel per comparison, with `recommendations` in the first. The suffix of `path` sets the format."""
    figure, panels = create_figure(len(comparisons))
    figure.set_size_inches(6 * len(comparisons), 4.6)
    for axes, comparison in zip(panels, comparisons, strict=True):
        draw_frontier(axes, comparison)
        axes.margins(0.1, 0.15)
        axes.set_yticks([tick for tick in axes.get_yticks() if 0 <= tick < 1.001])
        axes.set_ylabel("recall" if comparison.labelled else "agreement with the densest search")
        axes.set_title(f"Images: {comparison.image_count}")
    for result in set(recommendations.values()):
        goals = ", ".join(goal for goal in recommendations if recommendations[goal] is result)
        point = _compute_milliseconds(result, comparisons[0]), result.recall
        arrow = {"arrowstyle": "-", "color": "grey"}
        panels[0].annotate(goals, point, (-10, 14), textcoords="offset points", ha="center", arrowprops=arrow)
    figure.savefig(path, metadata={"Creator": PLOT_CREATOR})
