import numpy as np
import pytest
from model_samples import OLD, scan_with_opencv
from typer.testing import CliRunner

from cascade.cli import app
from cascade.model import has_old_layout, load_model


def run_command(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


@pytest.fixture
def old_path(tmp_path):
    (tmp_path / "old.xml").write_text(OLD)
    return tmp_path / "old.xml"


def test_models_lists_shipped_models():
    rows = [line.split() for line in run_command("models").splitlines()]
    assert ["haarcascade_frontalface_alt2", "haar", "20x20", "20", "1047", "2094", "2094", "0"] in rows


def test_models_describes_cascade_file(old_path):
    assert run_command("models", old_path).split()[-7:] == ["haar", "12x10", "2", "2", "3", "3", "1"]


def test_convert_writes_new_layout(old_path):
    new_path = old_path.with_name("new.xml")
    run_command("convert", old_path, new_path)
    assert not has_old_layout(new_path)
    np.testing.assert_array_equal(scan_with_opencv(new_path), scan_with_opencv(old_path))


@pytest.mark.parametrize(("source", "target"), [("old", "kept"), ("old", "old"), ("missing", "kept"), ("kept", "new")])
def test_failed_convert_modifies_no_file(old_path, source, target):
    directory = old_path.parent
    (directory / "kept.xml").write_text("original")
    with pytest.raises((OSError, ValueError)):
        run_command("convert", directory / f"{source}.xml", directory / f"{target}.xml")
    assert {path.name: path.read_text() for path in directory.iterdir()} == {"old.xml": OLD, "kept.xml": "original"}


def test_models_describes_multiview_model():
    model = load_model("face_multiview")
    row = [
        "face_multiview",
        "multiview",
        "{}x{}".format(*model.window),
        str(1 + len(model.networks)),
        "0",
        "0",
        str(len(model.proposer.tables)),
    ]
    assert run_command("models", "face_multiview").split()[-8:-1] == row


def test_convert_copies_multiview_model_and_rejects_xml_target(tmp_path):
    run_command("convert", "face_multiview", tmp_path / "copy.npz")
    assert load_model(tmp_path / "copy.npz").digest == load_model("face_multiview").digest
    with pytest.raises(ValueError, match=r"new\.xml: a multi-view model can only be saved as \.npz"):
        run_command("convert", "face_multiview", tmp_path / "new.xml")
    with pytest.raises(FileExistsError):
        run_command("convert", "face_multiview", tmp_path / "copy.npz")
    assert [path.name for path in tmp_path.iterdir()] == ["copy.npz"]
