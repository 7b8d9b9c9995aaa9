#!/usr/bin/env python3
"""Compares the transforms with NumPy, through the Python example. Usage: check_numpy.py LIBRARY"""

import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples"))
try:
    import numpy as np
    import transform
except ImportError:
    print("skipped: NumPy is not installed")
    sys.exit(77)

ANY = {
    "add": np.add, "subtract": np.subtract, "multiply": np.multiply, "max": np.maximum, "min": np.minimum,
    "floor_mod": np.mod, "fmod": np.fmod, "equal": np.equal, "greater": np.greater, "less_equal": np.less_equal,
    "both": np.logical_and, "one_of": np.logical_xor, "clip": lambda x, s: np.clip(x, -s, s) if x.dtype.kind != "u" else np.minimum(x, s),
}  # fmt: skip
REAL = {
    "divide": np.divide, "pow": np.power, "atan2": lambda x, s: np.arctan2(s, x),
    "elu": lambda x, s: np.where(x >= 0, x, s * np.expm1(x)),
}  # fmt: skip
INTEGER = {
    "floor_divide": np.floor_divide, "pow": np.power, "shift_left": np.left_shift,
    "shift_right": np.right_shift, "bit_and": np.bitwise_and, "bit_xor": np.bitwise_xor,
}  # fmt: skip
VIEWS = (
    lambda a: a,
    lambda a: a.transpose(2, 0, 1),
    lambda a: a[::-1, 1::2, 3:],
    lambda a: np.broadcast_to(a[0, :, :1], a.shape),
    lambda a: a[2, 3, 4, ...],
)

transform.main()
blas1 = transform.Blas1(sys.argv[1])
random = np.random.default_rng(1)
checked = 0
for name in transform.TYPES.keys() - {"bool"}:
    dtype = np.dtype(name)
    if dtype.kind == "f":
        data, ops = random.uniform(-5, 5, (5, 37, 70)).astype(dtype), ANY | REAL
    else:
        limits = np.iinfo(dtype)
        data, ops = random.integers(limits.min, limits.max, (5, 37, 70), dtype), ANY | INTEGER
    for op, function in ops.items():
        for view in VIEWS:
            x, s = view(data), dtype.type(3)
            with np.errstate(all="ignore"):
                wanted = np.asarray(function(x, s))
            got = blas1.transform(op, x, s, np.empty(x.shape, wanted.dtype, order="F"))
            if op in ANY or dtype.kind != "f":
                np.testing.assert_array_equal(got, wanted, err_msg=f"{op} {name}")
            else:
                np.testing.assert_allclose(
                    got,
                    wanted,
                    rtol=6 * np.finfo(dtype).eps,
                    atol=np.finfo(dtype).tiny,
                    err_msg=f"{op} {name}",
                )
            checked += 1
print(f"{checked} transforms agree with NumPy")
