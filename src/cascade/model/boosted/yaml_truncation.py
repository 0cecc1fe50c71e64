"""Truncation check for block YAML, which has no terminator: the last item is compared with the preceding ones."""

from typing import Any

from cascade.model.errors import ModelError


def check_yaml_truncation(document: object) -> None:
    """Raise ModelError if the final list (features, or stages in the old layout) appears truncated."""
    last_value, name = document, ""
    while isinstance(last_value, dict) and last_value:
        name, last_value = next(reversed(last_value.items()))
    if not (
        isinstance(last_value, list) and len(last_value) > 1 and all(isinstance(item, dict) for item in last_value)
    ):
        return
    *earlier, last = last_value
    if name == "stages" and "next" not in last and all("next" in stage for stage in earlier):
        raise ModelError("the file is truncated: its last stage lacks the `next` that all the others have")
    if name != "features" or "tilted" in last:
        return
    # Some writers always end a feature with `tilted`, others only if it is.
    if all("tilted" in feature for feature in earlier) and any(feature["tilted"] == "0" for feature in earlier):
        raise ModelError("the file is truncated: its last feature lacks the `tilted` that all the others have")
    if not _is_balanced(last) and all(map(_is_balanced, earlier)):
        raise ModelError("the file is truncated: its last feature lacks a rectangle; if not, end it with `tilted: 0`")


def _is_balanced(feature: dict[str, Any]) -> bool:
    """Return whether a Haar feature sums to zero on a constant image, as all trained features do."""
    try:
        terms = [float(width) * float(height) * float(weight) for _, _, width, height, weight in feature["rects"]]
    except LookupError, TypeError, ValueError:
        return False  # The layout's reader reports the malformed feature.
    return abs(sum(terms)) <= 1e-3 * sum(map(abs, terms))
