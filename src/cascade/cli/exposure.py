"""`cascade exposure`: fit, use and export an exposure advisor."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cascade.base.atomic import write_file_atomically
from cascade.base.text import escape_control_characters
from cascade.cli.light import parse_number, parse_range
from cascade.cli.options import DetectorSettings, add_detector_flags
from cascade.cli.tables import print_table

app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Choose a shutter time or an ISO that exposes for the face."
)

AdvisorFile = Annotated[Path, typer.Argument(metavar="ADVISOR", help="A file written by 'cascade exposure fit'.")]


def _declare_limits_option(description: str) -> object:
    return typer.Option(metavar="LO:HI", help=f"The camera's {description}. Default: the range of the pairs.")


@app.command("fit")
def fit_advisor(
    pairs: Annotated[
        Path,
        typer.Argument(
            metavar="PAIRS.csv",
            help="Columns: median, variance, p05 and p95 of the base frame; shutter (seconds), iso and brightness "
            "(median grey level) of a second frame. Oldest first.",
        ),
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Default: PAIRS.json, if there is none yet.")
    ] = None,
    degree: Annotated[int | None, typer.Option(min=1, max=3, help="Default: the degree with the lowest error.")] = None,
    forgetting: Annotated[float, typer.Option(help="Each pair multiplies the weight of earlier ones by this.")] = 1.0,
    folds: Annotated[int, typer.Option(min=2, max=100, help="Folds of the cross-validation.")] = 5,
    shutter_limits: Annotated[str | None, _declare_limits_option("shutter times, in seconds")] = None,
    iso_limits: Annotated[str | None, _declare_limits_option("ISO range")] = None,
) -> None:
    """Learn an advisor from pairs of frames, and report its k-fold error by degree."""
    from cascade.light import Advisor, cross_validate, select_degree
    from cascade.light.exposure_model import TARGETS
    from cascade.light.exposures import read_pairs

    rows = list(read_pairs(pairs))
    if output is None:
        output = pairs.with_suffix(".json")
        if output.exists():
            raise ValueError(f"{output} exists; to replace it, give it as --output")
    _check_output_is_not_input(pairs, output)
    errors = cross_validate(rows, folds=folds, forgetting=forgetting)
    advisor = Advisor(
        degree or select_degree(errors),
        forgetting=forgetting,
        shutter_limits=parse_range(shutter_limits, "--shutter-limits") if shutter_limits else None,
        iso_limits=parse_range(iso_limits, "--iso-limits") if iso_limits else None,
    )
    advisor.learn(rows)
    for target in TARGETS:
        advisor.get_formula(target)
    advisor.save(output)

    clipped = len(rows) - advisor.pairs
    print(f"{advisor.pairs} pairs" + (f", and {clipped} skipped as clipped (black or white)" if clipped else ""))
    print(f"\nMean error over {folds} folds")
    print_table(
        ["degree", "grey levels", "shutter (s)", "ISO"],
        ((n, f"{mae['brightness']:.2f}", f"{mae['shutter']:.3g}", f"{mae['iso']:.1f}") for n, mae in errors.items()),
    )
    print(f"\nSaved degree {advisor.degree} to {escape_control_characters(output)}")


@app.command("suggest")
@add_detector_flags
def suggest_setting(
    advisor_file: AdvisorFile,
    base: Annotated[Path, typer.Argument(help="A frame taken at the same fixed settings as the pairs' base frames.")],
    settings: DetectorSettings,
    bits: Annotated[int | None, typer.Option(help="The bit depth of a base frame that is stored in 16 bits.")] = None,
    brightness: Annotated[float | None, typer.Option(metavar="GREY", help="Median grey level, 0 to 255.")] = None,
    shutter: Annotated[str | None, typer.Option(metavar="SECONDS", help="Such as 0.02 or 1/50.")] = None,
    iso: Annotated[float | None, typer.Option("--iso", metavar="ISO", help="Such as 400.")] = None,
    whole_frame: Annotated[bool, typer.Option("--whole-frame", help="Meter the frame even if it has faces.")] = False,
) -> None:
    """Given two of --brightness, --shutter and --iso, print the third. Faces are metered if there are any."""
    from cascade import Detector
    from cascade.light import Advisor, meter

    advisor = Advisor.load(advisor_file)
    known_values = {
        "brightness": brightness,
        "shutter": None if shutter is None else parse_number(shutter, "--shutter"),
        "iso": iso,
    }
    faces = () if whole_frame else Detector(**settings).detect(base)
    statistics = meter(base, faces, bits=bits)
    value = advisor.predict(statistics, **known_values)
    target = next(name for name in known_values if known_values[name] is None)

    metered = f"{len(faces)} face{'s' * (len(faces) > 1)}" if faces else "the whole frame"
    print(
        f"Metered {metered}: median {statistics.median:g}, 5% {statistics.p05:g}, 95% {statistics.p95:g}",
        file=sys.stderr,
    )
    if target != "brightness" and value in advisor.get_limits(target):
        expected_brightness = advisor.predict(statistics, **known_values | {target: value, "brightness": None})
        print(
            f"The {target} is at the camera's limit; expect a brightness of {expected_brightness:.0f}", file=sys.stderr
        )
    print(f"{target} {value:.6g}")


@app.command("export")
def export_advisor(
    advisor_file: AdvisorFile,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Default: standard output.")
    ] = None,
) -> None:
    """Write the advisor as one Python function that imports only math."""
    from cascade.light import Advisor, export_source

    source = export_source(Advisor.load(advisor_file))
    if output is None:
        print(source, end="")
    else:
        _check_output_is_not_input(advisor_file, output)
        write_file_atomically(output, source.encode())


def _check_output_is_not_input(source: Path, output: Path) -> None:
    if output.exists() and output.samefile(source):
        raise ValueError(f"{output} is the input; choose another --output")
