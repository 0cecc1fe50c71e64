"""`cascade bench`: recommend a scaling strategy and step for the user's images."""

import json
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cascade.base.text import escape_control_characters
from cascade.cli.evaluate import CATEGORY_HELP, LABELS_HELP
from cascade.cli.options import DetectorSettings, add_detector_flags, declare_option, declare_switch
from cascade.cli.plots import check_plot
from cascade.cli.tables import print_table
from cascade.tuning import PLOT_CREATOR

if TYPE_CHECKING:
    from cascade.tuning.comparison import Comparison, Result
    from cascade.tuning.report import Report

DEFAULT_PLOT = Path("cascade-bench.png")
_FALSE_POSITIVE_BUDGET = 10


@add_detector_flags
def bench(
    directory: Annotated[Path, typer.Argument(metavar="PHOTOS", help="A directory of typical images.")],
    labels: Annotated[
        Path | None, declare_option("FILE|DIR", f"{LABELS_HELP} Default: trust the densest search.")
    ] = None,
    category: Annotated[str | None, declare_option("NAME", CATEGORY_HELP)] = None,
    seconds: Annotated[float, typer.Option(min=0.1, metavar="N", help="Time budget of the measurement.")] = 40,
    plot: Annotated[Path | None, declare_option("FILE", f"A .png, .svg or .pdf file. Default: {DEFAULT_PLOT}.")] = None,
    yunet: Annotated[
        Path | None, declare_option("FILE", "YuNet's ONNX file, to compare with that neural detector.")
    ] = None,
    as_json: Annotated[bool, declare_switch("--json", "Print all results as JSON.")] = False,
    *,
    settings: DetectorSettings,
) -> None:
    """Find the best scaling strategy and step for your images.

    Times each setting on a random sample, on one thread, beside OpenCV if that is installed. The detector flags that
    you give are held fixed. Ends with the flags for "fastest", "balanced" and "most found".
    """
    from rich.console import Console

    from cascade.tuning import baselines, configurations, images
    from cascade.tuning.report import run_tuning

    strategies = configurations.list_strategies(settings)
    baseline_detectors = baselines.find_installed_baselines(strategies[0].detector, yunet)
    listing = images.list_benchmark_images(directory, labels, category)
    plot = _select_plot_path(plot)
    if plot is not None and plot.exists():
        listing = {path: item for path, item in listing.items() if not (path.exists() and path.samefile(plot))}
    with Console(stderr=True).status("Measuring") as status:
        report = run_tuning(
            strategies,
            baseline_detectors,
            listing,
            seconds,
            _print_note,
            lambda image_count: status.update(f"Measured {image_count} images"),
        )
    flags = {goal: _format_flags(settings, result) for goal, result in report.recommendations.items()}

    if plot is not None and flags:
        _write_plot(report, plot)
    if as_json:
        baseline_comparison = report.baseline_comparison and report.baseline_comparison.as_json()
        print(
            json.dumps(
                {
                    "version": 1,
                    **report.strategy_comparison.as_json(),
                    "beside_peers": baseline_comparison,
                    "advice": flags,
                }
            )
        )
    else:
        _print_results(report, len(listing))
        _print_recommendations(report, flags, "min_size" in settings)


def _print_note(message: object) -> None:
    print(f"cascade: {escape_control_characters(message)}", file=sys.stderr)


def _select_plot_path(requested_path: Path | None) -> Path | None:
    """Return the plot path. An unusable `requested_path` raises ValueError; an unusable default gives None."""
    plot = requested_path or DEFAULT_PLOT
    try:
        check_plot(plot)
        if plot.exists() and PLOT_CREATOR.encode() not in plot.read_bytes():
            raise ValueError(f"{plot} is not an earlier plot of `cascade bench`; give --plot another name")
    except ValueError as error:
        if requested_path:
            raise
        _print_note(error)
        return None
    return plot


def _write_plot(report: Report, plot: Path) -> None:
    from cascade.tuning.plot import plot_comparisons

    try:
        plot.parent.mkdir(parents=True, exist_ok=True)
        plot_comparisons(report.comparisons, report.recommendations, plot)
    except OSError as error:  # The recommendations are still printed.
        _print_note(f"cannot write {plot}: {error.strerror}")
    else:
        _print_note(f"wrote {plot}")


