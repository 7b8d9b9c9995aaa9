#!/usr/bin/env python3
"""threadpoolctl limits the drop-in. Usage: check_threadpoolctl.py LIBRARY"""

import ctypes
import os
import sys
import tempfile

try:
    import threadpoolctl
except ImportError:
    print("skipped: threadpoolctl is not installed")
    sys.exit(77)

N = 1 << 20

with tempfile.NamedTemporaryFile("r") as log:
    os.environ.update(BLAS1_LOG="schedule", BLAS1_LOG_FILE=log.name, BLAS1_NUM_THREADS="4")
    dot = ctypes.CDLL(sys.argv[1]).cblas_ddot
    dot.restype = ctypes.c_double
    x = (ctypes.c_double * (4 * N))(3, 4)

    def schedule(n):
        assert dot(n, x, 1, x, 1) == 25
        return log.readline()

    assert [info["num_threads"] for info in threadpoolctl.threadpool_info()] == [4]
    for user_api in (None, "blas"):
        with threadpoolctl.threadpool_limits(1, user_api):
            assert "threads=1 reason=threadpoolctl" in schedule(N)
    assert len(os.listdir("/proc/self/task")) == 1
    # Each size is new, so a loss of time on one cannot have paused the threads of the next.
    with threadpoolctl.threadpool_limits(2):
        assert "threads=2" in schedule(N)
    assert "threads=4" in schedule(4 * N)
