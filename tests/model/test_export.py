import subprocess
import sys

from cascade.model import SHIPPED_DIRECTORY


def run_export(directory):
    return subprocess.run([sys.executable, "-m", "cascade", "models", "--export", directory], capture_output=True)


def test_export_writes_debian_layout_and_restores_missing_files(tmp_path):
    directory = tmp_path / "share" / "opencv"
    assert run_export(directory).returncode == 0
    (directory / "lbpcascades" / "lbpcascade_frontalface.xml").unlink()
    assert run_export(directory).returncode == 0
    files = list(directory.rglob("*.xml"))
    assert len(files) == 23 and {file.parent.name for file in files} == {"haarcascades", "lbpcascades"}
    for file in files:
        assert file.parent == directory / f"{file.name.split('_')[0]}s"
        assert file.read_bytes() == (SHIPPED_DIRECTORY / file.name).read_bytes()


def test_export_writes_nothing_if_a_target_has_other_content(tmp_path):
    existing_path = tmp_path / "lbpcascades" / "lbpcascade_frontalface.xml"
    existing_path.parent.mkdir()
    existing_path.write_text("retrained")
    result = run_export(tmp_path)
    assert result.returncode == 2 and existing_path.name.encode() in result.stderr
    assert existing_path.read_text() == "retrained" and set(tmp_path.rglob("*")) == {
        existing_path.parent,
        existing_path,
    }
