"""Model names, for both model families."""

_MIRRORED_SUFFIX = "_mirrored"


def mirror_name(name: str) -> str:
    """Return the name of a model's mirror image: append "_mirrored" to `name`, or remove it if it is present."""
    return name.removesuffix(_MIRRORED_SUFFIX) if name.endswith(_MIRRORED_SUFFIX) else name + _MIRRORED_SUFFIX
