"""Reads and writes the `.npz` files of multi-view models. docs/models.md specifies the format."""

import io
import math
import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascade.limits import MAX_MODEL_BYTES
from cascade.model.errors import ModelError
from cascade.model.multiview.model import VIEWS, Layer, MultiviewModel, Network, Proposer, Stage, make_default_stages
from cascade.model.multiview.validation import (
    MAX_LAYERS,
    MAX_NETWORKS,
    MAX_STAGES,
    check_array_type,
    check_condition,
    check_range,
)

type Arrays = dict[str, NDArray[Any]]

_VERSION_1_DTYPES = {
    "object_name": "u1",
    "header": "<i4",
    "features": "<i4",
    "tables": "u1",
    "networks": "<i4",
    "layers": "<i4",
    "weights": "i1",
    "biases": "<i4",
    "shifts": "<i4",
}
_DTYPES = {1: _VERSION_1_DTYPES, 2: _VERSION_1_DTYPES | {"stages": "<i4", "parameters": "<f8"}}
"""The arrays of each version, in checksum order. They are few and flat, because opening each one takes time."""
_NONE = -(2**31)
"""Encodes None in an int32 array."""


def is_archive(content: bytes) -> bool:
    """Return whether `content` starts with the signature of a ZIP archive."""
    return content.startswith(b"PK")


def compute_digest(model: MultiviewModel) -> str:
    """Return the hexadecimal SHA-256 of the arrays that `model` is stored as."""
    import hashlib

    return hashlib.sha256(_join_arrays(_encode_model(model, _choose_version(model)))).hexdigest()


def write_multiview(model: MultiviewModel) -> bytes:
    """Return the content of the `.npz` file of `model`, in the lowest format version that can hold it."""
    version = _choose_version(model)
    arrays, archive = _encode_model(model, version), io.BytesIO()
    checksum = zlib.crc32(_join_arrays(arrays))
    np.savez_compressed(archive, allow_pickle=False, version=version, checksum=checksum, **arrays)
    return archive.getvalue()


def read_multiview(content: bytes, name: str) -> MultiviewModel:
    """Return the model, named `name`, whose `.npz` file has `content`.

    Raises:
        ModelError: The file is corrupt, too large, of an unsupported version, or holds an invalid model.
    """
    try:
        return _decode_model(*_read_arrays(content), name)
    except ModelError:
        raise
    except Exception as error:  # zipfile, zlib and NumPy report corruption with almost every exception class.
        raise ModelError(f"is corrupt, or is not a multi-view model ({type(error).__name__}: {error})") from None


def _join_arrays(arrays: Arrays) -> bytes:
    return b"".join(len(array).to_bytes(8, "little") + array.tobytes() for array in arrays.values())


def _read_arrays(content: bytes) -> tuple[Arrays, int]:
    import zipfile  # Deferred, so that loading an XML model does not import it.

    def read_array(name: str) -> NDArray[Any]:
        # A member may understate its size. Unlike np.load, a sized read of a stored or deflated member is bounded.
        entry = archive.getinfo(f"{name}.npy")
        is_supported = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        check_condition(is_supported, f"{name} uses the unsupported ZIP compression method {entry.compress_type}")
        with archive.open(entry) as member:
            return np.lib.format.read_array(io.BytesIO(member.read(entry.file_size)), allow_pickle=False)

    if len(content) > MAX_MODEL_BYTES:
        raise ModelError(f"the model is larger than the limit of {MAX_MODEL_BYTES >> 20} MiB")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MAX_MODEL_BYTES:
            raise ModelError(f"unpacks to more than the limit of {MAX_MODEL_BYTES >> 20} MiB")
        if "version.npy" not in archive.namelist():
            raise ModelError("is a ZIP archive, but not a multi-view model; if it holds a model, unpack it")
        if (version := int(read_array("version"))) not in _DTYPES:
            raise ModelError(f"has format version {version}, and this release reads 1 to {max(_DTYPES)}")
        arrays = {name: read_array(name) for name in _DTYPES[version]}
        for name, array in arrays.items():
            check_array_type(name, array, _DTYPES[version][name], 1)
        is_intact = int(read_array("checksum")) == zlib.crc32(_join_arrays(arrays))
        check_condition(is_intact, "the checksum does not match the arrays")
        return arrays, version


def _choose_version(model: MultiviewModel) -> int:
    thresholds = [stage.threshold for stage in model.stages[:2] if stage.threshold is not None]
    fits_version_1 = (
        len(thresholds) == len(model.networks)
        and model.stages == make_default_stages(model.networks, thresholds)
        and not model.uses_colour
        and model.proposer.accurate_threshold is None
        and (model.accurate_scale, model.calibration) == (MultiviewModel.accurate_scale, MultiviewModel.calibration)
        and model.size_penalty == MultiviewModel.size_penalty
    )
    return 1 if fits_version_1 else 2


def _encode_optionals(*values: int | None) -> list[int]:
    return [_NONE if value is None else value for value in values]


def _decode_optionals(*values: int) -> list[int | None]:
    return [None if value == _NONE else value for value in values]


