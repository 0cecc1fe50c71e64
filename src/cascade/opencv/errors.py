"""Errors that `except cv2.error` catches, without depending on cv2."""

from functools import cache
from typing import Any


class error(ValueError):
    """The exception of this package. Where cv2 is installed, each instance is also a cv2.error."""

    def __reduce__(self) -> tuple[Any, ...]:
        return make_opencv_error, self.args


def make_opencv_error(message: str) -> error:
    """Return an `error` with the `msg` and `err` attributes that handlers of cv2.error read."""
    exception = _get_error_type()(message)
    vars(exception).update(msg=message, err=message)
    return exception


@cache
def _get_error_type() -> type[error]:
    try:
        import cv2
    except ImportError:
        return error
    return type("error", (error, cv2.error), {"__module__": "cascade.opencv"})
