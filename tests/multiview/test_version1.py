"""A version 1 model file, and the hits that the release which wrote it reported."""

import json
from pathlib import Path

import numpy as np
from multiview_files import read_arrays

from cascade import Detector, load_model

PATH = Path(__file__).parent / "fixtures" / "version1.npz"
EXPECTED = json.loads(PATH.with_suffix(".json").read_text())


def test_version1_file_gives_recorded_hits(backend):
    y, x = np.indices((120, 150))
    grey = ((x * x // 7 + y * y // 5 + x * y // 3) % 256).astype(np.uint8)
    hits = Detector(PATH, min_score=0).scan(grey)
    assert hits.boxes.tolist() == EXPECTED["boxes"]
    np.testing.assert_allclose(hits.scores, EXPECTED["scores"], atol=1e-9)
    np.testing.assert_allclose(hits.landmarks.reshape(-1, 10), EXPECTED["landmarks"], atol=1e-3)


def test_version1_file_keeps_digest_and_arrays_when_saved():
    model = load_model(PATH)
    assert model.digest == EXPECTED["digest"]
    np.testing.assert_equal(read_arrays(model.to_bytes()), read_arrays(PATH.read_bytes()))
