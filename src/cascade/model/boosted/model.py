"""A cascade as flat, read-only arrays."""

import os
import zlib
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from cascade.model import catalog
from cascade.model.boosted import mirroring, validation, writing
from cascade.model.boosted.arrays import CascadeArrays


@dataclass(frozen=True, eq=False, repr=False)
class Model(CascadeArrays):
    """A Haar or LBP cascade.

    The constructor copies and validates every field and raises ModelError, so the kernel needs no checks.
    Models with the same name, object and content are equal, so a copy uses its original's cache entries.
    """

    has_landmarks: ClassVar[bool] = False

    def __post_init__(self) -> None:
        # Each step relies on those before it.
        vars(self).update(validation.convert_fields(self))
        validation.check_structure(self)
        validation.check_features(self)
        vars(self).update(validation.sort_nodes(self))

    def __reduce__(self) -> tuple[Any, ...]:
        # Through the constructor, since arrays come out of a pickle writable.
        return Model, tuple(getattr(self, field.name) for field in fields(self))

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Model)
            and (self.name, self.object_name, self.digest) == (other.name, other.object_name, other.digest)
        )

    def __hash__(self) -> int:
        return hash((self.name, self.stage_thresholds.tobytes()))

    def __repr__(self) -> str:
        width, height = self.window
        return f"<Model {self.name!r}: {self.feature_type}, {width}x{height}, {len(self.stage_thresholds)} stages>"

    @cached_property
    def digest(self) -> str:
        """The SHA-256 of the feature type, the window and the arrays, in hexadecimal."""
        import hashlib  # Deferred: the import takes as long as a detection.

        arrays = [value for field in fields(self) if isinstance(value := getattr(self, field.name), np.ndarray)]
        content = hashlib.sha256(f"{self.feature_type} {self.window} {[len(array) for array in arrays]}".encode())
        for array in arrays:
            content.update(array.tobytes())
        return content.hexdigest()

    @cached_property
    def checksum(self) -> int:
        """The CRC-32 of the leaf values, which identifies a shipped cascade even if it is renamed or mirrored."""
        return zlib.crc32(self.leaves.astype("<f4").tobytes())

    @property
    def stage_limits(self) -> NDArray[np.float32]:
        """(S,): a stage rejects the windows whose sum is below its limit."""
        return self.stage_thresholds - np.float32(1e-5)

    @property
    def object_name(self) -> str:
        """The detected object, such as "face" or "eye"; the model's name if it is neither stored nor known."""
        return self.stored_object_name or catalog.get_object_name(self.name, self.checksum)

    def mirrored(self) -> Model:
        """Return the model that detects the left-right mirror images of this model's objects."""
        return self._mirror_image

    @cached_property
    def _mirror_image(self) -> Model:
        return replace(self, **mirroring.mirror_fields(self))

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = True) -> None:
        """Atomically write a file that OpenCV loads with the same results.

        Args:
            path: The format is XML unless the name ends in .yml, .yaml or .json; a further .gz compresses it.
            overwrite: Whether to replace an existing file.

        Raises:
            FileExistsError: `path` exists and `overwrite` is false.
        """
        writing.save_cascade(self, path, overwrite)
