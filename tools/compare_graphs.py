#!/usr/bin/env python3
"""Times replays of captured calls beside cuBLAS's, on one stream and on several at once. Writes CSV."""

import argparse
import ctypes
import functools
from collections.abc import Callable
from typing import Any

import torch  # type: ignore[import-not-found]
from compare_arrays import BACKEND_AUTO, POINTER_MODE_DEVICE, Call, time_calls

# compare_arrays has put it on the path.
import transform  # isort: skip

CALLS_PER_GRAPH = 32
ROUTINES = {
    "sdot": "xyr",
    "sasum": "xr",
    "snrm2": "xr",
    "isamax": "xr",
    "saxpy": "axy",
    "sscal": "ax",
    "sswap": "xy",
}
# Gives a routine by name, bound to a handle on one stream.
Library = Callable[[str], Callable[..., int]]


def open_blas1(path: str, stream: ctypes.c_void_p) -> Library:
    blas1 = transform.Blas1(path, BACKEND_AUTO)
    blas1.check(blas1.library.blas1_set_stream(blas1.handle, stream))
    blas1.check(blas1.library.blas1_set_pointer_mode(blas1.handle, POINTER_MODE_DEVICE))
    return lambda name: functools.partial(blas1.library[f"blas1_{name}"], blas1.handle)


def open_cublas(path: str, stream: ctypes.c_void_p, workspace: Any) -> Library:
    cublas, handle = ctypes.CDLL(path), ctypes.c_void_p()
    assert cublas.cublasCreate_v2(ctypes.byref(handle)) == 0
    assert cublas.cublasSetStream_v2(handle, stream) == 0
    assert cublas.cublasSetPointerMode_v2(handle, POINTER_MODE_DEVICE) == 0
    # Without one, each captured call would allocate its own.
    memory = ctypes.c_void_p(workspace.data_ptr())
    assert cublas.cublasSetWorkspace_v2(handle, memory, ctypes.c_size_t(workspace.nbytes)) == 0
    return lambda name: functools.partial(cublas[f"cublas{name.capitalize()}_v2"], handle)


def capture(library: Library, stream: Any, name: str, vectors: Any, scalars: Any) -> Call:
    """Each call has vectors of its own. cuBLAS reads the low half of each 64-bit size."""

    def run() -> None:
        for x, y in vectors:
            arguments: list[Any] = [ctypes.c_int64(len(x))]
            for letter in ROUTINES[name]:
                operand = {"x": x, "y": y, "a": scalars[0], "r": scalars[2]}[letter]
                arguments.append(ctypes.c_void_p(operand.data_ptr()))
                arguments += [ctypes.c_int64(1)] * (letter in "xy")
            assert library(name)(*arguments) == 0

    def replay() -> None:
        with torch.cuda.stream(stream):
            graph.replay()

    run()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, stream=stream):
        run()
    return replay


def call_each(calls: list[Call]) -> None:
    for call in calls:
        call()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="the path of libblas1.so")
    parser.add_argument("--cublas", default="libcublas.so.13", help="(default: %(default)s)")
    options = parser.parse_args()
    streams = [torch.cuda.Stream() for _ in range(8)]
    workspaces = torch.empty(len(streams), 8 << 20, device="cuda")
    scalars = torch.full((len(streams), 4), -1.0, device="cuda")
    pointers = [ctypes.c_void_p(stream.cuda_stream) for stream in streams]
    sides = (
        [open_blas1(options.library, pointer) for pointer in pointers],
        [open_cublas(options.cublas, pointer, workspaces[i]) for i, pointer in enumerate(pointers)],
    )
    print("routine,n,streams,us,peer_us,speedup")
    for n in (1_201, 19_001, 300_001, 4_800_001):
        vectors = torch.rand(len(streams), CALLS_PER_GRAPH, 2, n + -n % 64, device="cuda")[..., :n]
        torch.cuda.synchronize()
        for name in ROUTINES:
            replays = [
                [capture(side[i], s, name, vectors[i], scalars[i]) for i, s in enumerate(streams)]
                for side in sides
            ]
            for count in (1, len(streams)):
                calls: list[Call] = [functools.partial(call_each, r[:count]) for r in replays]
                ours, peer = time_calls(calls, torch.cuda.synchronize)
                scale = 1e6 / (count * CALLS_PER_GRAPH)
                print(f"{name},{n},{count},{ours * scale:.2f},{peer * scale:.2f},{peer / ours:.2f}")


if __name__ == "__main__":
    main()
