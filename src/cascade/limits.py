"""The maximum input sizes. Each is well above practical use."""

MAX_MODEL_BYTES = 32 * 2**20
MAX_WINDOW_SIDE = 1024
MAX_STAGES = 1000
MAX_TREE_NODES = 1024
MAX_PIXELS = 2**28
MAX_LEVELS = 5000
MAX_HITS = 10_000_000
MAX_SIDECAR_BYTES = 32 * 2**20

MIN_IOU = 0.3
"""The default minimum intersection over union at which a detection matches a label."""


def check_pixel_count(width: int, height: int, description: str = "an image") -> None:
    if width * height > MAX_PIXELS:
        raise ValueError(f"{description} of {width}×{height} is over the limit of {MAX_PIXELS:,} pixels")


def make_hit_limit_error() -> ValueError:
    return ValueError(
        f"the model accepts more than the limit of {MAX_HITS:,} windows in this image;"
        " use a stricter model, a larger minimum size or a smaller image"
    )
