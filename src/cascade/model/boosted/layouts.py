"""Readers for OpenCV's two cascade layouts. Each returns the keyword arguments of Model."""

from typing import Any, Literal
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from cascade.limits import MAX_STAGES
from cascade.model.boosted.selection import Element, Selection
from cascade.model.boosted.validation import check_window
from cascade.model.errors import ModelError, NotACascadeError

_FEATURE_TYPES: dict[str, Literal["haar", "lbp"]] = {"HAAR": "haar", "LBP": "lbp"}


def is_old_layout(cascade: Element) -> bool:
    """Return whether `cascade` has the layout `opencv-haar-classifier`, by its entries; type_id is arbitrary."""
    return _has_entry(cascade, "size") and _has_entry(cascade, "stages") and not _has_entry(cascade, "featureType")


def read_cascade(cascade: Element) -> dict[str, Any]:
    """Return the Model fields of `cascade`, in either layout."""
    return _read_old_layout(cascade) if is_old_layout(cascade) else read_new_layout(cascade)


def read_new_layout(cascade: Element) -> dict[str, Any]:
    """Return the Model fields of `cascade`, in the layout `opencv-cascade-classifier`."""
    feature_type = _read_feature_type(cascade)
    root = Selection(cascade)
    categories = _convert_to_integers(
        root.select_entry("featureParams").select_optional_entry("maxCatCount").parse_scalars()
    ).sum()
    if categories != (expected := 256 if feature_type == "lbp" else 0):
        raise ModelError(f"maxCatCount is {categories}, but {feature_type.upper()} features need {expected}")
    window = check_window(
        *(_convert_to_integers(root.select_entry(side).parse_scalars())[0] for side in ("width", "height"))
    )
    stages = _select_stages(root)
    tree_lists = stages.select_entry("weakClassifiers")
    features = root.select_entry("features").select_items()
    return {
        "feature_type": feature_type,
        "stored_object_name": unquote(_get_entry_text(cascade, "objectName")) or None,
        "window": window,
        "stage_thresholds": _convert_to_float32(stages.select_entry("stageThreshold").parse_scalars()),
        "stage_starts": _compute_offsets(tree_lists.count_items()),
        **_read_new_trees(tree_lists.select_items(), feature_type),
        **(_read_lbp_features(features) if feature_type == "lbp" else _read_haar_features(features)),
    }


def _read_feature_type(cascade: Element) -> Literal["haar", "lbp"]:
    for entry in ("stageType", "featureType", "featureParams", "stages", "features"):
        if not _has_entry(cascade, entry):
            raise NotACascadeError(f"not a cascade: it has no {entry}")
    stage_type, feature_type = (_get_entry_text(cascade, entry) for entry in ("stageType", "featureType"))
    if stage_type != "BOOST":
        raise NotACascadeError(f"stageType is {stage_type[:40]!r}, but must be BOOST")
    if feature_type == "HOG":
        raise ModelError("HOG cascades are not supported (OpenCV dropped them in 3.0); use a Haar or LBP one")
    if feature_type not in _FEATURE_TYPES:
        raise NotACascadeError(f"featureType is {feature_type[:40]!r}, but must be HAAR or LBP")
    return _FEATURE_TYPES[feature_type]


def _read_new_trees(trees: Selection, feature_type: str) -> dict[str, Any]:
    node_length = 11 if feature_type == "lbp" else 4
    node_lists, leaf_lists = trees.select_entry("internalNodes"), trees.select_entry("leafValues")
    numbers, counts = node_lists.parse_number_lists()
    sizes, remainders = np.divmod(counts, node_length)
    node_lists.check_condition(
        (remainders == 0) & (sizes > 0), counts, f"expected {node_length} numbers a node, found {{}} in all"
    )
    leaves, leaf_counts = leaf_lists.parse_number_lists()
    leaf_lists.check_condition(
        leaf_counts == sizes + 1, leaf_counts, "expected one leaf more than there are nodes, found {}"
    )

    nodes = numbers.reshape(-1, node_length)
    if len(nodes) == len(trees):
        nodes[:, :2] = 0, -1  # OpenCV does not look at the children in a file of stumps.
    thresholds, tables = np.zeros(len(nodes), np.float32), np.zeros((len(nodes), 8), np.uint32)
    if feature_type == "lbp":
        tables = _convert_to_integers(nodes[:, 3:]).astype(
            np.uint32
        )  # Signed and unsigned words wrap to the same bits.
    else:
        thresholds = _convert_to_float32(nodes[:, 3])
    indices = _convert_to_integers(nodes[:, :3])
    return {
        "tree_starts": _compute_offsets(sizes),
        "children": indices[:, :2],
        "node_features": indices[:, 2],
        "node_thresholds": thresholds,
        "node_tables": tables,
        "leaves": _convert_to_float32(leaves),
    }


