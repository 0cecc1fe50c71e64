import os
import subprocess
import sys

import pytest

from cascade.base.atomic import acquire_file_lock, replace_file_atomically, write_file_atomically


def test_replacement_is_private_until_it_gets_mode_and_attributes_of_original(tmp_path):
    (path := tmp_path / "file").write_bytes(b"old")
    path.chmod(0o640)
    os.utime(path, (0, 0))
    has_attributes = hasattr(os, "setxattr")
    try:
        if has_attributes:
            os.setxattr(path, "user.tag", b"red")
    except OSError:
        has_attributes = False
    with replace_file_atomically(path) as temporary_path:
        temporary_path.write_bytes(b"new")
        assert temporary_path.stat().st_mode & 0o777 == 0o600
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o640)
    assert path.stat().st_mtime > 0
    assert not has_attributes or os.getxattr(path, "user.tag") == b"red"


def test_write_error_names_target_instead_of_temporary_file(tmp_path):
    with pytest.raises(FileNotFoundError, match="missing/file"):
        write_file_atomically(tmp_path / "missing" / "file", b"")


def test_lock_excludes_other_process_and_is_deleted_on_release(tmp_path):
    program = (
        "import pathlib, sys; from cascade.base.atomic import acquire_file_lock\n"
        "with acquire_file_lock(pathlib.Path(sys.argv[1]), 'busy'): pass"
    )
    command = [sys.executable, "-c", program, tmp_path / "lock"]
    with acquire_file_lock(tmp_path / "lock", "busy"):
        assert "OSError: busy" in subprocess.run(command, capture_output=True, text=True).stderr
    assert list(tmp_path.iterdir()) == []
    subprocess.run(command, check=True)


def test_default_thread_count_respects_python_cpu_count():
    program = "from cascade.base.threads import get_default_thread_count; print(get_default_thread_count())"
    assert (
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHON_CPU_COUNT": "1"}) == b"1\n"
    )
