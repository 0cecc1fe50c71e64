"""Loading a model from a shipped name, a path, bytes or an open file."""

import errno
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import IO, Any

from cascade.model import catalog
from cascade.model.boosted.containers import convert_to_element, parse_document, read_model_bytes
from cascade.model.boosted.layouts import is_old_layout, read_cascade, read_new_layout
from cascade.model.boosted.model import Model
from cascade.model.errors import ModelError
from cascade.model.multiview.model import MultiviewModel
from cascade.model.multiview.serialization import is_archive, read_multiview

# Not a `type` statement, since isinstance() rejects those aliases.
AnyModel = Model | MultiviewModel
type ModelSource = AnyModel | str | os.PathLike[str] | bytes | bytearray | memoryview | IO[bytes]

_DEFAULT_NAME = "cascade"


def load_model(source: ModelSource, *, object_name: str | None = None) -> AnyModel:
    """Load a boosted cascade or a multi-view model.

    Args:
        source: A shipped model's name, a path, a file's content, an open binary file, or a model, which is returned.
        object_name: The name of the detected object, such as "face", in place of the stored or inferred one.

    Returns:
        An immutable `Model` or `MultiviewModel`. An unchanged file returns the same cached object.

    Raises:
        ModelError: The content is not a valid model.
        OSError: The file cannot be read.
        TypeError: `source` has another type, or is a file opened in text mode.
    """
    if object_name is not None:
        model = load_model(source)
        if isinstance(model, Model):
            return replace(model, stored_object_name=object_name)
        return replace(model, object_name=object_name)
    if isinstance(source, AnyModel):
        return source
    if isinstance(source, str):
        return _load_name_or_path(source)
    if isinstance(source, os.PathLike):
        return load_file(source)
    if isinstance(source, bytes | bytearray | memoryview):
        return _parse_model(bytes(source), "the given bytes", _DEFAULT_NAME)
    if hasattr(source, "read"):
        path = getattr(source, "name", None)
        label, name = (path, _get_model_name(path)) if isinstance(path, str) else ("the given file", _DEFAULT_NAME)
        return _parse_model(read_model_bytes(source), label, name)
    raise TypeError(f"expected a model's name, a path, bytes, a binary file or a Model, got {source!r:.80}")


def load_file(path: str | bytes | os.PathLike[str]) -> AnyModel:
    """Load the model at `path`. Unlike in `load_model`, a string or bytes argument is always a path."""
    label = os.fsdecode(path)
    with open(label, "rb", buffering=0) as file:
        return _parse_file_cached(_ModelFile(label, read_model_bytes(file)))


def has_old_layout(path: str | bytes | os.PathLike[str]) -> bool:
    """Return whether the file at `path` has the layout `opencv-haar-classifier`."""
    label = os.fsdecode(path)
    with open(label, "rb") as file, _prefix_errors(label):
        return is_old_layout(parse_document(read_model_bytes(file))[0])


def load_model_from_mapping(cascade: Mapping[str, Any], name: str = _DEFAULT_NAME) -> Model:
    """Build a model from a new-layout cascade's entries, given as nested dicts, lists, numbers and strings."""
    return Model(name, **read_new_layout(convert_to_element(cascade)))


def _load_name_or_path(source: str) -> AnyModel:
    try:
        return load_file(catalog.find_shipped_path(source) or source)
    except FileNotFoundError:
        message = f"No such file or shipped model ({catalog.suggest_model_name(source)})"
        raise FileNotFoundError(errno.ENOENT, message, source) from None


@dataclass(frozen=True)
class _ModelFile:
    path: str
    # Compared, so that every modification invalidates the cache, but not hashed, which is many times slower.
    content: bytes = field(hash=False)


@lru_cache(maxsize=32)
def _parse_file_cached(file: _ModelFile) -> AnyModel:
    """Parse `file`, with a cache for programs that reload their model for every image."""
    return _parse_model(file.content, file.path, _get_model_name(file.path))


def _parse_model(content: bytes, label: str, name: str) -> AnyModel:
    with _prefix_errors(label):
        if is_archive(content):
            return read_multiview(content, name)
        element, comment = parse_document(content)
        fields = read_cascade(element)
        del element  # The parsed document is many times larger than the Model, so it is freed first.
        return Model(name, **fields, header_comment=comment)


@contextmanager
def _prefix_errors(label: str) -> Iterator[None]:
    """Prefix the message of any ModelError with `label`."""
    try:
        yield
    except ModelError as error:
        raise type(error)(f"{label}: {error}") from None


def _get_model_name(path: str) -> str:
    return os.path.splitext(os.path.basename(path).removesuffix(".gz"))[0]
