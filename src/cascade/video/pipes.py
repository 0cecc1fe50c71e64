"""Unseekable input."""

import io
from typing import IO


class Pipe:
    """An unseekable stream with `peek`, whose reads return as soon as any data is available."""

    def __init__(self, file: IO[bytes]) -> None:
        self._read = getattr(file, "read1", file.read)
        self._buffer = bytearray()
        self.recording: IO[bytes] | None = None
        """If set, receives a copy of the data that `read` returns."""

    def peek(self, size: int) -> bytes:
        """Return at least `size` bytes, or fewer at the end of the stream, without consuming them."""
        while len(self._buffer) < size and (chunk := self._read(2**16)):
            self._buffer += chunk
        return bytes(self._buffer)

    def read(self, size: int = -1) -> bytes:
        """Return up to `size` bytes, or all remaining bytes if `size` is negative."""
        if size < 0:
            return b"".join(iter(lambda: self.read(io.DEFAULT_BUFFER_SIZE * 128), b""))
        data = bytes(self._buffer[:size]) if self._buffer else self._read(size)
        del self._buffer[:size]
        if self.recording:
            self.recording.write(data)
        return data
