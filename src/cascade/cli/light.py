"""`cascade light`, and the parsing and printing of brightness for other commands."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cascade.base.text import escape_control_characters
from cascade.cli.options import parse_region
from cascade.cli.tables import print_table

if TYPE_CHECKING:
    from cascade.light.exam import LowLightEvaluation

_MAX_PRINTED_FAILURES = 10


def measure_site_brightness(
    directory: Annotated[
        Path, typer.Argument(help="Unlabelled frames from one fixed camera, across its working hours.")
    ],
    exposures: Annotated[
        Path | None,
        typer.Option(metavar="CSV", help="Columns: file, and any of shutter, iso or gain, f_number. Default: EXIF."),
    ] = None,
    fixed_exposure: Annotated[
        bool, typer.Option("--fixed-exposure", help="All frames have the same exposure.")
    ] = False,
    region: Annotated[
        str | None, typer.Option(metavar="X,Y,W,H", help="The region to measure. Default: the top tenth, usually sky.")
    ] = None,
    reference: Annotated[
        float | None,
        typer.Option(metavar="LEVEL", help="The light level that is brightness 1. Default: the site's best light."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with each frame's brightness.")] = False,
) -> None:
    """Measure a site's range of brightness, for 'cascade train --brightness'."""
    from cascade.light.brightness_measurement import measure_brightness
    from cascade.light.site import estimate_site_range

    if exposures and fixed_exposure:
        raise ValueError("give --exposures or --fixed-exposure, not both")
    frames = measure_brightness(
        directory, 1.0 if fixed_exposure else exposures, parse_region(region) if region else None
    )
    for path, reason in list(frames.failures.items())[:_MAX_PRINTED_FAILURES]:
        print(escape_control_characters(f"skipped {path}: {reason}"), file=sys.stderr)
    if len(frames.failures) > _MAX_PRINTED_FAILURES:
        print(f"skipped {len(frames.failures) - _MAX_PRINTED_FAILURES} more", file=sys.stderr)
    if not frames.paths:
        hint = "" if exposures or fixed_exposure else "; without EXIF, give --exposures CSV or --fixed-exposure"
        raise ValueError(f"no frame in {directory} can be used{hint}")

    site = estimate_site_range(frames.medians, frames.exposures, reference)
    if as_json:
        brightness_by_path = dict(zip(map(str, frames.paths), site.brightness.tolist(), strict=True))
        print(
            json.dumps(
                {
                    "version": 1,
                    "low": site.low,
                    "high": site.high,
                    "reference": site.reference,
                    "frames": brightness_by_path,
                }
            )
        )
    else:
        print(f"Brightness {site.low:.3g} to {site.high:.3g} in {len(frames.paths)} frames")
        print(f"Brightness 1 is light level {site.reference:.4g}")
        print(f"Train for it with: cascade train --brightness {site.low:.3g}:{site.high:.3g}")
    raise typer.Exit(1 if frames.failures else 0)


def print_light_evaluation(evaluation: LowLightEvaluation) -> None:
    threshold_fit = evaluation.threshold_fit
    print(
        f"{len(evaluation.levels[0].found)} faces in {len(evaluation.images)} images, "
        f"at {evaluation.false_positives} false positives\n"
    )
    rows = (
        [f"{level.brightness:g}", f"{level.miss_rate:.1%}", f"{level.recall:.1%}", f"{level.median_cnr:.1f}"]
        + ([f"{(level.cnr < threshold_fit.cnr).mean():.1%}"] if threshold_fit else [])
        for level in evaluation.levels
    )
    print_table(
        ["brightness", "miss rate", "recall", "median CNR"] + ["faces below 50% recall CNR"] * bool(threshold_fit), rows
    )
    if threshold_fit:
        print(f"\nRecall is 50% at a contrast-to-noise ratio (CNR) of {threshold_fit.cnr:.1f}", end=" ")
        print(f"(95% interval {threshold_fit.low:.1f} to {threshold_fit.high:.1f}).")
        print("Faces below it need more light; misses far above it need a better model.")
    else:
        print("\nRecall does not cross 50% within the range of contrast-to-noise ratios (CNR) of these faces.")


def parse_number(text: str, flag: str) -> float:
    """Parse the value of `flag`: a decimal number, or a fraction such as 1/50."""
    numerator, slash, denominator = text.partition("/")
    try:
        return float(numerator) / (float(denominator) if slash else 1)
    except ValueError, ZeroDivisionError:
        raise ValueError(f"{flag} takes numbers such as 0.02 or 1/50, got {text!r}") from None


def parse_range(text: str, flag: str) -> tuple[float, float]:
    low, colon, high = text.partition(":")
    if not colon:
        raise ValueError(f"{flag} takes a range, LO:HI, got {text!r}")
    return parse_number(low, flag), parse_number(high, flag)
