"""The .npz file of a multi-view model, and the loaded model."""

import io
import pickle
import random
import struct
import tracemalloc
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from multiview_files import mutate_arrays, read_arrays, update_checksum, write_arrays
from plain_multiview import make_colour_model, make_random_model
from portrait_pixels import GREY, RGB

from cascade import Detector, ModelError, load_model, opencv
from cascade.model import SHIPPED_DIRECTORY

SHIPPED = SHIPPED_DIRECTORY / "face_multiview.npz"
MODEL = replace(make_random_model(0, networks=1), name="cascade")  # The name of a model loaded from bytes.
CONTENT = MODEL.to_bytes()
ARRAYS = read_arrays(CONTENT)


def list_model_arrays(model):
    layers = [layer for network in model.networks for layer in network.layers]
    return [model.proposer.features, model.proposer.tables, *(array for layer in layers for array in layer[:3])]


def test_saved_model_loads_equal_and_is_named_after_file(tmp_path):
    model = replace(make_random_model(1), name="Dog", object_name="żubr", operating_logit=-77, flipped=True)
    model.save(path := tmp_path / "Dog.NPZ")
    loaded = load_model(path)
    assert (loaded.name, loaded.object_name, loaded.operating_logit, loaded.flipped) == ("Dog", "żubr", -77, True)
    assert loaded == model and Detector(loaded).scan(GREY).boxes.tolist() == Detector(model).scan(GREY).boxes.tolist()


def test_version2_file_preserves_stages_presets_and_calibration():
    model = make_colour_model(0)
    loaded, arrays = load_model(model.to_bytes()), read_arrays(model.to_bytes())
    assert arrays["version"] == 2 and arrays["checksum"] == update_checksum(arrays)["checksum"]
    assert (loaded.stages, loaded.accurate_scale, loaded.calibration) == (model.stages, 0.7, (0.9, -1))
    assert loaded.proposer.accurate_threshold == model.proposer.accurate_threshold
    assert [network.colour for network in loaded.networks] == [True, True, True, False]
    np.testing.assert_equal(list_model_arrays(loaded), list_model_arrays(model))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"network_index": 1}, "network_index must be a number from 0 to 0, got 1"),
        ({"threshold": 0.5}, "thresholds must be an integer"),
        ({"box_weight": 257}, "box_weight must be an integer from 0 to 256, got 257"),
        ({"overlap_percent": -1}, "overlap_percent must be an integer from 0 to 100, got -1"),
    ],
)
def test_constructor_rejects_invalid_stage(changes, message):
    with pytest.raises(ModelError, match=message):
        replace(MODEL, stages=(MODEL.stages[0]._replace(**changes),))


def test_shipped_file_has_plain_arrays_and_valid_checksum():
    arrays = read_arrays(SHIPPED.read_bytes())  # NumPy refuses pickles.
    assert arrays["version"] in (1, 2) and arrays["checksum"] == update_checksum(arrays)["checksum"]
    assert Detector().models == (load_model(SHIPPED),)


def test_operating_logit_is_stored_in_file():
    model = load_model(SHIPPED)
    strict = load_model(replace(model, operating_logit=model.operating_logit + 50 * 256).to_bytes())
    assert Detector(model).detect(GREY) and not Detector(strict).detect(GREY)


def test_truncated_file_raises_model_error():
    for length in [*range(40), *range(40, len(CONTENT), 97), *range(len(CONTENT) - 30, len(CONTENT))]:
        with pytest.raises(ModelError):
            load_model(CONTENT[:length])


def test_changed_byte_raises_model_error_or_loads_equal_model():
    rng, rejected_count = random.Random(0), 0
    for _ in range(200):
        content = bytearray(CONTENT)
        content[rng.randrange(len(content))] ^= rng.randrange(1, 256)
        try:
            assert load_model(content) == MODEL  # The byte was in ZIP metadata, such as a date.
        except ModelError:
            rejected_count += 1
    assert rejected_count > 150


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 3}, "format version 3, and this release reads 1 to 2"),
        ({"weights": ARRAYS["weights"][::-1]}, "checksum does not match"),
        ({"weights": ARRAYS["weights"].astype(float)}, "weights must be 1-dimensional int8, got float64"),
        ({"tables": np.array([print], object)}, "allow_pickle"),
    ],
)
def test_edited_file_error_names_cause(changes, message):
    with pytest.raises(ModelError, match=message):
        load_model(write_arrays(ARRAYS | changes))


def test_other_archive_error_says_not_a_model():
    with pytest.raises(ModelError, match="is a ZIP archive, but not a multi-view model"):
        load_model(write_arrays({"pixels": GREY}))


@pytest.mark.parametrize("original", [MODEL, make_colour_model(0)], ids=["version 1", "version 2"])
def test_mutated_values_with_valid_checksum_raise_model_error_or_scan_within_bounds(original):
    arrays = read_arrays(original.to_bytes())
    rng, scanned = random.Random(0), 0
    for _ in range(150):
        try:
            model = load_model(write_arrays(update_checksum(mutate_arrays(arrays, rng))))
        except ModelError:
            continue
        boxes = Detector(model, min_size=model.window[0], scale_factor=2).scan(RGB[:70, :60]).boxes
        assert (boxes >= (0, 0, 1, 1)).all() and (boxes[:, :2] + boxes[:, 2:] <= (60, 70)).all()
        scanned += len(boxes) > 0
    assert 30 < scanned < 120


def make_zero_archive(compression):
    with zipfile.ZipFile(file := io.BytesIO(), "w", compression, compresslevel=1) as archive:
        archive.writestr("version.npy", bytes(33 * 2**20))
    return bytearray(file.getvalue())


def test_oversized_file_raises_model_error():
    for compression in zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED:
        with pytest.raises(ModelError, match="the limit of 32 MiB"):
            load_model(make_zero_archive(compression))


@pytest.mark.parametrize("compression", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_member_with_understated_size_is_not_decompressed(compression):
    content = make_zero_archive(compression)
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, 100)
    tracemalloc.start()
    try:
        with pytest.raises(ModelError):
            load_model(content)
        assert tracemalloc.get_traced_memory()[1] < 2**22
    finally:
        tracemalloc.stop()


def test_constructor_copies_arrays():
    features = MODEL.proposer.features.copy()
    model = replace(MODEL, proposer=MODEL.proposer._replace(features=features))
    features += 10**6
    assert model == MODEL


def test_loaded_and_unpickled_arrays_are_read_only():
    loaded = load_model(CONTENT)
    for array in list_model_arrays(loaded) + list_model_arrays(pickle.loads(pickle.dumps(loaded))):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 1


def test_constructor_rejects_wrong_dtype():
    with pytest.raises(ModelError, match="tables must be 3-dimensional uint8, got int64"):
        replace(MODEL, proposer=MODEL.proposer._replace(tables=MODEL.proposer.tables.astype(int)))


def test_cascade_classifier_error_names_multiview_file():
    for load in opencv.CascadeClassifier, opencv.CascadeClassifier().load:
        with pytest.raises(ValueError, match=r"face_multiview\.npz is a multi-view model.*use cascade\.Detector"):
            load(str(SHIPPED))
