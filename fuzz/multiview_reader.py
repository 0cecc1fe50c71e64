"""Fuzz the reader of multi-view models, and run whatever it loads through the writer and the kernel.

    pip install atheris
    python fuzz/multiview_reader.py CORPUS_DIRECTORY -max_total_time=1200

A finding is any error but ModelError, an arithmetic warning, a crash, a box outside the image, or hits that differ
between back ends.
"""

import random
import sys
import warnings
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import atheris
import numpy as np

with atheris.instrument_imports(
    include=["cascade.model.multiview", "cascade.inference.multiview", "cascade.detection"]
):
    from cascade import Detector
    from cascade.kernel import backends
    from cascade.model import ModelError, load_model

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
from multiview_files import mutate_arrays, read_arrays, update_checksum, write_arrays
from plain_multiview import make_colour_model, make_random_model, make_random_network, replace_networks

NOISE = np.random.default_rng(0).integers(0, 256, (70, 67, 3), np.uint8)


def mutate_file(data: bytes, max_size: int, seed: int) -> bytes:
    """Usually change a value and update the checksum, since raw byte changes fail the ZIP CRC."""
    rng = random.Random(seed)
    if rng.random() < 0.8:
        with suppress(Exception):  # An earlier mutation may have broken the archive.
            return write_arrays(update_checksum(mutate_arrays(read_arrays(data), rng)))[:max_size]
    return atheris.Mutate(data, max_size)


def check_file(data: bytes) -> None:
    try:
        model = load_model(data)
    except ModelError:
        return
    assert load_model(model.to_bytes()) == model
    # Pass min_size, since a mutated default could enlarge the image a thousand times.
    detector = Detector(model, min_size=model.window[0], scale_factor=2, step=3, min_score=0, threads=1)
    results = []
    for backend in backends.list_available_backends():
        with backends.use_backend(backend):
            results.append(detector.detect(NOISE))
        assert results[-1] == results[0]
    boxes = results[0].boxes
    assert (boxes >= (0, 0, 1, 1)).all() and (boxes[:, :2] + boxes[:, 2:] <= NOISE.shape[1::-1]).all()


def write_seeds(corpus: Path) -> None:
    corpus.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(0)
    for seed in range(3):
        networks = make_random_network(rng, 4, []), make_random_network(rng, 9, [(16, 4, 2)])
        replace_networks(make_random_model(seed), networks[:seed]).save(corpus / f"{seed}.npz")
    colour_networks = [make_random_network(rng, 8, [(16, 2, 1)], colour=True, max_weight=16)] * 4
    replace(make_colour_model(0), networks=colour_networks).save(corpus / "colour.npz")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    warnings.simplefilter("error", RuntimeWarning)
    write_seeds(Path(sys.argv[1]))
    atheris.Setup([*sys.argv, "-max_len=65536", "-len_control=0"], check_file, custom_mutator=mutate_file)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
