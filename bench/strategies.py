"""The page's summary of bench.scaling."""

from pathlib import Path

import numpy as np

from bench.page import DOCS, format_milliseconds, format_table
from bench.recall import format_recall
from bench.scaling import plots
from bench.scaling.__main__ import sample_images
from bench.scaling.study import STOCK_LBP, study_model
from cascade import Detector
from cascade.tuning.baselines import find_installed_baselines
from cascade.tuning.comparison import Result


def _format_row(name: str, result: Result, window: int) -> list[str]:
    assert result.ranked is not None
    assert result.probes is not None
    _, small, _, large = result.ranked.recall_by_size(50, [0, window, 1.5 * window, 3 * window, np.inf])
    recalls = (
        format_recall(result.ranked),
        format_recall(result.ranked, 50),
        f"{100 * small.recall:.1f}",
        f"{100 * large.recall:.1f}",
    )
    return [name, format_milliseconds(result.seconds), f"{result.probes / 1e6:.1f}", *recalls]


def build_section(data: Path) -> str:
    directory = data / "labelled" / "cmu_mit"
    sample = sample_images(directory, directory / "labels.csv", np.inf)
    study = study_model(STOCK_LBP, sample, find_installed_baselines(Detector(STOCK_LBP)))
    plots.plot_overview([study]).savefig(DOCS / "scaling.png")
    rows = [_format_row(item.configuration.name, item, study.window) for item in study.defaults]
    rows += [_format_row("OpenCV", item, study.window) for item in study.comparison.baseline_results]
    rows += [
        _format_row(f"{item.configuration.name}, step {item.configuration.step:g}", item, study.window)
        for item in study.equal_probes
    ]
    window = study.window
    header = ["", "ms", "Million probes", "10 FP", "50 FP", f"{window}–{1.5 * window:g} px", f"{3 * window}+ px"]
    return f"""`{STOCK_LBP}` on all of `cmu_mit`, in CPU time without decoding. The last three rows have equal
probe counts. Recall by face width is at 50 FP. [Which to use](scaling.md).

{format_table(header, rows)}

![Time against recall, recall against false positives, and recall by size](scaling.png)"""
