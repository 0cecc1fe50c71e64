"""The options of a run. Each is a keyword of detect_many and a flag of `cascade detect`."""

import os
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, TextIO

from cascade.base import checks
from cascade.detection.detector import Detector
from cascade.images import read_mask
from cascade.images.discovery import has_image_suffix, has_video_suffix

if TYPE_CHECKING:
    from distributed import Client

type Location = str | os.PathLike[str]

_MAX_CROP_SIDE = 8192
_MAX_MARGIN = 10
_ANNOTATED_IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp", ".gif", ".avif")


@dataclass(frozen=True, eq=False, kw_only=True)
class Options:
    output: Location | TextIO | None = None
    format: str | None = None
    resume: bool = False
    annotate: Location | None = None
    crop: Location | None = None
    margin: float = 0
    size: Any = None
    align: bool | str = False
    align_template: str | None = None
    thumbnail: Location | None = None
    best: bool = False
    xmp: bool = False
    largest: bool = False
    every: int = 1
    duration: float | None = None
    region: tuple[int, int, int, int] | None = None
    mask: Any = None
    scheduler: str | Client | None = None

    def __post_init__(self) -> None:
        checked = vars(self)
        checked["every"] = checks.check_integer("every", self.every, minimum=1)
        checked["margin"] = checks.check_number("margin", self.margin)
        if self.duration is not None:
            checked["duration"] = checks.check_number("duration", self.duration, above=0)
        if self.align_template is not None:
            checked["align"] = self.align_template
        if self.crop is None and (self.margin or self.align or self.best):
            raise ValueError("--margin, --align, --align-template and --best apply to crops, so they need --crop DIR")
        if self.size is not None and self.crop is None and self.thumbnail is None:
            raise ValueError("--size needs --crop DIR or --thumbnail DIR")
        if self.thumbnail is not None and self.size is None:
            raise ValueError("--thumbnail needs --size WxH")
        if not 0 <= self.margin <= _MAX_MARGIN:
            raise ValueError(f"--margin is a fraction of the face, from 0 to {_MAX_MARGIN}; got {self.margin:g}")
        if self.size is not None:
            size = checks.check_size("size", self.size)
            checked["size"] = (size, size) if isinstance(size, int) else size
            if max(self.size) > _MAX_CROP_SIDE:
                raise ValueError(f"--size must be from 1 to {_MAX_CROP_SIDE} pixels a side, got {size}")
        if self.region is not None:
            checked["region"] = checks.check_rectangle("region", self.region)
        if isinstance(self.mask, str | os.PathLike):
            checked["mask"] = read_mask(self.mask)
        if self.align not in (False, True, "arcface"):
            raise ValueError(f"--align-template must be arcface, got {self.align!r}")
        if self.align == "arcface" and (self.margin or (self.size and self.size[0] != self.size[1])):
            raise ValueError("--align-template arcface fixes the framing: --margin must be 0, and --size square")
        self._check_output_names()

    @property
    def label_directory(self) -> Location | None:
        """`output`, if the format is a directory of label files."""
        return self.output if self.format == "yolo" and isinstance(self.output, str | os.PathLike) else None

    @property
    def annotated_video(self) -> Location | None:
        """`annotate`, if it names a video file."""
        return self.annotate if self.annotate and _is_file_name(self.annotate, has_video_suffix) else None

    @property
    def annotated_image(self) -> Location | None:
        """`annotate`, if it names an image file."""
        return self.annotate if self.annotate and _is_file_name(self.annotate, has_image_suffix) else None

    def _check_output_names(self) -> None:
        if self.format == "yolo" and not self.label_directory:
            raise ValueError("--format yolo needs --output DIR")
        if self.thumbnail and self.annotate and os.path.realpath(self.thumbnail) == os.path.realpath(self.annotate):
            raise ValueError("--thumbnail and --annotate use the same file names, so they need different directories")
        if self.annotated_image and not os.fspath(self.annotated_image).lower().endswith(_ANNOTATED_IMAGE_SUFFIXES):
            raise ValueError(
                f"--annotate {self.annotate}: an image name must end in {', '.join(_ANNOTATED_IMAGE_SUFFIXES)}"
            )
        for flag, location in (("--crop", self.crop), ("--thumbnail", self.thumbnail)):
            if location and _is_file_name(location, has_image_suffix):
                raise ValueError(f"{flag} takes a directory, but {location} has an image suffix")


def _is_file_name(location: Location, has_suffix: Callable[[str], bool]) -> bool:
    return has_suffix(os.fspath(location)) and not os.path.isdir(location)


def split_keywords(keywords: dict[str, Any], detector: Detector | None = None) -> tuple[Detector, Options]:
    """Separate the keywords of Options from those of Detector, and construct both."""
    option_names = {field.name for field in fields(Options)}
    settings = {name: value for name, value in keywords.items() if name not in option_names}
    if detector is not None and settings:
        raise TypeError(f"give a detector or its settings, not both: got {', '.join(settings)} as well")
    if not isinstance(detector, Detector | None):
        raise TypeError(f"expected a Detector, got {detector!r:.80}; name a model with model=")
    return detector or Detector(**settings), Options(
        **{name: keywords[name] for name in option_names & keywords.keys()}
    )
