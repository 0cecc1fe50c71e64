"""Cascade files that version 0.1 wrote must keep loading with the same content."""

from pathlib import Path

import pytest
from model_samples import HAAR, LBP, assert_same_cascade

from cascade.model import load_model


@pytest.mark.parametrize(
    ("file_name", "source"), [("haar.xml", HAAR), ("haar.json", HAAR), ("lbp.yml", LBP)], ids=["xml", "json", "yml"]
)
def test_stored_file_loads_and_is_rewritten_identically(tmp_path, file_name, source):
    path = Path(__file__).with_name("fixtures") / file_name
    model = load_model(path)
    assert_same_cascade(model, load_model(source.encode()))
    model.save(tmp_path / file_name)
    assert (tmp_path / file_name).read_text() == path.read_text()
