"""Model validation, which lets the kernel use indices and rectangles without bounds checks."""

import graphlib
import operator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cascade.limits import MAX_STAGES, MAX_TREE_NODES, MAX_WINDOW_SIDE
from cascade.model.boosted.arrays import CascadeArrays
from cascade.model.errors import ModelError

# Haar normalises by the window less a one-pixel border, and LBP needs 3×3 cells.
MIN_WINDOW_SIDE = 3
MAX_OBJECT_NAME_LENGTH = 200


def convert_fields(model: CascadeArrays) -> dict[str, Any]:
    """Return the window and immutable copies of the arrays, checked against their declared types and shapes."""
    if model.feature_type not in ("haar", "lbp"):
        raise ModelError(f"feature_type must be 'haar' or 'lbp', got {model.feature_type!r}")
    if model.stored_object_name is not None and not 1 <= len(model.stored_object_name) <= MAX_OBJECT_NAME_LENGTH:
        raise ModelError(
            f"object_name must have 1 to {MAX_OBJECT_NAME_LENGTH} characters, got {len(model.stored_object_name)}"
        )
    stages, nodes, features = np.size(model.stage_thresholds), np.size(model.node_features), np.size(model.tilted)
    trees = max(np.size(model.tree_starts) - 1, 0)
    declared: dict[str, tuple[type, tuple[int, ...]]] = {
        "stage_thresholds": (np.float32, (stages,)),
        "stage_starts": (np.int32, (stages + 1,)),
        "tree_starts": (np.int32, (trees + 1,)),
        "children": (np.int32, (nodes, 2)),
        "node_features": (np.int32, (nodes,)),
        "node_thresholds": (np.float32, (nodes,)),
        "node_tables": (np.uint32, (nodes, 8)),
        "leaves": (np.float32, (nodes + trees,)),
        "rects": (np.int32, (features, 3, 4)),
        "weights": (np.float32, (features, 3)),
        "tilted": (np.bool_, (features,)),
    }
    with np.errstate(over="ignore", invalid="ignore"):
        arrays = {
            name: _convert_array(name, getattr(model, name), *specification) for name, specification in declared.items()
        }
    return {"window": check_window(*model.window), **arrays}


def check_window(width: int, height: int) -> tuple[int, int]:
    """Return (width, height) as Python integers; raise ModelError if a side is outside the limits."""
    width, height = operator.index(width), operator.index(height)
    if min(width, height) < MIN_WINDOW_SIDE or max(width, height) > MAX_WINDOW_SIDE:
        raise ModelError(f"the window is {width}x{height}; each side must be {MIN_WINDOW_SIDE} to {MAX_WINDOW_SIDE}")
    return width, height


def check_structure(model: CascadeArrays) -> None:
    """Check that stages partition the trees, trees partition the nodes, and every index is in range."""
    stages = len(model.stage_thresholds)
    if not 1 <= stages <= MAX_STAGES:
        raise ModelError(f"a cascade must have 1 to {MAX_STAGES} stages, but this one has {stages}")
    stage_sizes = _compute_run_lengths("stage_starts", model.stage_starts, len(model.tree_starts) - 1)
    tree_sizes = _compute_run_lengths("tree_starts", model.tree_starts, len(model.children))
    if not stage_sizes.all():
        raise ModelError(f"stage {stage_sizes.argmin()} has no trees")
    if (tree := _find_first((tree_sizes < 1) | (tree_sizes > MAX_TREE_NODES))) is not None:
        raise ModelError(
            f"{_describe_tree(model, tree)} has {tree_sizes[tree]} nodes; a tree has 1 to {MAX_TREE_NODES}"
        )

    features = len(model.rects)
    if (node := _find_first((model.node_features < 0) | (model.node_features >= features))) is not None:
        raise ModelError(
            f"{_describe_tree(model, _find_tree_index(model, node))} uses feature {model.node_features[node]}, "
            f"but the cascade has {features} features"
        )
    sizes = np.repeat(tree_sizes, 2 * tree_sizes)
    children = model.children.ravel()
    if (branch := _find_first((children >= sizes) | (children < -sizes))) is not None:
        child, size = int(children[branch]), sizes[branch]
        raise ModelError(
            f"{_describe_tree(model, _find_tree_index(model, branch // 2))} points to "
            f"{'node' if child > 0 else 'leaf'} {abs(child)}, but has {size} nodes and {size + 1} leaves"
        )


