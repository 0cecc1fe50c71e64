import gc
import os
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from model_samples import LBP, replace_in_sample

from cascade.model import ModelError, load_model


@pytest.fixture
def model_path(tmp_path):
    (tmp_path / "m.xml").write_text(LBP)
    return tmp_path / "m.xml"


def test_load_model_returns_cached_object_for_unchanged_file(model_path):
    assert load_model(model_path) is load_model(str(model_path))


@pytest.mark.parametrize("padding", [200_000, 5_000_000])
def test_load_model_detects_edit_with_same_size_and_mtime(model_path, padding):
    model_path.write_bytes(replace_in_sample(LBP, "<stages>", " " * padding + "<stages>"))
    before, status = load_model(model_path), model_path.stat()
    model_path.write_bytes(model_path.read_bytes().replace(b"0.375", b"0.625"))
    os.utime(model_path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert (before.leaves[3], load_model(model_path).leaves[3]) == (0.375, 0.625)


@pytest.mark.parametrize("content", [LBP[:-30], LBP + "more", ""], ids=["shortened", "lengthened", "emptied"])
def test_load_model_raises_after_cached_file_is_corrupted(model_path, content):
    load_model(model_path)
    model_path.write_text(content)
    with pytest.raises(ModelError):
        load_model(model_path)


def test_load_model_raises_file_not_found_after_cached_file_is_deleted(model_path):
    load_model(model_path)
    model_path.unlink()
    with pytest.raises(FileNotFoundError):
        load_model(model_path)


def test_concurrent_loads_return_correct_models_and_evict_old_entries(model_path):
    def load_variant(number):
        other = model_path.with_name(f"{number}.xml")
        other.write_bytes(replace_in_sample(LBP, "0.375", str(number)))
        return load_model(other).leaves[3]

    first = weakref.ref(load_model(model_path))
    assert first() is not None
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(load_variant, range(64))) == list(range(64))
    gc.collect()
    assert first() is None
