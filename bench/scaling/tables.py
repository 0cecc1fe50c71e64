"""Results as tables, in Markdown."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bench.scaling.study import BUDGETS, ModelStudy, compute_mean_recall
from cascade.base.text import escape_control_characters
from cascade.tuning.comparison import Result
from cascade.tuning.configurations import Strategy
from cascade.tuning.recommendation import find_pareto_frontier


class ResultTable(NamedTuple):
    title: str
    note: str
    rows: list[dict[str, str]]

    def get_cells(self) -> list[list[str]]:
        """The header and the rows, with a dash where a row lacks a column."""
        header = list(dict.fromkeys(column for row in self.rows for column in row))
        return [header, *([row.get(column, "–") for column in header] for row in self.rows)]

    def to_markdown(self) -> str:
        header, *rows = self.get_cells()
        lines = (f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
        return "\n".join([f"### {escape_control_characters(self.title)}", "", self.note, "", *lines, ""])


def build_model_tables(study: ModelStudy) -> Iterator[ResultTable]:
    all_results = [*study.defaults, *study.comparison.baseline_results]
    yield ResultTable(
        f"{study.name}: cost at default steps",
        "Totals over all images; memory is the peak beyond the image, for the largest one.",
        [_format_cost(item, study.peak_megabytes[item.configuration.name]) for item in all_results],
    )
    yield ResultTable(
        f"{study.name}: time by phase",
        "Fractions of the time, at default steps.",
        [
            {"": name} | {phase: f"{seconds / sum(phases.values()):.0%}" for phase, seconds in phases.items()}
            for name, phases in study.phases.items()
        ],
    )
    labelled = study.defaults[0].ranked is not None
    if labelled:
        yield ResultTable(
            f"{study.name}: recall at default steps",
            "FP is false positives over all images. The last column uses each tool's default threshold.",
            [
                {"": item.configuration.name} | _format_recall(item) | _format_default_threshold(item)
                for item in all_results
            ],
        )
        yield _build_size_table(f"{study.name}: recall by size at default steps", all_results, study.window)
    yield ResultTable(
        f"{study.name}: at equal probe counts",
        "Each strategy at the step whose probes come nearest to those of image scaling at step 2.",
        [_format_settings(item) | _format_cost(item) | _format_recall(item) for item in study.equal_probes],
    )
    if labelled:
        yield _build_size_table(f"{study.name}: recall by size at equal probe counts", study.equal_probes, study.window)
    yield ResultTable(
        f"{study.name}: the frontier",
        "The settings that nothing quicker matches. "
        + (f"Mean recall is over {BUDGETS} false positives." if labelled else "Agreement is with the densest search."),
        [
            _format_settings(item)
            | {
                "ms": f"{item.seconds * 1e3:,.0f}",
                "mean recall" if labelled else "agreement": f"{compute_mean_recall(item):.1%}",
            }
            for item in find_pareto_frontier(study.comparison.strategy_results, compute_mean_recall)
        ],
    )


def _format_settings(result: Result) -> dict[str, str]:
    strategy = result.configuration
    assert isinstance(strategy, Strategy)
    step, factor = (f"{value:g}" if value else "default" for value in (strategy.step, strategy.scale_factor))
    return {"": strategy.name, "step": step, "factor": factor}


def _format_cost(result: Result, megabytes: float | None = None) -> dict[str, str]:
    row = {"": result.configuration.name, "ms": f"{result.seconds * 1e3:,.0f}"}
    if result.probes:
        row["million probes"] = f"{result.probes / 1e6:.1f}"
        row["ns a probe"] = f"{result.seconds / result.probes * 1e9:.1f}"
        row["raw hits"] = f"{result.raw_hits:,}"
    row["detections"] = f"{result.detections:,}"
    if megabytes is not None:
        row["memory, MB"] = f"{megabytes:.1f}"
    return row


def _format_recall(result: Result) -> dict[str, str]:
    ranked = result.ranked
    return {} if ranked is None else {f"at {budget} FP": f"{ranked.recall_at(budget):.1%}" for budget in BUDGETS}


def _format_default_threshold(result: Result) -> dict[str, str]:
    kept = result.default_evaluation
    return {} if kept is None else {"own threshold": f"{kept.recall_at(None):.1%} at {len(kept.false_scores)} FP"}


def _build_size_table(title: str, results: list[Result], window: int) -> ResultTable:
    budget = BUDGETS[1]
    edges = [0, *(multiple * window for multiple in (1, 1.5, 2, 3, 4)), np.inf]
    rows = [
        {"": item.configuration.name}
        | {f"{band.name} px ({band.labels})": f"{band.recall:.1%}" for band in ranked.recall_by_size(budget, edges)}
        for item in results
        if (ranked := item.ranked)
    ]
    note = f"At {budget} false positives, by the label's width (number of labels). The window is {window} px wide."
    return ResultTable(title, note, rows)
