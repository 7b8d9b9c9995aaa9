#!/usr/bin/env python3
"""Times libblas1 beside NumPy on the host, or beside PyTorch on a GPU, on the same arrays. Writes CSV."""

import argparse
import ctypes
import functools
import math
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "examples"))
import transform  # noqa: E402

Call = Callable[[], object]
# A name, the bytes moved, our call, and the peer's ways to do the same.
Case = tuple[str, int, Call, list[Call]]
BACKEND_AUTO, POINTER_MODE_DEVICE = 0, 1


def layouts(
    make: Callable[..., Any], permute: Callable[..., Any], n: int
) -> Iterator[tuple[str, Any]]:
    """Views of about n elements, with lengths that are not powers of two where the layout allows."""
    side, image = math.isqrt(n) - 3, math.isqrt(n // 512) + 1
    yield "contiguous", make(n - 1)
    yield "sliced", make(side, side + 7)[:, 1 : side + 1]
    yield "stepped", make(side, 2 * side)[:, ::2]
    yield "transposed", permute(make(side, side), (1, 0))
    yield "transposed-2^k", permute(make(side + 3, side + 3), (1, 0))
    yield "nchw-to-nhwc", permute(make(8, 64, image, image), (0, 2, 3, 1))
    yield "nhwc-to-nchw-3", permute(make(8, 4 * image, 5 * image, 3), (0, 3, 1, 2))
    yield "short-rows", make(n // 3, 4)[:, :3]


def bind_transform(
    blas1: transform.Blas1, op: str, x: transform.Tensor, z: transform.Tensor, s: Any
) -> Call:
    scalar = ctypes.create_string_buffer(s.tobytes(), 8)
    call = functools.partial(
        blas1.library.blas1_scalar_transform, blas1.handle, blas1.op_number(op),
        ctypes.byref(x), scalar, transform.TYPES[s.dtype.name], None, ctypes.byref(z),
    )  # fmt: skip
    blas1.check(call())
    return call


def numpy_cases(blas1: transform.Blas1, n: int) -> Iterator[Case]:
    random = np.random.default_rng(1)
    for name in ("float32", "float64", "int32", "uint8"):

        def make(*shape: int, name: str = name) -> Any:
            return random.uniform(0, 100, shape).astype(name)

        for layout, x in layouts(make, np.transpose, n):
            for op, function in (("add", np.add), ("max", np.maximum), ("greater", np.greater)):
                s = x.dtype.type(3)
                z = np.empty(x.shape, bool if op == "greater" else x.dtype)
                ours = bind_transform(blas1, op, transform.describe(x), transform.describe(z), s)
                np.testing.assert_array_equal(z, function(x, s))
                yield (
                    f"{op} {name} {layout}",
                    x.nbytes + z.nbytes,
                    ours,
                    [functools.partial(function, x, s, out=z)],
                )


def torch_transform_cases(blas1: transform.Blas1, torch: Any, n: int) -> Iterator[Case]:
    for name in ("float32", "float64", "float16", "int32", "uint8"):

        def make(*shape: int, name: str = name) -> Any:
            return (100 * torch.rand(shape, device="cuda")).to(getattr(torch, name))

        for layout, x in layouts(make, torch.permute, n):
            z = torch.empty(x.shape, device="cuda", dtype=x.dtype)
            x_tensor, z_tensor = (
                transform.make_tensor(t.data_ptr(), name, t.shape, t.stride()) for t in (x, z)
            )
            ours = bind_transform(blas1, "add", x_tensor, z_tensor, np.dtype(name).type(3))
            assert torch.equal(z, x + 3)
            yield (
                f"add {name} {layout}",
                2 * z.nbytes,
                ours,
                [functools.partial(torch.add, x, 3, out=z)],
            )


def torch_batch_cases(blas1: transform.Blas1, torch: Any, elements: int) -> Iterator[Case]:
    """Reductions of the rows of a matrix. PyTorch's bmm is cuBLAS's batched gemm or gemv."""
    size, address = ctypes.c_int64, ctypes.c_void_p
    blas1.check(blas1.library.blas1_set_pointer_mode(blas1.handle, POINTER_MODE_DEVICE))
    for n in (3, 8, 17, 32, 65, 100, 1001, 10_000, 1_000_001):
        count = elements // n
        x, y = (torch.rand(count, n, device="cuda") - 0.5 for _ in range(2))
        peers: dict[str, list[Call]] = {
            "sasum": [functools.partial(torch.linalg.vector_norm, x, 1, 1)],
            "snrm2": [functools.partial(torch.linalg.vector_norm, x, 2, 1)],
            "isamax": [functools.partial(lambda x: x.abs().argmax(1), x)],
            "sdot": [
                functools.partial(torch.bmm, x[:, None, :], y[:, :, None]),
                functools.partial(torch.linalg.vecdot, x, y),
            ],
        }
        for name, calls in peers.items():
            wanted: Any = calls[0]()
            result = torch.empty_like(wanted)
            vectors = [x, y] if name == "sdot" else [x]
            arguments = [
                value for v in vectors for value in (address(v.data_ptr()), size(1), size(n))
            ]
            routine = getattr(blas1.library, f"blas1_{name}_strided_batched")
            ours = functools.partial(
                routine, blas1.handle, size(n), *arguments, size(count), address(result.data_ptr())
            )
            blas1.check(ours())
            assert (
                torch.equal(result, wanted + 1)
                if name == "isamax"
                else torch.allclose(result, wanted, 1e-4, 1e-5 * n**0.5)
            )
            yield f"{name} of length {n}", len(vectors) * x.nbytes + result.nbytes, ours, calls


def time_calls(calls: list[Call], wait: Call) -> list[float]:
    """The median of five samples of each, taken in turn."""

    def sample(call: Call, repeats: int) -> float:
        start = time.perf_counter()
        for _ in range(repeats):
            call()
        wait()
        return (time.perf_counter() - start) / repeats

    repeats = [int(3e-3 / min(sample(call, 1), sample(call, 1))) + 1 for call in calls]
    rounds = [
        [sample(call, count) for call, count in zip(calls, repeats, strict=True)] for _ in range(5)
    ]
    return [statistics.median(samples) for samples in zip(*rounds, strict=True)]


def report(cases: Iterator[Case], wait: Call) -> None:
    for name, moved, ours, peers in cases:
        seconds, *others = time_calls([ours, *peers], wait)
        print(
            f"{name},{moved / seconds / 1e9:.1f},{moved / min(others) / 1e9:.1f},{min(others) / seconds:.2f}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="the path of libblas1.so")
    parser.add_argument("peer", type=str.lower, choices=["numpy", "torch"])
    parser.add_argument("--log2-elements", type=int, choices=range(10, 31), metavar="10..30",
                        help="the size of each array (default: 22 for NumPy, 28 for PyTorch)")  # fmt: skip
    options = parser.parse_args()
    print("case,gb_per_s,peer_gb_per_s,speedup")
    if options.peer == "numpy":
        blas1 = transform.Blas1(options.library)
        blas1.check(blas1.library.blas1_set_num_threads(blas1.handle, 1))
        report(numpy_cases(blas1, 1 << (options.log2_elements or 22)), lambda: None)
        return

    import torch  # type: ignore[import-not-found]

    # The handle works on PyTorch's memory, in a stream of PyTorch's.
    stream = torch.cuda.Stream()
    torch.cuda.set_stream(stream)
    blas1 = transform.Blas1(options.library, BACKEND_AUTO)
    blas1.check(blas1.library.blas1_set_stream(blas1.handle, ctypes.c_void_p(stream.cuda_stream)))
    n = 1 << (options.log2_elements or 28)
    report(torch_transform_cases(blas1, torch, n), stream.synchronize)
    report(torch_batch_cases(blas1, torch, n), stream.synchronize)


if __name__ == "__main__":
    main()
