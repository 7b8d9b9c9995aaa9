#!/usr/bin/env python3
"""Works on a framework's memory, in its streams and graphs. Usage: check_framework.py LIBRARY torch|cupy"""

import ctypes
import importlib
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples"))
try:
    import transform

    framework = importlib.import_module(sys.argv[2])
    has_gpu = framework.cuda.is_available()
except ImportError as error:
    print(f"skipped: {error}")
    sys.exit(77)
if not has_gpu:
    print(f"skipped: {sys.argv[2]} finds no GPU")
    sys.exit(77)

N = (1 << 24) + 3
BACKEND_AUTO, HOST_MODE, DEVICE_MODE = 0, 0, 1


class Torch:
    def __init__(self):
        self.stream = framework.cuda.Stream()
        framework.cuda.set_stream(self.stream)
        self.stream_pointer = self.stream.cuda_stream

    def full(self, n, value):
        return framework.full((n,), value, dtype=framework.float64, device="cuda")

    def pointer(self, array):
        return ctypes.c_void_p(array.data_ptr())

    def capture(self, work):
        graph = framework.cuda.CUDAGraph()
        with framework.cuda.graph(graph, stream=self.stream):
            work()
        return graph.replay


class CuPy:
    def __init__(self):
        self.stream = framework.cuda.Stream(non_blocking=True).use()
        self.stream_pointer = self.stream.ptr

    def full(self, n, value):
        return framework.full(n, value, dtype=framework.float64)

    def pointer(self, array):
        return ctypes.c_void_p(array.data.ptr)

    def capture(self, work):
        self.stream.begin_capture()
        work()
        return self.stream.end_capture().launch


side = Torch() if sys.argv[2] == "torch" else CuPy()
x, y = side.full(N + 1, 1.0)[1:], side.full(N, 0.0)
alpha, dot = side.full(1, 2.0), side.full(1, 0.0)
blas1 = transform.Blas1(sys.argv[1], BACKEND_AUTO)


def call(name, *arguments):
    blas1.check(getattr(blas1.library, "blas1_" + name)(blas1.handle, *arguments))


def step():
    """Each kernel needs the one before it, and nothing waits on the host."""
    global x
    n, one, at = ctypes.c_int64(N), ctypes.c_int64(1), side.pointer
    x += 1
    call("daxpy", n, at(alpha), at(x), one, at(y), one)
    x *= -1
    call("ddot", n, at(x), one, at(y), one, at(dot))
    x *= -1


def expect_steps(count):
    y_value = sum(2 * (1 + i) for i in range(1, count + 1))
    assert float(dot[0]) == -(1 + count) * y_value * N, f"dot after {count} steps"
    assert float(y.min()) == float(y.max()) == y_value, f"y after {count} steps"


call("set_stream", ctypes.c_void_p(side.stream_pointer))
call("set_pointer_mode", DEVICE_MODE)
for _ in range(20):
    step()
expect_steps(20)

replay = side.capture(step)
for _ in range(10):
    replay()
    step()
expect_steps(40)

total = ctypes.c_double()
call("set_pointer_mode", HOST_MODE)
x += 1
call("dasum", ctypes.c_int64(N), side.pointer(x), ctypes.c_int64(1), ctypes.byref(total))
assert total.value == 42 * N
print(f"{sys.argv[2]}'s memory, stream and graph all work")
