"""The flags of `cascade detect`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cascade.cli.options import (
    DetectorSettings,
    add_detector_flags,
    declare_option,
    declare_switch,
    drop_unset_options,
    parse_region,
    parse_size,
)
from cascade.cli.running import execute_run

_FORMAT_HELP = "Default: a table on a terminal, CSV in a .csv file, COCO in a .json file, else JSON Lines."


@add_detector_flags
def detect(
    paths: Annotated[list[str] | None, typer.Argument(metavar="PATH", hidden=True)] = None,
    format: Annotated[
        str | None,
        declare_option("table|jsonl|csv|coco|yolo", _FORMAT_HELP, "--format", parse=lambda text, _: text.lower()),
    ] = None,
    output: Annotated[
        Path | None,
        declare_option(
            "FILE|DIR", "Write the records to this file, or YOLO labels to this directory.", "--output", "-o"
        ),
    ] = None,
    resume: Annotated[bool, declare_switch("--resume", "Keep the records in --output, and add the rest.")] = False,
    annotate: Annotated[
        Path | None, declare_option("DIR|FILE", "Draw the boxes on a copy of each image, or of the one image or video.")
    ] = None,
    crop: Annotated[Path | None, declare_option("DIR", "Write each face as a separate image.")] = None,
    margin: Annotated[
        float | None, declare_option("FRACTION", "Widen crops by this much of the face on each side.")
    ] = None,
    size: Annotated[str | None, declare_option("W[xH]", "Size of each crop or thumbnail.", parse=parse_size)] = None,
    align: Annotated[bool, declare_switch("--align", "Rotate each crop so that the eyes are level.")] = False,
    align_template: Annotated[
        str | None, declare_option("arcface", "Warp each crop to the 112x112 input of face recognition models.")
    ] = None,
    thumbnail: Annotated[
        Path | None, declare_option("DIR", "Write one thumbnail of --size per image, framed on its faces.")
    ] = None,
    best: Annotated[bool, declare_switch("--best", "Of a video, crop only each track's most confident face.")] = False,
    xmp: Annotated[
        bool, declare_switch("--xmp", "Add the faces to a sidecar NAME.EXT.xmp, for photo managers.")
    ] = False,
    largest: Annotated[bool, declare_switch("--largest", "Keep only the largest face of each image.")] = False,
    every: Annotated[int | None, declare_option("N", "Take every Nth frame of a video.")] = None,
    duration: Annotated[
        float | None, declare_option("SECONDS", "Stop each video or live source after this long.")
    ] = None,
    region: Annotated[str | None, declare_option("X,Y,W,H", "Search only this rectangle.", parse=parse_region)] = None,
    mask: Annotated[Path | None, declare_option("IMAGE", "Search only where this same-sized image is light.")] = None,
    scheduler: Annotated[
        str | None, declare_option("ADDRESS", "Run on a Dask cluster whose workers see these paths.")
    ] = None,
    *,
    settings: DetectorSettings,
) -> None:
    """Find the faces in images, directories, videos and live sources (camera:N, rtsp://, http://).

    Directories are searched recursively. With - or no PATH, standard input is read: a list of paths, an image or a
    video. The exit status is 0 if every file was processed, 1 if some failed, and 2 for a usage error.

    \b
    Examples:
      cascade detect team.jpg --annotate out
      cascade detect photos --output faces.csv --resume --crop faces --margin 0.3 --size 160
      cascade detect photos --preset accurate --thumbnail thumbs --size 1200x630
      cascade detect clip.mp4 --annotate marked.mp4 --crop people --best
      find photos -newer yesterday.txt -name '*.jpg' | cascade detect -
    """
    flags = drop_unset_options(locals())
    sys.exit(execute_run(flags.pop("paths", []), flags.pop("settings") | flags))
