"""`cascade evaluate`: score a detector, or saved detections, against labels."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cascade.base import checks
from cascade.base.text import escape_control_characters
from cascade.cli.options import DetectorSettings, add_detector_flags
from cascade.cli.plots import check_plot
from cascade.cli.tables import print_table
from cascade.limits import MIN_IOU

if TYPE_CHECKING:
    from cascade.detection.detections import Detections
    from cascade.detection.detector import Detector
    from cascade.evaluation import LabelledImage
    from cascade.evaluation.summary import Summary


LABELS_HELP = "A CSV, COCO, data.yaml, info.dat or WIDER FACE file, or a directory of VOC, YOLO or LabelMe files."
CATEGORY_HELP = "The labels' class: a name or number, several separated by commas, or 'all'."
CategoryOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help=f"{CATEGORY_HELP} May be repeated."),
]
UnlistedOption = Annotated[
    bool, typer.Option("--unlisted-as-negatives", help="Use the images that the labels do not list as backgrounds.")
]


@add_detector_flags
def evaluate(
    source: Annotated[Path, typer.Argument(help="A directory of images, a text file that lists them, or a data.yaml.")],
    labels: Annotated[Path | None, typer.Option(metavar="FILE|DIR", help=LABELS_HELP)] = None,
    negatives: Annotated[
        Path | None, typer.Option(metavar="DIR|LIST", help="Further images, which show no object.")
    ] = None,
    detections: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Score these (CSV, JSON Lines or COCO) and run nothing. May be repeated."),
    ] = None,
    false_positives: Annotated[
        str, typer.Option(metavar="N,N", help="Budgets over the whole set. The first is used by size and by light.")
    ] = "10,50,100",
    iou: Annotated[float, typer.Option(metavar="RATIO", help="The minimum IoU of a true positive.")] = MIN_IOU,
    category: CategoryOption = None,
    unlisted_as_negatives: UnlistedOption = False,
    brightness: Annotated[
        str | None, typer.Option(metavar="B,B", help="Simulate these light levels, such as 1,0.3,0.15,0.05.")
    ] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the curves, as .png, .svg or .pdf.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with the whole curve, not tables.")] = False,
    *,
    settings: DetectorSettings,
) -> None:
    """Measure average precision, COCO's mAP, recall against false positives, and recall by size."""
    from cascade.evaluation.summary import summarize_detections
    from cascade.formats.labels import read_label_set
    from cascade.formats.labels.image_lists import list_images
    from cascade.formats.labels.ultralytics import is_yaml
    from cascade.formats.results.saved import read_classified_detections

    budgets = _parse_numbers(false_positives, int, "--false-positives", "10,50,100")
    checks.check_number("--iou", iou, above=0, maximum=1)
    if detections and (settings or brightness is not None):
        raise ValueError("--detections scores saved results, so --brightness and the detector's flags cannot apply")
    if labels is None and not is_yaml(source):
        raise ValueError("--labels is required, unless the first argument is a data.yaml")
    selection, directory = ",".join(category) if category else None, source.parent if is_yaml(source) else source
    label_set = read_label_set(
        labels or source, directory, selection, allow_classless=bool(detections), allow_several=brightness is None
    ).add_negatives(list_images(negatives) if negatives else (), include_unlisted=unlisted_as_negatives)
    for note in label_set.notes:
        print_note(note)
    images = sorted(label_set.images, key=lambda image: image.path)
    if plot is not None:
        images = _check_plot(plot, images, label_set.unlisted)
    if brightness is not None:
        levels = _parse_numbers(brightness, float, "--brightness", "1,0.3,0.15,0.05")
        _evaluate_low_light(_create_ranking_detector(settings), images, levels, budgets[0], iou, plot, as_json)
        return

    summarize = partial(summarize_detections, images, min_iou=iou, merge_classes=selection is not None)
    if detections:
        summaries = {
            str(path): summarize(read_classified_detections(path, images, directory, selection, print_note))
            for path in detections
        }
    else:
        detector = _create_ranking_detector(settings)
        summaries = {_format_detector_name(detector): summarize(_detect_images(detector, images))}

    if as_json:
        print(json.dumps([{"name": name, **summary.to_dict(budgets)} for name, summary in summaries.items()]))
    else:
        _print_tables(images, summaries, budgets)
    if plot is not None:
        from cascade.evaluation.plot import plot_evaluations

        plot_evaluations({name: summary.evaluation for name, summary in summaries.items()}, plot, budgets[0])


def print_note(text: str) -> None:
    """Print `text` to standard error, with control characters escaped."""
    print(escape_control_characters(text), file=sys.stderr)


