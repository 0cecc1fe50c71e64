"""Selects the kernels' build: the fastest that the CPU supports, or the one that CASCADE_BACKEND names."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from cascade.kernel._cpu import has_dot_products, list_instruction_sets

__all__ = ["backend", "import_multiview_kernel", "kernel", "list_available_backends", "use_backend"]

_MODULES = {
    "avx512": "cascade._core_avx512",
    "avx2": "cascade._core_avx2",
    "neon": "cascade._core_neon",
    "portable": "cascade._core",
}
_DOT_PRODUCT_BUILDS = {"avx512": "vnni", "neon": "dotprod"}


@cache
def list_available_backends() -> tuple[str, ...]:
    """The back ends that this CPU can run, best first."""
    return (*list_instruction_sets(), "portable")


def _validate_backend(name: str) -> str:
    if name not in list_available_backends():
        raise ValueError(
            f"CASCADE_BACKEND is {name!r}, but this CPU can run only {', '.join(list_available_backends())}"
        )
    return name


_current_backend = _validate_backend(
    os.environ.get("CASCADE_BACKEND", "").strip().lower() or list_available_backends()[0]
)

# The compiled module in use. All builds have the portable one's interface, so mypy checks calls against that.
if TYPE_CHECKING:
    import cascade._core as kernel
else:
    kernel = import_module(_MODULES[_current_backend])


def backend() -> str:
    """The instruction set in use: "avx512", "avx2", "neon" or "portable"."""
    return _current_backend


def import_multiview_kernel(name: str) -> Any:
    """Import and return the multi-view kernel of back end `name`."""
    build = _DOT_PRODUCT_BUILDS.get(name, name) if has_dot_products() else name
    return import_module("cascade.kernel.multiview._multiview" + ("" if name == "portable" else f"_{build}"))


@contextmanager
def use_backend(name: str) -> Iterator[None]:
    """Switch the whole process to back end `name` inside a `with` block, to test or time it."""
    previous = _current_backend
    _switch_backend(_validate_backend(name))
    try:
        yield
    finally:
        _switch_backend(previous)


def _switch_backend(name: str) -> None:
    global _current_backend, kernel
    _current_backend, kernel = name, import_module(_MODULES[name])
