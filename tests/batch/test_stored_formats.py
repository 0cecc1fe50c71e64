"""Result files and resume state that earlier releases wrote."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from library import SETTINGS, make_library

import cascade
from cascade.batch.options import split_keywords
from cascade.batch.output_directory import _compute_digest
from cascade.batch.state import ResumeState, serialize_settings

STATE_VERSION_2 = Path(__file__).parent / "state_version_2"
"""Outputs for a library of four files with SETTINGS: finished, and stopped after two files."""


@pytest.fixture(autouse=True)
def stored_outputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(STATE_VERSION_2, ".", dirs_exist_ok=True)
    make_library(Path("photos"), 4)


@pytest.mark.parametrize(("stage", "processed_count"), [("finished", 1), ("stopped", 2)])
@pytest.mark.parametrize("format", ["jsonl", "csv", "table", "coco"])
def test_resume_completes_version_2_output_to_equal_a_new_run(stage, processed_count, format):
    output = Path(f"{stage}.{format}")
    results = list(cascade.detect_many("photos", output=output, format=format, resume=True, **SETTINGS))
    assert len(results) == processed_count
    list(cascade.detect_many("photos", output="expected", format=format, **SETTINGS))
    assert output.read_text() == Path("expected").read_text()


def test_every_version_2_setting_keeps_its_key_and_value():
    keywords = {"scaling": "image", "scale_factor": 1.3, "pixel_step": 2, "min_size": (20, 24), "max_size": "90%"}
    keywords |= {"min_neighbors": 2, "min_score": 1.5, "angles": (-30, 0), "annotate": "/annotated", "crop": "/crops"}
    keywords |= {"margin": 0.25, "size": 64, "every": 2, "region": (1, 2, 30, 40), "mask": np.eye(8)}
    keywords |= dict.fromkeys(("mirror", "align", "best", "xmp", "largest"), True)
    path = Path(".all_settings.jsonl.settings")
    stored = json.loads(path.read_text())["settings"]
    assert ResumeState.load(path).settings == stored
    assert serialize_settings(*split_keywords(keywords), "jsonl") | {"model": stored["model"]} == stored


def test_generated_image_digest_is_unchanged():
    assert _compute_digest("/photos/a.jpg", "-face1") == "3d5526fb3b1ba077"