def _encode_stage(stage: Stage) -> list[int]:
    thresholds = _encode_optionals(stage.threshold, stage.accurate_threshold, stage.skip_above)
    weights = stage.logit_weight, stage.box_weight
    return [stage.network_index, stage.mirrored, *thresholds, *weights, stage.overlap_percent]


def _decode_stage(row: list[int]) -> Stage:
    network_index, mirrored, *thresholds, logit_weight, box_weight, overlap_percent = row
    threshold, accurate_threshold, skip_above = _decode_optionals(*thresholds)
    return Stage(
        network_index,
        threshold,
        accurate_threshold,
        bool(mirrored),
        skip_above,
        logit_weight,
        box_weight,
        overlap_percent,
    )


def _encode_model(model: MultiviewModel, version: int) -> Arrays:
    proposer, layers = model.proposer, [layer for network in model.networks for layer in network.layers]
    values: dict[str, Any] = {
        "object_name": list(model.object_name.encode()),
        "header": [
            *(*model.window, *model.sizes, model.has_landmarks, model.operating_logit, model.flipped),
            *(*proposer.frame, proposer.threshold, proposer.threshold_decrement, *proposer.biases),
            *(_encode_optionals(proposer.accurate_threshold) if version > 1 else ()),
        ],
        "features": proposer.features,
        "tables": proposer.tables,
        "networks": [
            (
                *(network.patch_size, *network.span),
                network.colour if version > 1 else model.stages[index].threshold,
                *(network.symmetric, len(network.layers)),
            )
            for index, network in enumerate(model.networks)
        ],
        "layers": [(*layer.weights.shape, layer.stride) for layer in layers],
        "weights": np.concatenate([[], *(layer.weights.ravel() for layer in layers)]),
        "biases": np.concatenate([[], *(layer.biases for layer in layers)]),
        "shifts": np.concatenate([[], *(layer.shifts for layer in layers)]),
        "stages": [_encode_stage(stage) for stage in model.stages],
        "parameters": [model.accurate_scale, *model.calibration, *model.size_penalty],
    }
    return {name: np.asarray(values[name], dtype).ravel() for name, dtype in _DTYPES[version].items()}


def _decode_model(arrays: Arrays, version: int, name: str) -> MultiviewModel:
    header, length = arrays["header"], 14 if version == 1 else 15
    check_condition(len(header) == length, f"header must have {length} values, got {len(header)}")
    width, height, min_width, max_width, has_landmarks, operating_logit, flipped = header[:7].tolist()
    frame_width, frame_height, threshold, decrement, *biases = header[7:14].tolist()
    features, tables = arrays["features"].reshape(-1, 4), arrays["tables"].reshape(-1, VIEWS, 16)
    proposer = Proposer((frame_width, frame_height), features, tables, tuple(biases), threshold, decrement)
    networks = _decode_networks(arrays, version)
    parameters: dict[str, Any] = {}
    if version == 1:
        check_range("the number of networks", len(networks), 0, 2)
        stages = make_default_stages(networks, arrays["networks"][3::6].tolist())
    else:
        check_range("the number of stages", len(arrays["stages"]) // 8, 0, MAX_STAGES)
        stages = tuple(map(_decode_stage, arrays["stages"].reshape(-1, 8).tolist()))
        proposer = proposer._replace(accurate_threshold=_decode_optionals(int(header[14]))[0])
        accurate_scale, slope, intercept, side, penalty = arrays["parameters"].tolist()
        parameters = {
            "accurate_scale": accurate_scale,
            "calibration": (slope, intercept),
            "size_penalty": (side, penalty),
        }
    return MultiviewModel(
        name=name,
        object_name=arrays["object_name"].tobytes().decode(),
        window=(width, height),
        sizes=(min_width, max_width),
        proposer=proposer,
        networks=networks,
        stages=stages,
        has_landmarks=bool(has_landmarks),
        operating_logit=operating_logit,
        flipped=bool(flipped),
        **parameters,
    )


def _decode_layers(arrays: Arrays) -> list[Layer]:
    rows = arrays["layers"].reshape(-1, 5)
    check_range("the number of layers", len(rows), 0, MAX_NETWORKS * MAX_LAYERS)
    layers, weight_end, channel_end = [], 0, 0
    for *shape, stride in rows.tolist():
        weights = arrays["weights"][weight_end : (weight_end := weight_end + math.prod(shape))].reshape(shape)
        channels = slice(channel_end, channel_end := channel_end + shape[0])
        layers.append(Layer(weights, arrays["biases"][channels], arrays["shifts"][channels], stride))
    return layers


def _decode_networks(arrays: Arrays, version: int) -> tuple[Network, ...]:
    rows, layers, networks = arrays["networks"].reshape(-1, 6), _decode_layers(arrays), []
    check_range("the number of networks", len(rows), 0, MAX_NETWORKS)
    for patch_size, span_x, span_y, colour_or_threshold, symmetric, layer_count in rows.tolist():
        colour = version > 1 and bool(colour_or_threshold)
        networks.append(Network(patch_size, (span_x, span_y), tuple(layers[:layer_count]), bool(symmetric), colour))
        del layers[:layer_count]
    return tuple(networks)
