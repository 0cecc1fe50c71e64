"""`cascade train`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cascade.base.text import escape_control_characters
from cascade.cli.evaluate import LABELS_HELP, CategoryOption, UnlistedOption, print_note
from cascade.cli.light import parse_range
from cascade.cli.options import parse_size

if TYPE_CHECKING:
    from cascade.training import MultiviewRecipe, PhotographSet, Recipe


def train(
    output: Annotated[Path, typer.Option(metavar="FILE", help="The model to write: .npz, or OpenCV's .xml.")],
    positives: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR|LIST", help="Labelled images or a data.yaml; or crops of the object, or a .vec file."
        ),
    ] = None,
    kind: Annotated[
        str | None, typer.Option(metavar="multiview|lbp", help="Default: multiview for .npz, and otherwise lbp.")
    ] = None,
    negatives: Annotated[
        Path | None, typer.Option(metavar="DIR|LIST", help="Images without the object. Optional with --labels.")
    ] = None,
    labels: Annotated[Path | None, typer.Option(metavar="FILE|DIR", help=LABELS_HELP)] = None,
    category: CategoryOption = None,
    unlisted_as_negatives: UnlistedOption = False,
    mirror: Annotated[
        bool | None,
        typer.Option(
            "--mirror/--no-mirror",
            help="Whether the object's mirror image is the object too. Default: yes for multiview, no for lbp.",
            show_default=False,
        ),
    ] = None,
    roll: Annotated[
        float | None,
        typer.Option(
            metavar="DEGREES",
            help="Typical random rotation of examples; 180 for any angle. Default: 9, or 5 for lbp.",
        ),
    ] = None,
    brightness: Annotated[
        str | None, typer.Option(metavar="LO:HI", help="Train across this range of light; `cascade light` finds it.")
    ] = None,
    steps: Annotated[
        int | None, typer.Option(metavar="N", help="multiview: the length of training. Default: by the examples.")
    ] = None,
    window: Annotated[
        str | None,
        typer.Option(metavar="WxH", help="lbp: the smallest box to find. Default: about 24x24, shaped to fit."),
    ] = None,
    stumps: Annotated[
        int | None, typer.Option(metavar="N", help="lbp: the maximum number of weak classifiers. Default: 300.")
    ] = None,
    samples: Annotated[
        int | None, typer.Option(metavar="N", help="lbp: windows of each class in a round. Default: 30000.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same model.")] = 0,
    threads: Annotated[int | None, typer.Option(metavar="N", min=1, help="Default: all CPUs.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the output file if it exists.")] = False,
) -> None:
    """Train a detector for any object, from about 50 examples up.

    A multiview model copes with any pose. An lbp cascade sees a rigid object from one side, and OpenCV can load it.
    If the run is interrupted, the same command resumes from the checkpoint that it keeps beside the output.
    """
    from cascade import training
    from cascade.formats.labels.ultralytics import is_yaml

    if positives is None:
        if labels is None or not is_yaml(labels):
            raise ValueError("--positives is required, unless --labels is a data.yaml")
        positives = labels
    size = None if window is None else parse_size(window, "--window")
    size = (size, size) if isinstance(size, int) else size
    brightness_range = None if brightness is None else parse_range(brightness, "--brightness")
    settings: dict[str, Any] = {
        "mirror": mirror,
        "roll": roll,
        "brightness": brightness_range,
        "seed": seed,
        "steps": steps,
    }
    settings |= {"stumps": stumps, "samples": samples}
    settings = {name: value for name, value in settings.items() if value is not None}
    is_multiview = _is_multiview(kind, output)
    for name in ("stumps", "samples") if is_multiview else ("steps",):
        if name in settings:
            raise ValueError(f"--{name} applies only to --kind {'lbp' if is_multiview else 'multiview'}")
    if is_multiview and size and positives.suffix.lower() != ".vec":
        raise ValueError(
            "--window applies only to --kind lbp and to .vec files; multiview takes its sizes from the boxes"
        )
    recipe = training.MultiviewRecipe(**settings) if is_multiview else training.Recipe(window=size, **settings)
    error_sheet_path = output.with_suffix(".mistakes.jpg")
    for path in (output, error_sheet_path) if is_multiview else (output,):
        _check_output(path, overwrite)

    found = training.read_photographs(
        positives,
        negatives,
        labels=labels,
        category=",".join(category) if category else None,
        unlisted_as_negatives=unlisted_as_negatives,
        window=size,
        on_unreadable=_print_skipped_image,
    )
    for note in found.notes:
        print_note(note)
    checkpoint = output.with_name(output.name + ".checkpoint")
    if checkpoint.exists():
        print_note(f"Resuming from {checkpoint}.")
    if isinstance(recipe, training.MultiviewRecipe):
        _train_multiview(found, recipe, threads, checkpoint, output, error_sheet_path)
    else:
        _train_cascade(found, recipe, threads, checkpoint, output)
    checkpoint.unlink()


def _is_multiview(kind: str | None, output: Path) -> bool:
    is_archive = output.suffix.lower() == ".npz"
    if kind is not None and kind.lower() not in ("multiview", "lbp"):
        raise ValueError(f"--kind must be multiview or lbp, got {kind!r}")
    if kind is not None and is_archive != (kind.lower() == "multiview"):
        raise ValueError(f"--kind {kind} needs an --output that ends in {'.xml' if is_archive else '.npz'}")
    if is_archive:
        from cascade.training.multiview.trainer import require_pytorch

        require_pytorch()
    return is_archive


def _check_output(path: Path, overwrite: bool) -> None:
    if not path.parent.is_dir():
        raise NotADirectoryError(f"{path.parent} is not a directory")
    if path.is_dir():
        raise IsADirectoryError(f"{path} is a directory; give --output the name of a file")
    if path.exists() and not overwrite:
        raise FileExistsError(f"{path} exists; choose another name, or give --overwrite")


def _train_multiview(
    found: PhotographSet,
    recipe: MultiviewRecipe,
    threads: int | None,
    checkpoint: Path,
    output: Path,
    error_sheet_path: Path,
) -> None:
    from cascade.base.atomic import write_file_atomically
    from cascade.training import train_multiview

    name, count = found.name or output.stem, sum(len(image.boxes) for image in found.photographs)
    print_note(f"Read {count:,} examples of {name} in {len(found.photographs):,} images.")
    with _open_progress_bar() as update_progress:
        model, report = train_multiview(
            found.photographs,
            name,
            recipe,
            held_out=found.held_out,
            threads=threads,
            checkpoint=checkpoint,
            progress=lambda state: update_progress(
                state.done, f"{state.done:.0%}, training the {state.stage}", state.seconds_left
            ),
            on_unreadable=_print_skipped_image,
        )
    model.save(output)
    write_file_atomically(error_sheet_path, report.render_error_sheet())
    print(report)
    widths = f"from {model.sizes[0]}" + (f" to {model.sizes[1]}" if model.sizes[1] else "")
    print(
        escape_control_characters(
            f"Saved {output}, which looks for {name} {widths} pixels wide. {error_sheet_path} shows its worst mistakes."
        )
    )


def _train_cascade(found: PhotographSet, recipe: Recipe, threads: int | None, checkpoint: Path, output: Path) -> None:
    from cascade import training

    data = training.load_dataset(found.photographs, recipe.window, _print_skipped_image)
    held_out = training.load_dataset(found.held_out, recipe.window, _print_skipped_image) if found.held_out else None
    class_text = f" of {found.name}" if found.name else ""
    print_note(f"Read {len(data.examples):,} examples{class_text} and {len(data.backgrounds):,} backgrounds.")
    with _open_progress_bar() as update_progress:

        def report_round(state: training.Progress) -> None:
            text = f"{state.stumps} stumps: {state.rate:.4%} of background windows pass"
            update_progress(state.stumps / recipe.stumps, text, state.seconds_left)

        model, report = training.train(
            *data,
            recipe,
            held_out=held_out,
            threads=threads,
            checkpoint=checkpoint,
            progress=report_round,
            min_size=found.min_size,
        )
    replace(model, stored_object_name=found.name).save(output)
    print(report)
    print(escape_control_characters(f"Saved {output}, with a window of {model.window[0]}x{model.window[1]}."))


@contextmanager
def _open_progress_bar() -> Iterator[Callable[[float, str, float | None], None]]:
    """Yield a callback for (fraction done, text, seconds left). If stderr is not a terminal, it prints a line."""
    from rich import console, progress

    stderr = console.Console(stderr=True)
    with progress.Progress(progress.BarColumn(), "{task.description}", console=stderr, transient=True) as bar:
        task = bar.add_task("", total=1)

        def update_progress(done: float, text: str, seconds_left: float | None) -> None:
            if seconds_left is not None:
                text += "; {}:{:02} left".format(*divmod(round(seconds_left), 60))
            bar.update(task, completed=done, description=text)
            if not stderr.is_terminal:
                print_note(text)

        yield update_progress


def _print_skipped_image(_: Path, error: OSError) -> None:
    print_note(f"Skipped {error}")