def _format_flags(settings: DetectorSettings, result: Result) -> str:
    """Return the user's flags and the result's flags, quoted for a shell."""
    from cascade.tuning.configurations import Strategy

    assert isinstance(result.configuration, Strategy)
    words = []
    for name, value in (settings | result.configuration.settings).items():
        if name == "angles":
            value = ",".join(f"{angle:g}" for angle in value)
        elif name.endswith("_size") and isinstance(value, tuple):
            value = "x".join(map(str, value))
        for item in value if isinstance(value, list | tuple) else [value]:
            words += [f"--{name.replace('_', '-')}", *([] if item is True else [str(item)])]
    return shlex.join(words)


def _format_milliseconds(result: Result, comparison: Comparison) -> str:
    milliseconds = 1000 * result.seconds / comparison.image_count
    return f"{milliseconds:,.{2 if milliseconds < 10 else 1}f}"


def _print_comparison(comparison: Comparison, results: list[Result], listed_count: int) -> None:
    from cascade.tuning.configurations import Strategy

    cropped = f", {comparison.cropped_count} of them cropped to save time" if comparison.cropped_count else ""
    source = "Labelled objects" if comparison.labelled else "Objects that the densest search found, taken as labels"
    print(
        f"\nImages measured: {comparison.image_count:,} of {listed_count:,}{cropped}. "
        f"{source}: {len(comparison.object_widths):,}."
    )
    rows = []
    for result in sorted(results, key=lambda result: result.seconds):
        configuration, steps = result.configuration, ["", ""]
        if isinstance(configuration, Strategy):
            steps = [f"{value:g}" if value else "-" for value in (configuration.step, configuration.scale_factor)]
        found = [f"{result.recall:.1%}" if result.default_evaluation else "-", str(result.false_detections)]
        found += [f"{result.ranked.recall_at(_FALSE_POSITIVE_BUDGET):.1%}"] if result.ranked else []
        rows.append([configuration.name, *steps, _format_milliseconds(result, comparison), *found])
    columns = ["recall", "false"] if comparison.labelled else ["agreement", "others"]
    columns += [f"at {_FALSE_POSITIVE_BUDGET} false"] if comparison.strategy_results[0].ranked else []
    print_table(["", "step", "factor", "ms", *columns], rows, names_first=True)


def _print_results(report: Report, listed_count: int) -> None:
    from cascade.tuning.recommendation import find_pareto_frontier

    print("Times are CPU ms per image, without decoding. A dash leaves a setting as it is.")
    settings = report.strategy_comparison
    shown = list(
        dict.fromkeys(
            [
                *find_pareto_frontier(settings.strategy_results),
                *settings.default_results,
                *report.recommendations.values(),
            ]
        )
    )
    _print_comparison(settings, shown, listed_count)
    if hidden := len(settings.strategy_results) - len(shown):
        print(f"{hidden} other settings were slower and found no more.")
    if report.baseline_comparison:
        _print_comparison(report.baseline_comparison, report.baseline_comparison.results, listed_count)
    print()


def _print_recommendations(report: Report, flags: dict[str, str], has_min_size: bool) -> None:
    from cascade.tuning.recommendation import MIN_OBJECT_COUNT

    comparison = report.strategy_comparison
    if not flags:
        remedy = (
            "a larger --min-size, so that whole images fit" if comparison.cropped_count else "pictures of the object"
        )
        print(f"Nothing was found, so there is no recommendation. Give {remedy}, or another --model.")
        return
    if len(comparison.object_widths) < MIN_OBJECT_COUNT:
        print(f"With under {MIN_OBJECT_COUNT} objects this is unreliable; give more images or --seconds.")
    if not has_min_size:
        print(
            f"The narrowest object is {min(comparison.object_widths):.0f} pixels wide. "
            "A larger --min-size saves most time."
        )
    for goal, result in report.recommendations.items():
        figures = f"{_format_milliseconds(result, comparison)} ms, {result.recall:.1%}"
        print(f"{goal:<10}  {f'({figures}):':<20} {escape_control_characters(flags[goal])}")