def _parse_numbers[Number: (int, float)](
    text: str, parse: Callable[[str], Number], flag: str, example: str
) -> list[Number]:
    try:
        numbers = [parse(part) for part in text.split(",")]
    except ValueError:
        numbers = []
    if not numbers or min(numbers) < 0:
        raise ValueError(f"{flag} takes a list such as {example}, got {text!r}")
    return numbers


def _check_plot(plot: Path, images: list[LabelledImage], unlisted: list[Path]) -> list[LabelledImage]:
    """Return `images` without an earlier run's plot; raise ValueError if `plot` is any other image of the set."""
    check_plot(plot)
    plot.parent.mkdir(parents=True, exist_ok=True)
    if not plot.exists():
        return images
    is_in_set = any(path.samefile(plot) for path in (*unlisted, *(image.path for image in images)))
    if is_in_set and b"tEXtSoftware\0Matplotlib" not in plot.read_bytes():
        raise ValueError(f"--plot would overwrite {plot}, one of the data set's images")
    return [image for image in images if not image.path.samefile(plot)]


def _create_ranking_detector(settings: DetectorSettings) -> Detector:
    """The curves need low-scoring detections, so both thresholds default to 0."""
    from cascade.detection.detector import Detector

    return Detector(**{"min_neighbors": 0, "min_score": 0, **settings})


def _format_detector_name(detector: Detector) -> str:
    return " + ".join(model.name for model in detector.models)


def _detect_images(detector: Detector, images: Sequence[LabelledImage]) -> Iterator[Detections]:
    from cascade.batch import detect_many

    results = detect_many([image.path for image in images], detector)
    for _, result in zip(_track_progress(images), results, strict=True):
        if result.error is not None:
            raise ValueError(
                f"{result.file}: {result.error}; a score without it would be wrong, so repair or remove it"
            )
        yield result.faces


def _track_progress(images: Sequence[LabelledImage]) -> Iterable[LabelledImage]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    return track(images, "Detecting", console=console, transient=True, disable=not console.is_terminal)


def _evaluate_low_light(
    detector: Detector,
    images: Sequence[LabelledImage],
    levels: list[float],
    budget: int,
    iou: float,
    plot: Path | None,
    as_json: bool,
) -> None:
    from cascade.cli.light import print_light_evaluation
    from cascade.light.exam import examine

    exam = examine(detector, images, levels, false_positives=budget, min_iou=iou, progress=_track_progress)
    if as_json:
        print(json.dumps(exam.to_dict()))
    else:
        print_light_evaluation(exam)
    if plot is not None:
        from cascade.light.plot import plot_light_evaluations

        plot_light_evaluations({_format_detector_name(detector): exam}, plot)


def _print_tables(images: Sequence[LabelledImage], summaries: Mapping[str, Summary], budgets: list[int]) -> None:
    label_count = sum(int((~image.ignore).sum()) for image in images)
    ignored_count = sum(int(image.ignore.sum()) for image in images)
    background_count = sum(not len(image.boxes) for image in images)
    print(
        f"{len(images)} images, {background_count} of them without labels; "
        f"{label_count} labels that count, {ignored_count} ignored"
    )
    for name, (result, coco, wider) in summaries.items():
        iou_text = f"at IoU {result.min_iou:g}"
        print(f"\n{escape_control_characters(name)}\naverage precision: {result.average_precision:.1%} {iou_text}")
        print(f"COCO mAP: {coco.map:.1%} at IoU 0.50 to 0.95, {coco.map_50:.1%} at IoU 0.50")
        if wider:
            figures = ", ".join(f"{subset} {scored.average_precision:.1%}" for subset, scored in wider.items())
            print(f"WIDER FACE average precision at IoU 0.50: {figures}")
        print()
        if len(coco.classes) > 1:
            print_table(
                ["class", "labels", "AP at IoU 0.50 to 0.95", "AP at IoU 0.50"],
                ((key, row.label_count, f"{row.ap:.1%}", f"{row.ap_50:.1%}") for key, row in coco.classes.items()),
                names_first=True,
            )
            print()
        total = len(result.false_scores)
        rows = [
            (str(n), f"{result.recall_at(n):.1%}", f"above {result.threshold_at(n):.6g}" if n < total else "all")
            for n in budgets
        ]
        rows.append((f"all {total}", f"{result.recall_at(None):.1%}", "all"))
        print_table(["false positives", f"recall {iou_text}", "scores kept"], rows)
        print()
        print_table(
            ["width in pixels", "labels", f"recall {iou_text} and {budgets[0]} false positives"],
            ((band.name, band.labels, f"{band.recall:.1%}") for band in result.recall_by_size(budgets[0])),
        )