def check_features(model: CascadeArrays) -> None:
    """Check that every corner that a feature reads from an integral image is inside the window."""
    width, height = model.window
    x, y, w, h = np.ascontiguousarray(model.rects.transpose(2, 0, 1), np.int64)
    if model.feature_type == "lbp":
        if model.tilted.any() or model.rects[:, 1:].any():
            raise ModelError("an LBP feature must have a single, upright rectangle")
        left, right, bottom = x, x + 3 * w, y + 3 * h
    else:
        tilted = model.tilted[:, None]
        left, right, bottom = x - h * tilted, x + w, y + h + w * tilted
    outside = (left < 0) | (y < 0) | (x >= width) | (y >= height) | (right > width) | (bottom > height)
    if (index := _find_first(outside | (w < 0) | (h < 0))) is not None:
        feature, rect = divmod(index, 3)
        kind = "3x3 grid of cells" if model.feature_type == "lbp" else "rectangle"
        raise ModelError(
            f"feature {feature} has a {'tilted ' if model.tilted[feature] else ''}{kind} "
            f"{tuple(model.rects[feature, rect].tolist())} that does not lie in the {width}x{height} window"
        )
    if (index := _find_first(~np.isfinite(model.weights))) is not None:
        raise ModelError(f"feature {index // 3} has the weight {model.weights.flat[index]}, which is not finite")


def sort_nodes(model: CascadeArrays) -> dict[str, NDArray[Any]]:
    """Return the node arrays in topological order, or an empty dict if they already are in that order."""
    starts = model.tree_starts
    tree_of_node = np.repeat(np.arange(len(starts) - 1), starts[1:] - starts[:-1])
    order = np.arange(len(model.children))
    backward = (model.children > 0) & (model.children <= (order - starts[tree_of_node])[:, None])
    if not backward.any():
        return {}
    children = model.children.copy()
    for tree in np.unique(tree_of_node[backward.any(axis=1)]):
        nodes = slice(starts[tree], starts[tree + 1])
        try:
            tree_order = _sort_parents_first(children[nodes].tolist())
        except graphlib.CycleError:
            raise ModelError(
                f"{_describe_tree(model, int(tree))} has nodes that point to each other in a loop"
            ) from None
        order[nodes] = order[nodes][tree_order]
        branches = children[nodes]
        branches[branches > 0] = np.argsort(tree_order)[branches[branches > 0]]
    node_arrays = {name: getattr(model, name) for name in ("node_features", "node_thresholds", "node_tables")}
    return {name: _make_immutable(array[order]) for name, array in {**node_arrays, "children": children}.items()}


def _sort_parents_first(children: list[list[int]]) -> list[int]:
    sorter = graphlib.TopologicalSorter({node: [0] for node in range(1, len(children))})
    for node, pair in enumerate(children):
        for child in pair:
            if child > 0:
                sorter.add(child, node)
    return list(sorter.static_order())


def _convert_array(name: str, values: Any, dtype: type, shape: tuple[int, ...]) -> NDArray[Any]:
    array = np.asarray(values)
    if array.shape != shape:
        raise ModelError(f"expected {name} of shape {shape}, got {array.shape}")
    converted: NDArray[Any] = array.astype(dtype, copy=False)
    if converted is not array and dtype is not np.float32 and (index := _find_first(converted != array)) is not None:
        raise ModelError(f"{name} holds {array.flat[index]}, which is not representable as {converted.dtype}")
    return _make_immutable(converted)


def _make_immutable(array: NDArray[Any]) -> NDArray[Any]:
    # An array over bytes cannot be made writable again, unlike one whose flag was cleared.
    return np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape)


def _compute_run_lengths(name: str, starts: NDArray[np.int32], total: int) -> NDArray[np.int32]:
    if starts[0] != 0 or starts[-1] != total or (starts[1:] < starts[:-1]).any():
        raise ModelError(f"{name} must rise from 0 to {total}")
    return starts[1:] - starts[:-1]


def _find_first(mask: NDArray[np.bool_]) -> int | None:
    return int(mask.argmax()) if mask.any() else None


def _find_tree_index(model: CascadeArrays, node: int) -> int:
    return int(np.searchsorted(model.tree_starts, node, "right")) - 1


def _describe_tree(model: CascadeArrays, tree: int) -> str:
    stage = np.searchsorted(model.stage_starts, tree, "right") - 1
    return f"stage {stage}, tree {tree - model.stage_starts[stage]}"
