"""The page's summary of bench.speed."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import command
from bench.page import format_milliseconds, format_ratio, format_table
from bench.speed import rows
from bench.speed.images import ImageSample
from cascade.images import find_images
from cascade.kernel import backends

PHONE_IMAGE_COUNT = 12


def _build_headline_table(sample: ImageSample) -> str:
    cases = defaultdict(dict)
    for row in rows.measure_headline(sample):
        case, _, backend = row.case.rpartition(", ")
        cases[case] |= {"OpenCV": row.baseline, backend: row.seconds}
    lines = [
        [case, *map(format_milliseconds, times.values()), format_ratio(times["OpenCV"], times[backends.backend()])]
        for case, times in cases.items()
    ]
    return format_table(["ms", "OpenCV", *backends.list_available_backends(), "Speed-up"], lines)


def _summarise_speedups(name: str, measured: Iterable[rows.Row]) -> list[object]:
    ordered = sorted(measured, key=lambda row: row.baseline / row.seconds)
    minimum, maximum = (format_ratio(row.baseline, row.seconds) for row in (ordered[0], ordered[-1]))
    median_ratio = format_ratio(median(row.baseline / row.seconds for row in ordered), 1)
    return [name, len(ordered), f"{minimum} ({ordered[0].case})", median_ratio, maximum]


def _measure_phone_images(directory: Path) -> rows.Row:
    with TemporaryDirectory() as temporary_directory:
        files = (
            command.write_enlarged_copies(list(find_images([directory]))[:PHONE_IMAGE_COUNT], Path(temporary_directory))
            * 5
        )
        case = f"The same, {len(files)} JPEGs of 12 megapixels, `--min-size {command.LARGE_FACE}`"
        return rows.Row(case, *command.measure_wall_times(files, command.LARGE_FACE))


def build_section(data: Path) -> str:
    directory = data / "labelled" / "wider"
    sample = ImageSample(directory)
    headline = _build_headline_table(sample)
    summaries = [
        _summarise_speedups("Shipped and third-party models", rows.measure_models(sample, data / "cascades")),
        _summarise_speedups("Sizes, layouts and contents", rows.measure_inputs(sample)),
        _summarise_speedups("Up to 50 megapixels, or millions of hits", rows.measure_growth(sample)),
        _summarise_speedups("Two threads each", rows.measure_threads(sample)),
    ]
    others = [
        [
            row.case,
            format_milliseconds(row.baseline),
            format_milliseconds(row.seconds),
            format_ratio(row.baseline, row.seconds),
        ]
        for row in (*rows.measure_others(directory), _measure_phone_images(directory))
    ]
    return f"""The whole `detectMultiScale` call with default arguments and the same boxes, on resized grey `wider`
photographs; medians of up to three rounds. `python -m bench.speed PHOTOS` lists every case.

{headline}

{format_table(["Speed-up", "Cases", "Minimum", "Median", "Maximum"], summaries)}

The lead is smallest with deep trees (a vector of windows visits more nodes than one window does), on flat images
(building tables dominates) and on small crops (Python's grouping does).

{format_table(["ms", "OpenCV", "Ours", "Speed-up"], others)}"""
