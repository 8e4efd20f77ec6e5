"""Settings for a process that is ours alone. The library leaves its host's as they are."""

import os
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_SPARE_BYTES = 16_000_000  # freed memory that is kept for the next page
_OWN_MAPPING_BYTES = 4_000_000  # a larger block goes back to the system as soon as it is freed


def use_one_blas_thread() -> None:
    # Our matrices are small: BLAS threads cost start-up time and memory, and fight our own. It
    # reads these when numpy is first imported.
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")


def share_one_heap() -> None:
    """glibc gives each thread a heap that stays as large as its largest page made it.

    Its thresholds for returning memory, too, follow the largest page unless they are fixed.
    """
    if sys.platform == "linux":
        import ctypes

        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):  # musl has none
            mallopt(_M_ARENA_MAX, 1)
            mallopt(_M_TRIM_THRESHOLD, _SPARE_BYTES)
            mallopt(_M_MMAP_THRESHOLD, _OWN_MAPPING_BYTES)