def _read_old_layout(cascade: Element) -> dict[str, Any]:
    root = Selection(cascade)
    window = check_window(*_convert_to_integers(root.select_entry("size").parse_rows(2))[0])
    stages = _select_stages(root)
    tree_lists = stages.select_entry("trees")
    trees = tree_lists.select_items()
    nodes = trees.select_items()
    features = _read_haar_features(nodes.select_entry("feature"))
    negligible = np.abs(features["weights"][:, 2]) < 2.0**-23
    features["rects"][negligible, 2] = features["weights"][negligible, 2] = 0
    return {
        "feature_type": "haar",
        "window": window,
        "stage_thresholds": _convert_to_float32(stages.select_entry("stage_threshold").parse_scalars()),
        "stage_starts": _compute_offsets(tree_lists.count_items()),
        "node_features": np.arange(len(nodes), dtype=np.int32),
        "node_thresholds": _convert_to_float32(nodes.select_entry("threshold").parse_scalars()),
        "node_tables": np.zeros((len(nodes), 8), np.uint32),
        **_read_old_branches(trees, nodes),
        **features,
    }


def _read_old_branches(trees: Selection, nodes: Selection) -> dict[str, Any]:
    values, is_leaf = np.empty((len(nodes), 2)), np.zeros((len(nodes), 2), bool)
    for column, side in enumerate(("left", "right")):
        leaves, links = nodes.select_optional_entry(f"{side}_val"), nodes.select_optional_entry(f"{side}_node")
        with_leaf, with_link = leaves.find_parent_indices(nodes), links.find_parent_indices(nodes)
        counts = np.bincount(np.array(with_leaf + with_link, np.intp), minlength=len(nodes))
        nodes.check_condition(counts > 0, counts, f"{side}_val or {side}_node is missing")
        nodes.check_condition(counts < 2, counts, f"{side}_val or {side}_node is given twice")
        is_leaf[with_leaf, column], values[with_leaf, column] = True, leaves.parse_scalars()
        values[with_link, column] = link_indices = links.parse_scalars()
        links.check_condition(link_indices >= 1, link_indices, "expected a node after the root, found {:g}")

    sizes = trees.count_items()
    trees.check_condition(sizes > 0, sizes, "the tree has no nodes")
    tree_starts = _compute_offsets(sizes)
    leaves_before = _compute_offsets(is_leaf.ravel())
    leaf_starts = leaves_before[2 * tree_starts]
    leaf_counts = np.diff(leaf_starts)
    trees.check_condition(
        leaf_counts == sizes + 1, leaf_counts, "expected one leaf more than there are nodes, found {}"
    )
    leaf_numbers = leaves_before[:-1].reshape(-1, 2) - np.repeat(leaf_starts[:-1], sizes)[:, None]
    children = _convert_to_integers(np.where(is_leaf, -leaf_numbers, values))
    return {"tree_starts": tree_starts, "children": children, "leaves": _convert_to_float32(values[is_leaf])}


def _read_haar_features(features: Selection) -> dict[str, Any]:
    rect_lists = features.select_entry("rects")
    counts = rect_lists.count_items()
    rect_lists.check_condition((counts >= 1) & (counts <= 3), counts, "expected 1 to 3 rectangles, found {}")
    rects = np.zeros((len(features), 3, 5))
    rects[np.arange(3) < counts[:, None]] = rect_lists.select_items().parse_rows(5)
    flags = features.select_optional_entry("tilted")
    tilted = np.zeros(len(features), bool)
    if flags:
        tilted[flags.find_parent_indices(features)] = _convert_to_integers(flags.parse_scalars()) != 0
    return {
        "rects": _convert_to_integers(rects[..., :4]),
        "weights": _convert_to_float32(rects[..., 4]),
        "tilted": tilted,
    }


def _read_lbp_features(features: Selection) -> dict[str, Any]:
    rects = np.zeros((len(features), 3, 4), np.int64)
    rects[:, 0] = _convert_to_integers(features.select_entry("rect").parse_rows(4))
    return {"rects": rects, "weights": np.zeros((len(rects), 3), np.float32), "tilted": np.zeros(len(rects), bool)}


def _select_stages(root: Selection) -> Selection:
    stage_list = root.select_entry("stages")
    # Model checks this too, but only after every stage has been read.
    counts = stage_list.count_items()
    stage_list.check_condition(counts <= MAX_STAGES, counts, f"{{}} stages are more than the limit of {MAX_STAGES}")
    return stage_list.select_items()


def _has_entry(cascade: Element, entry: str) -> bool:
    return next(cascade.iterchildren(entry), None) is not None


def _get_entry_text(cascade: Element, entry: str) -> str:
    return cascade.findtext(entry, "").strip().strip('"')


def _compute_offsets(lengths: NDArray[Any]) -> NDArray[np.int32]:
    starts = np.zeros(len(lengths) + 1, np.int32)
    np.cumsum(lengths, out=starts[1:])
    return starts


def _convert_to_integers(values: NDArray[np.float64]) -> NDArray[np.int64]:
    """Round `values`, as OpenCV does with a real where it expects an integer."""
    fits = np.abs(values) < 2.0**32
    if not fits.all():
        raise ModelError(f"expected a 32-bit integer, found {values[~fits][0]:g}")
    return np.rint(values).astype(np.int64)


def _convert_to_float32(values: NDArray[np.float64]) -> NDArray[np.float32]:
    with np.errstate(over="ignore"):
        return values.astype(np.float32)
