"""Arrays that touch a page which cannot be read."""

import ctypes
import mmap

import numpy as np


def make_guarded_copies(array):
    """Yield two copies of `array`: one directly after a guard page, and one directly before one."""
    page = mmap.PAGESIZE
    inner = -(-array.nbytes // page) * page
    for start in page, page + inner - array.nbytes:
        memory = np.frombuffer(mmap.mmap(-1, inner + 2 * page), np.uint8)
        for guard in memory[:page], memory[-page:]:
            assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(guard.ctypes.data), ctypes.c_size_t(page), 0) == 0
        copy = memory[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
        copy[...] = array
        yield copy
