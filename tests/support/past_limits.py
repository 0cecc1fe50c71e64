"""Input just past each limit in cascade.limits: python tests/support/past_limits.py LIMIT

Passes it to both interfaces with 1 GB of address space, and prints each error message and duration as JSON.
"""

import gzip
import json
import resource
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from synthetic import Cascade, Stage, Tree, make_accept_all_cascade

import cascade
from cascade import limits, opencv


class Case(NamedTuple):
    model: bytes = make_accept_all_cascade().to_xml().encode()
    shape: tuple = (480, 640)
    scale_factor: float = 1.1


def make_oversized_case(limit):
    too_many = getattr(limits, limit) + 1
    (stage,) = make_accept_all_cascade().stages
    match limit:
        case "MAX_MODEL_BYTES":
            return Case(gzip.compress(b" " * 2**20) * 2048)  # 2 GiB when unpacked
        case "MAX_WINDOW_SIDE":
            return Case(make_accept_all_cascade((too_many, 24)).to_xml().encode())
        case "MAX_STAGES":
            return Case(Cascade((24, 24), [stage] * too_many).to_xml().encode())
        case "MAX_TREE_NODES":
            chain = [(node + 1 if node + 1 < too_many else -too_many, -node) for node in range(too_many)]
            tree = Tree(stage.trees[0].nodes * too_many, (1,) * (too_many + 1), chain)
            return Case(Cascade((24, 24), [Stage(0, (tree,))]).to_xml().encode())
        case "MAX_PIXELS":
            return Case(shape=(2**14, too_many // 2**14 + 1, 3))
        case "MAX_LEVELS":
            return Case(scale_factor=1.000001)
        case "MAX_HITS":
            return Case(shape=(6000, 8000))
    raise NotImplementedError(f"{limit} needs a case")


def run_native(path, image, scale_factor):
    cascade.detect(image, path, scale_factor=scale_factor, threads=2)


def run_drop_in(path, image, scale_factor):
    opencv.setNumThreads(2)
    opencv.CascadeClassifier(path).detectMultiScale(image, scale_factor)


def capture_error(interface, *arguments):
    start = time.perf_counter()
    try:
        interface(*arguments)
    except ValueError as error:
        return {"message": str(error), "seconds": round(time.perf_counter() - start, 3)}
    raise AssertionError(f"{interface.__name__} did not refuse")


if __name__ == "__main__":
    case = make_oversized_case(sys.argv[1])
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    with TemporaryDirectory() as directory:
        path = Path(directory, "model.xml")
        path.write_bytes(case.model)
        arguments = path, np.broadcast_to(np.uint8(128), case.shape), case.scale_factor
        print(
            json.dumps(
                {interface.__name__: capture_error(interface, *arguments) for interface in (run_native, run_drop_in)}
            )
        )
