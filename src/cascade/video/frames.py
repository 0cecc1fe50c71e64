"""A decoded video frame, whose pixels are converted on demand."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cascade.pixels.grey import Grey, resize_image
from cascade.pixels.orientation import apply_orientation

if TYPE_CHECKING:
    import av


class DisplayTransform(NamedTuple):
    """The steps from a decoded frame to the displayed image, in the order in which they apply."""

    is_ycgco: bool
    crop: tuple[slice, slice]
    """Rows and columns."""
    size: tuple[int, int]
    """Width and height with square pixels."""
    orientation: int
    """An EXIF orientation."""


@dataclass(frozen=True, eq=False)
class Frame:
    """A video frame as a player displays it: deinterlaced, cropped, with square pixels, upright, and in SDR."""

    index: int
    """The position in the video, from 0. Skipped and dropped frames are counted."""
    time: float | None
    """Seconds from the start of the video, or None if it has neither timestamps nor a frame rate."""
    duration: float
    """The expected seconds until the next frame that is read."""
    file_fraction: float = field(repr=False)
    """The fraction of the file that was read since the previous frame, or 0 if the size is unknown."""
    _decoded: av.VideoFrame = field(repr=False)
    _transform: DisplayTransform = field(repr=False)

    @cached_property
    def pixels(self) -> NDArray[np.uint8]:
        """The RGB pixels, as a contiguous uint8 array of shape (H, W, 3)."""
        return np.require(self.to_rgb(), requirements=["C", "W"])

    def to_rgb(self) -> NDArray[np.uint8]:
        """Return an (H, W, 3) array with any strides. Unlike `pixels`, the frame does not retain it."""
        from cascade.video.colour import convert_frame_to_rgb

        rgb = convert_frame_to_rgb(self._decoded, self._transform.is_ycgco)[self._transform.crop]
        if rgb.shape[1::-1] != self._transform.size:
            rgb = np.asarray(Image.fromarray(rgb).resize(self._transform.size, Image.Resampling.BICUBIC))
        return apply_orientation(rgb, self._transform.orientation)

    def to_grey(self) -> Grey:
        """Return the full-range luma, of shape (H, W)."""
        from cascade.video.colour import convert_frame_to_grey

        grey = convert_frame_to_grey(self._decoded)[self._transform.crop]
        if grey.shape[::-1] != self._transform.size:
            grey = resize_image(grey, *self._transform.size)
        return apply_orientation(grey, self._transform.orientation)

    def to_image(self) -> Image.Image:
        """Return a new RGB image."""
        return Image.fromarray(self.to_rgb())

    def __getstate__(self) -> dict[str, Any]:
        from cascade.video.pickling import pack_frame

        return vars(replace(self)) | {"_decoded": pack_frame(self._decoded)}  # `replace` drops the cached `pixels`.

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _decoded=state["_decoded"].unpack())
