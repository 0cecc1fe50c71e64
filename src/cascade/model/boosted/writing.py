"""Serializing a Model in the new layout, in any of OpenCV's container formats."""

import gzip
import os
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import quote

import numpy as np

from cascade.base.atomic import write_file_atomically
from cascade.model.boosted import comments
from cascade.model.boosted.arrays import CascadeArrays
from cascade.model.boosted.numerals import format_real

# The document is made of dicts, lists, tuples of numerals, numerals and words. It is formatted here because OpenCV
# reads only its own dialects of YAML and JSON, which the libraries for those do not write.


def save_cascade(model: CascadeArrays, path: str | os.PathLike[str], overwrite: bool) -> None:
    """Write `model` in the container format that the suffix of `path` selects."""
    name = Path(path).name.lower()
    cascade, comment = _build_document(model), model.header_comment
    match Path(name.removesuffix(".gz")).suffix:
        case ".json":
            lines = [_format_json({"cascade": cascade, **comments.format_json_comment(comment)})]
        case ".yml" | ".yaml":
            lines = ["%YAML:1.0", "---", *comments.format_yaml_comment(comment), *_format_yaml("cascade:", cascade)]
        case _:
            lines = [
                '<?xml version="1.0"?>',
                *comments.format_xml_comment(comment),
                "<opencv_storage>",
                *_format_xml("cascade", cascade),
                "</opencv_storage>",
            ]
    data = "\n".join([*lines, ""]).encode()
    write_file_atomically(path, gzip.compress(data, 6, mtime=0) if name.endswith(".gz") else data, overwrite)


def _build_document(model: CascadeArrays) -> dict[str, Any]:
    trees = _build_trees(model)
    stages = [
        {
            "maxWeakCount": str(end - start),
            "stageThreshold": format_real(threshold),
            "weakClassifiers": trees[start:end],
        }
        for threshold, (start, end) in zip(
            model.stage_thresholds.tolist(), pairwise(model.stage_starts.tolist()), strict=True
        )
    ]
    # Percent-encoded, since each of OpenCV's parsers has its own escape syntax. OpenCV ignores the entry.
    object_name = model.stored_object_name
    return {
        **({"objectName": f'"{quote(object_name, safe="")}"'} if object_name else {}),
        "stageType": "BOOST",
        "featureType": model.feature_type.upper(),
        "height": str(model.window[1]),
        "width": str(model.window[0]),
        "stageParams": {"maxWeakCount": str(np.diff(model.stage_starts).max())},
        "featureParams": {"maxCatCount": "256" if model.feature_type == "lbp" else "0"},
        "stageNum": str(len(stages)),
        "stages": stages,
        "features": _build_features(model),
    }


def _build_trees(model: CascadeArrays) -> list[dict[str, Any]]:
    children, leaves = model.children, model.leaves
    if len(leaves) == 2 * len(children):
        # In a file of stumps, OpenCV takes the first leaf for the left one whatever the children say.
        leaves = np.take_along_axis(leaves.reshape(-1, 2), -children, axis=1).ravel()
        children = np.broadcast_to(np.array([0, -1], np.int32), children.shape)
    indices = np.column_stack([children, model.node_features])
    if model.feature_type == "lbp":
        nodes = [list(map(str, node)) for node in np.hstack([indices, model.node_tables.view(np.int32)]).tolist()]
    else:
        thresholds = map(format_real, model.node_thresholds.tolist())
        nodes = [[*map(str, node), threshold] for node, threshold in zip(indices.tolist(), thresholds, strict=True)]
    leaf_numerals = tuple(map(format_real, leaves.tolist()))
    return [
        {
            "internalNodes": tuple(numeral for node in nodes[start:end] for numeral in node),
            "leafValues": leaf_numerals[start + tree : end + tree + 1],
        }
        for tree, (start, end) in enumerate(pairwise(model.tree_starts.tolist()))
    ]


def _build_features(model: CascadeArrays) -> list[dict[str, Any]]:
    if model.feature_type == "lbp":
        return [{"rect": tuple(map(str, cell))} for cell in model.rects[:, 0].tolist()]
    features = []
    for rects, weights, tilted in zip(model.rects.tolist(), model.weights.tolist(), model.tilted, strict=True):
        count = max((index + 1 for index in range(3) if weights[index] or any(rects[index])), default=1)
        rows = [(*map(str, rects[index]), format_real(weights[index])) for index in range(count)]
        features.append({"rects": rows, "tilted": str(int(tilted))})
    return features


def _format_xml(tag: str, value: Any, indent: str = "") -> Iterator[str]:
    if isinstance(value, str | tuple):
        yield f"{indent}<{tag}>{value if isinstance(value, str) else ' '.join(value)}</{tag}>"
        return
    yield f"{indent}<{tag}>" if indent else f'<{tag} type_id="opencv-cascade-classifier">'
    for key, inner in value.items() if isinstance(value, dict) else (("_", item) for item in value):
        yield from _format_xml(key, inner, indent + " ")
    yield f"{indent}</{tag}>"


def _format_yaml(label: str, value: Any, indent: str = "") -> Iterator[str]:
    if isinstance(value, str | tuple):
        yield f"{indent}{label} {value if isinstance(value, str) else _format_json(value)}"
        return
    yield f"{indent}{label}"
    for key, inner in value.items() if isinstance(value, dict) else (("", item) for item in value):
        yield from _format_yaml(f"{key}:" if key else "-", inner, indent + "  ")


def _format_json(value: Any, indent: str = "") -> str:
    if isinstance(value, str):
        return f'"{value}"' if value.isalpha() else value
    if isinstance(value, tuple):
        return f"[ {', '.join(value)} ]"
    inner = indent + " "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _format_json(item, inner) for item in value) + f"\n{indent}]"
    return (
        "{\n"
        + ",\n".join(f'{inner}"{key}": {_format_json(item, inner)}' for key, item in value.items())
        + f"\n{indent}}}"
    )
