"""python -m bench.scaling [DIRECTORY] [--labels FILE] [--yunet FILE]"""

import json
import platform
import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

import cascade
from bench.scaling import plots, scenes, tables
from bench.scaling.scikit_image import ScikitImage
from bench.scaling.study import STOCK_LBP, study_model
from cascade.base.text import escape_control_characters
from cascade.detection.settings import DEFAULT_MODEL
from cascade.tuning import images as sources
from cascade.tuning.baselines import find_installed_baselines


def sample_images(
    directory: Path, labels: Path | None, megapixels: float, colour: bool = False
) -> list[sources.BenchmarkImage]:
    """A seeded sample of the directory, of about this many megapixels."""
    images, listing = [], sources.list_benchmark_images(directory, labels, unlisted_as_negatives=True)
    for image in sources.read_benchmark_images(
        listing, lambda error: print(escape_control_characters(error), file=sys.stderr), colour=colour
    ):
        images.append(image)
        if (megapixels := megapixels - image.grey.size / 1e6) <= 0:
            break
    if not images:
        raise ValueError(f"{directory} holds no readable image")
    return images


def compare_strategies(
    directory: Annotated[Path | None, typer.Argument(help="Your images. Default: generated scenes.")] = None,
    labels: Annotated[Path | None, typer.Option(help="The directory's labels, as for 'cascade evaluate'.")] = None,
    yunet: Annotated[Path | None, typer.Option(help="YuNet's ONNX file, to add it as a peer.")] = None,
    model: Annotated[
        list[str] | None, typer.Option(help="May be repeated. Default: the default model and LBP.")
    ] = None,
    megapixels: Annotated[float, typer.Option(min=0.001, help="Sample a larger directory down to this.")] = 30,
    output: Annotated[Path, typer.Option(help="The directory for scaling.json.")] = Path("build/bench"),
    plot: Annotated[Path | None, typer.Option(help="Also save the plots, which show no photograph, here.")] = None,
) -> None:
    """Compare the scaling strategies with each other and with other detectors."""
    if directory is None and labels is not None:
        directory = labels.parent
    if directory is None:
        images, source = (
            scenes.generate_scenes(),
            "generated scenes that repeat one face, so recall is only a rough guide",
        )
    else:
        images, source = (
            sample_images(directory, labels, megapixels, yunet is not None),
            f"images in {directory.resolve().name}",
        )
    # Loading every model first finds a wrong name now, and not minutes into the run.
    baselines = {
        name: find_installed_baselines(cascade.Detector(name), yunet) for name in model or [DEFAULT_MODEL, STOCK_LBP]
    }
    if STOCK_LBP in baselines:
        baselines[STOCK_LBP].append(ScikitImage())
    output.mkdir(parents=True, exist_ok=True)

    summary = (
        f"{len(images)} {source}; {sources.count_megapixels(images):.1f} megapixels. CPU time on one thread, without "
        f"decoding; {cascade.backend()} back end on {platform.machine()}."
    )
    print(escape_control_characters(summary), end="\n\n")
    studies = []
    for name, others in baselines.items():
        with Console(stderr=True).status("") as status:
            studies.append(study_model(name, images, others, lambda done: status.update(f"{done} of {len(images)}")))
        print(*(table.to_markdown() for table in tables.build_model_tables(studies[-1])), sep="\n", flush=True)

    results = {"version": 2, "summary": summary, "models": [study.as_json() for study in studies]}
    (output / "scaling.json").write_text(json.dumps(results), "utf-8")
    if plot is not None:
        plots.plot_overview(studies).savefig(plot)
    print(f"Wrote {output / 'scaling.json'}")


if __name__ == "__main__":
    try:
        typer.run(compare_strategies)
    except (ValueError, OSError) as error:
        sys.exit(escape_control_characters(error))
