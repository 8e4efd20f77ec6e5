"""Settings for a process that is ours alone. The library leaves its host's as they are."""

import os
import sys

_M_ARENA_MAX = -8  # from glibc's malloc.h


def use_one_blas_thread() -> None:
    # Our matrices are small: BLAS threads cost start-up time and memory, and fight our own. It
    # reads these when numpy is first imported.
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(variable, "1")


def share_one_heap() -> None:
    """glibc gives each thread a heap that stays as large as its largest page made it."""
    if sys.platform == "linux":
        import ctypes

        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):  # musl has none
            mallopt(_M_ARENA_MAX, 1)
