"""Each instruction set's vector primitives give what the portable ones give, on random and extreme lanes."""

import ctypes
import os
import re
import shlex
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from cascade.kernel import backends
from cascade.kernel._cpu import has_dot_products

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs GCC or Clang")

ROOT = Path(__file__).parents[2]
HARNESS = Path(__file__).with_name("primitives.c")
CASES = re.findall(r"^(?:TEST|SHORTS|WORDS|MASK)\((\w+),", HARNESS.read_text(), re.MULTILINE)
# For each build, its macro and compiler flags.
BUILDS = {
    "portable": ["PORTABLE"],
    "avx2": ["AVX2", "-march=native"],
    "avx512": ["AVX512", "-march=native"],
    "vnni": ["AVX512", "-march=native", "-DCASCADE_VNNI"],
    "neon": ["NEON"],
    "dotprod": ["NEON", "-march=armv8.2-a+dotprod"],
}
EXTREMES = np.int16([-32768, -32767, -256, -1, 0, 1, 127, 128, 255, 256, 32767])


@pytest.fixture(scope="module")
def compile_library(tmp_path_factory):
    directory = tmp_path_factory.mktemp("primitives")

    @cache
    def build_library(name):
        backend, *flags = BUILDS[name]
        compiler = shlex.split(os.environ.get("CC", "cc"))
        command = [
            *compiler,
            "-shared",
            "-fPIC",
            "-w",
            f"-DCASCADE_{backend}",
            *flags,
            f"-I{ROOT}/src/cascade",
            HARNESS,
            "-o",
            directory / name,
        ]
        subprocess.run(command, check=True)
        return ctypes.CDLL(str(directory / name))

    return build_library


def run_case(library, case):
    rng = np.random.default_rng(0)
    for extreme in [False, True] * 20:
        lanes = rng.choice(EXTREMES, (8, 256)) if extreme else rng.integers(-32768, 32768, (8, 256), np.int16)
        offsets, order = rng.integers(0, 64, 256, np.int32), rng.choice(np.uint8([*range(16), 128]), 512)
        output = np.zeros(256, np.int16)
        library[f"test_{case}"](*(array.ctypes for array in (lanes, offsets, order, output)))
        yield output


@pytest.mark.parametrize("case", CASES)
def test_primitive_equals_the_portable_one(compile_library, case):
    expected = np.array(list(run_case(compile_library("portable"), case)))
    assert expected.any()
    names = list(backends.list_available_backends()[:-1])
    if has_dot_products():
        names.append("dotprod" if "neon" in names else "vnni")
    for name in names:
        np.testing.assert_array_equal(list(run_case(compile_library(name), case)), expected, name)


def test_the_harness_calls_every_primitive():
    declared = "".join(
        (ROOT / "src/cascade/kernel" / file).read_text() for file in ("simd/vector.pxi", "multiview/bytes.pxi")
    )
    primitives = set(re.findall(r"^    \w+ (\w+)\(", declared, re.MULTILINE))
    scalar_primitives = {"find_lowest_bit", "count_bits", "prefetch", "convert_pixel_to_grey"}
    assert primitives - set(re.findall(r"(\w+)\(", HARNESS.read_text())) == scalar_primitives
