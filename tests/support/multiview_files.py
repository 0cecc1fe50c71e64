"""Multi-view model files, read and written as docs/models.md specifies."""

import io
import zlib

import numpy as np

CHECKSUMMED = (
    "object_name",
    "header",
    "features",
    "tables",
    "networks",
    "layers",
    "weights",
    "biases",
    "shifts",
    "stages",
    "parameters",
)
EXTREMES = [-(2**31), -32768, -1, 0, 1, 2, 3, 4, 16, 31, 32, 63, 64, 65, 127, 512, 2048, 32767, 2**30, 2**31 - 1]


def read_arrays(content):
    with np.load(io.BytesIO(content)) as archive:
        return dict(archive)


def write_arrays(arrays):
    np.savez(file := io.BytesIO(), **arrays)
    return file.getvalue()


def update_checksum(arrays):
    content = b"".join(
        arrays[name].size.to_bytes(8, "little") + arrays[name].tobytes() for name in CHECKSUMMED if name in arrays
    )
    return arrays | {"checksum": zlib.crc32(content)}


def mutate_arrays(arrays, rng):
    """Change one value or, less often, the length of one array. `rng` is a random.Random."""
    name = rng.choice([*(name for name in CHECKSUMMED if name in arrays), "header", "header", "networks", "layers"])
    array = arrays[name].copy()
    if rng.random() < 0.1 or not array.size:
        array = np.resize(array, max(0, array.size + rng.choice([-48, -5, -4, -1, 1, 4, 5, 48])))
    else:
        index = rng.randrange(array.size)
        value = rng.choice([rng.choice(EXTREMES), int(array[index]) + rng.randint(-2, 2)])
        array[index] = np.int64(value).astype(array.dtype)
    return arrays | {name: array}
