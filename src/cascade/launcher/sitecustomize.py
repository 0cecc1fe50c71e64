"""Every Python under `cascade run` imports this as it starts, since this directory is on PYTHONPATH.

That may be an old Python, or one without this package. Nothing is imported that Python has not loaded already.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any


def _find_module_spec(name: str, excluded_finder: object = None) -> ModuleSpec | None:
    finders = (finder for finder in sys.meta_path if finder is not excluded_finder and hasattr(finder, "find_spec"))
    return next(filter(None, (finder.find_spec(name, None) for finder in finders)), None)


def _install_drop_in(package: ModuleSpec) -> None:
    from importlib import import_module, util

    replace_yunet = os.environ.get("CASCADE_REPLACE_YUNET") == "1"
    found = util.find_spec("cascade")
    if found and found.origin == package.origin:
        import_module("cascade.opencv").install(replace_yunet=replace_yunet)
        return
    # The program has a cascade.py of its own, or is one. Its module is restored after this package has loaded.
    program_module = sys.modules.get("cascade")
    sys.modules["cascade"] = util.module_from_spec(package)
    import_module("cascade.opencv").install(replace_yunet=replace_yunet)
    del sys.modules["cascade"]
    if program_module:
        sys.modules["cascade"] = program_module


class _Finder:
    """Finds cv2 where the other finders do, and gives it a loader that installs the drop-in."""

    def __init__(self, package: ModuleSpec) -> None:
        self.package = package
        self.loading = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        # While it loads, the package cv2 imports a compiled module of the same name.
        spec = _find_module_spec(name, excluded_finder=self) if name == "cv2" and not self.loading else None
        if spec and spec.loader:
            spec.loader = _Loader(spec, self)  # type: ignore[assignment]
        return spec


class _Loader:
    def __init__(self, spec: ModuleSpec, finder: _Finder) -> None:
        self._spec = spec
        self._loader: Any = spec.loader
        self._finder = finder

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        module.__loader__ = self._spec.loader = self._loader
        self._finder.loading = True
        try:
            self._loader.exec_module(module)
        finally:
            self._finder.loading = False
        _install_drop_in(self._finder.package)


def _register_import_hook() -> None:
    sys.path[:] = [directory for directory in sys.path if directory != os.path.dirname(__file__)]
    # Found now, before the program's directory is on the path.
    package = _find_module_spec("cascade")
    if package and package.origin and os.path.isdir(os.path.join(os.path.dirname(package.origin), "launcher")):
        if "cv2" in sys.modules:
            _install_drop_in(package)
        sys.meta_path.insert(0, _Finder(package))
    # Import the sitecustomize that this one shadows. If there is none, `site` expects the error.
    del sys.modules[__name__]
    __import__(__name__)


if __name__ == "sitecustomize":
    _register_import_hook()
