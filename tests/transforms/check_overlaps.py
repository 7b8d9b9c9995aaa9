#!/usr/bin/env python3
"""Random views of one array: a transform is right if NumPy finds that they share nothing, and is
otherwise refused with nothing written. Usage: check_overlaps.py LIBRARY"""

import collections
import random
import sys

sys.dont_write_bytecode = True
from library import SEED, Library, np, tensor  # noqa: E402

BYTES = 4096
blas1 = Library()
memory = blas1.allocate(BYTES)
draw = random.Random(SEED)
before = np.random.default_rng(SEED).integers(0, 256, BYTES, np.uint8)
one = np.ones(1, np.int8)


def draw_view(shape):
    dtype = np.dtype(draw.choice(("int8", "int16", "int16", "int64")))
    strides = [draw.choice((1, -1)) * draw.randint(1, 14) for _ in shape]
    offset = BYTES // 2 + draw.randint(-6, 6) * dtype.itemsize
    return lambda array: np.ndarray(
        shape, dtype, array, offset, [s * dtype.itemsize for s in strides]
    )


def address_of(view):
    return view.ctypes.data - before.ctypes.data


def describe(view):
    strides = [stride // view.itemsize for stride in view.strides]
    return tensor(memory + address_of(view), view.dtype.name, view.shape, strides)


def has_repeats(view):
    return len(np.unique(np.tensordot(view.strides, np.indices(view.shape), 1))) < view.size


outcomes = collections.Counter()
for _ in range(1000):
    shape = [draw.randint(2, 4) for _ in range(draw.randint(1, 3))]
    x_of = draw_view(shape)
    z_of = x_of if draw.random() < 0.1 else draw_view(draw.sample(shape, len(shape)))
    x, z = x_of(before), z_of(before)
    is_x = (describe(x).data, x.dtype, x.shape, x.strides) == (
        describe(z).data,
        z.dtype,
        z.shape,
        z.strides,
    )
    problem = "itself" if has_repeats(z) else "x" if np.shares_memory(x, z) and not is_x else None
    wanted = before.copy()
    blas1.upload(memory, before)
    try:
        blas1.run("ADD", describe(x), one.ctypes.data, "int8", None, describe(z))
        assert not problem, (
            f"z overlaps {problem}: {x.__array_interface__}, {z.__array_interface__}"
        )
        z_of(wanted)[...] = (x.astype(np.int64) + 1).reshape(z.shape)
    except ValueError as error:
        assert f"z overlaps {problem}" in str(error), error
    np.testing.assert_array_equal(blas1.download(memory, np.empty_like(before)), wanted)
    outcomes[problem or ("interleaved" if np.may_share_memory(x, z) and not is_x else "apart")] += 1

print(dict(outcomes))
assert len(outcomes) == 4 and min(outcomes.values()) > 30
