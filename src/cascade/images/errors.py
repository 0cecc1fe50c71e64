import struct

METADATA_ERRORS = (SyntaxError, ValueError, TypeError, OSError, struct.error)
"""The exceptions with which Pillow reports corrupt metadata."""


class ImageError(OSError, ValueError):
    """An image is empty, corrupt, too large or in an unknown format. `reason` is the message without the path."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason or message
