"""Fuzz the cascade reader, and run whatever it loads through the writer and the kernel.

    pip install atheris
    python fuzz/cascade_reader.py CORPUS_DIRECTORY -max_total_time=1200

A finding is any error but ModelError, an arithmetic warning, a crash, or hits that differ between back ends
or from OpenCV's.
"""

import random
import re
import sys
import tempfile
import warnings
from pathlib import Path

import atheris
import cv2
import numpy as np

with atheris.instrument_imports(include=["cascade.model", "cascade.inference.boosted.packing"]):
    from cascade import Detector
    from cascade.kernel import backends
    from cascade.model import Model, ModelError, load_model
    from cascade.opencv import CascadeClassifier

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
from model_samples import HAAR, LBP, OLD

SUFFIXES = (".xml", ".yml", ".json", ".xml.gz")
NUMERAL = re.compile(rb"-?\d[\d.e+-]*")
ELEMENT = re.compile(rb"(?=(<(\w+)>.*?</\2>))", re.DOTALL)
EXTREMES = b".Nan .Inf -.Inf 3e38 -3e38 1e-45 1e999 1e9 0.5 010 0x10 255 256 1024 1025 2147483647 -2147483648".split()
NOISE = np.random.default_rng(0).integers(0, 256, (80, 96), np.uint8)
TEMPORARY_DIRECTORY = tempfile.TemporaryDirectory()


def mutate_input(data: bytes, max_size: int, seed: int) -> bytes:
    """Mostly changes that keep the syntax, since changed bytes seldom get past the parser."""
    rng = random.Random(seed)
    choice = rng.random()
    if choice < 0.6 and (numerals := list(NUMERAL.finditer(data))):
        start, end = rng.choice(numerals).span()
        new = rng.choice([rng.choice(EXTREMES), b"%d" % rng.randint(-3, 3), b"%d" % rng.randint(0, 14)])
    elif choice < 0.75 and (elements := list(ELEMENT.finditer(data))):
        start, end = rng.choice(elements).span(1)
        new = rng.choice([b"", 2 * data[start:end], rng.choice(elements)[1]])
    else:
        return atheris.Mutate(data, max_size)
    return (data[:start] + new + data[end:])[:max_size]


def check_input(data: bytes) -> None:
    try:
        model = load_model(data)
    except ModelError:
        return
    path = Path(TEMPORARY_DIRECTORY.name, "model" + SUFFIXES[len(data) % len(SUFFIXES)])
    model.save(path)
    load_model(path)
    model.mirrored()
    check_kernel(model, path)


def check_kernel(model: Model, path: Path) -> None:
    width, height = model.window
    grey = np.resize(NOISE, (height + 12, width + 36))
    expected = cv2.CascadeClassifier(str(path)).detectMultiScale(grey, 1.5, 0)
    doubled = np.resize(NOISE, (2 * height + 3, 2 * width + 5))
    results = []
    for backend in backends.list_available_backends():
        with backends.use_backend(backend):
            np.testing.assert_array_equal(CascadeClassifier(path).detectMultiScale(grey, 1.5, 0), expected)
            results.append(Detector(model, scaling="feature", step=4, mirror=True, threads=1).scan(doubled).boxes)
            np.testing.assert_array_equal(results[-1], results[0])


def write_seeds(corpus: Path) -> None:
    corpus.mkdir(parents=True, exist_ok=True)
    for name, text in {"haar": HAAR, "lbp": LBP, "old": OLD}.items():
        (corpus / name).write_text(text)
        for suffix in SUFFIXES:
            load_model(text.encode()).save(corpus / (name + suffix))


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    warnings.simplefilter("error", RuntimeWarning)
    cv2.setNumThreads(1)
    write_seeds(Path(sys.argv[1]))
    atheris.Setup(sys.argv, check_input, custom_mutator=mutate_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
