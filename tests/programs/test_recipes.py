#!/usr/bin/env python3
"""The manual's recipes, and the numbers that random programs leave out, against NumPy.

Usage: test_recipes.py LIBRARY RECIPES_PAGE
"""

import math
import re
import sys
from pathlib import Path

import numpy as np
from library import DTYPES, Array, Library

library = Library(sys.argv[1])
page = Path(sys.argv[2]).read_text(encoding="utf-8")
recipes = {
    text.split("(")[0]: text
    for text in re.findall(r"^```text\n(.*?)^```$", page, re.DOTALL | re.MULTILINE)
}
random = np.random.default_rng(1)
TYPE_OF = {dtype: name for name, dtype in DTYPES.items()}


def run(text, *values):
    """Returns every argument as the run leaves it. A Python number is a host scalar."""
    kinds = ["tensor" if isinstance(v, np.ndarray) else "host" for v in values]
    arrays = [
        Array.of(TYPE_OF[np.asarray(v).dtype], v, k) for v, k in zip(values, kinds, strict=True)
    ]
    status, message = library.run(text, arrays)
    assert status == 0, f"{text}: {message}"
    return [a.get() for a in arrays]


def check(got, wanted, tolerance=0.0, floor=0.0):
    np.testing.assert_allclose(got, wanted, rtol=tolerance, atol=floor)


def check_recipes():
    x, y, at = (
        random.normal(size=300),
        random.normal(size=1000),
        random.permutation(1000)[:300].astype(np.int32),
    )
    repeated, updated = at % 7, y.copy()
    np.add.at(updated, repeated, 2.5 * x)
    check(run(recipes.pop("axpyi"), y, 2.5, x, repeated)[0], updated, 0, 1e-12)
    check(run(recipes.pop("doti"), 0.0, x, at, y)[0], x @ y[at], 1e-12)
    check(run(recipes.pop("gthr"), x, y, at)[0], y[at])
    updated = y.copy()
    updated[at] = x
    check(run(recipes.pop("sctr"), y, x, at)[0], updated)

    for shape in ((3, 5, 700), (200, 9), (2, 20000)):
        a = random.normal(size=shape).astype(np.float32)
        wide, gain = a.astype(np.float64), a.reshape(-1, shape[-1])[0]
        check(
            run(recipes["softmax"], a, a)[0],
            np.exp(wide) / np.exp(wide).sum(-1, keepdims=True),
            2e-6,
        )
        scaled = (wide - wide.mean(-1, keepdims=True)) / np.sqrt(wide.var(-1, keepdims=True) + 1e-5)
        check(run(recipes["layer_norm"], a, a, gain, gain)[0], scaled * gain + gain, 1e-6, 1e-5)
        norms = np.linalg.norm(wide, axis=0)
        check(run(recipes["normalize_columns"], a, a[0])[0], wide / norms, 1e-6)
    del recipes["softmax"], recipes["layer_norm"], recipes["normalize_columns"]

    check(
        run(recipes.pop("second_difference"), x, x)[0], np.convolve(x, [1, -2, 1], "same"), 0, 1e-14
    )
    check(run(recipes.pop("cast"), x.astype(np.float16), x)[0], x.astype(np.float16))
    check(
        run(recipes.pop("quantize"), np.zeros(300, np.int8), 0.0, x)[0],
        np.rint(x / (abs(x).max() / 127)),
    )
    w, m, v, g = random.random((4, 500))
    mean, square = (0.9 * m + 0.1 * g) / (1 - 0.9**3), (0.999 * v + 0.001 * g * g) / (1 - 0.999**3)
    check(
        run(recipes.pop("adamw"), w, m, v, g, 0.1, 3)[0],
        w - 0.1 * (mean / (np.sqrt(square) + 1e-8) + 0.01 * w),
        0,
        1e-14,
    )
    assert not recipes, f"nothing checks the recipes {list(recipes)}"


def check_functions():
    """Within 4 ulp, in narrow lanes, in wide ones and on scalars."""
    functions = {n: getattr(np, n) for n in ("exp", "expm1", "log", "log1p", "sin", "cos", "tanh")}
    functions |= {"erf": np.vectorize(math.erf), "rsqrt": lambda x: 1 / np.sqrt(x)}
    calls = {f"{n}(a)": lambda a, _, f=f: f(a) for n, f in functions.items()}
    calls |= {"pow(a, b)": np.power, "atan2(a, b)": np.arctan2, "hypot(a, b)": np.hypot}
    calls |= {
        "fma(a, b, a)": lambda a, b: a * b + a,
        "clamp(b, 0, a)": lambda a, b: np.clip(b, 0, a),
    }
    calls |= {"copysign(a, b)": np.copysign, "floordiv(a, b)": np.floor_divide, "a % b": np.mod}
    for dtype in (np.float32, np.float64):
        a, b = (
            random.uniform(0.01, 9, 203).astype(dtype),
            random.uniform(-0.5, 5, 203).astype(dtype),
        )
        for call, function in calls.items():
            text, wanted = (
                f"f(y, a, b) {{ y = {call} }}",
                function(a.astype(np.longdouble), b.astype(np.longdouble)),
            )
            check(run(text, a, a, b)[0], wanted, 4 * np.finfo(dtype).eps)
            check(
                run(text, np.array(a[0]), np.array(a[0]), b[0])[0],
                wanted[0],
                4 * np.finfo(dtype).eps,
            )
    z, w = random.normal(size=(2, 99)) + 1j * random.normal(size=(2, 99))
    on_complex = {
        "z / w": z / w,
        "2 / w": 2 / w,
        "abs(z)": abs(z),
        "sqrt(z)": np.sqrt(z),
        "exp(z)": np.exp(z),
    }
    on_complex |= {
        "log(z)": np.log(z),
        "rsqrt(z)": 1 / np.sqrt(z),
        "fma(z, w, z)": z * w + z,
        "z != w": z != w,
    }
    for call, wanted in on_complex.items():
        for dtype, tolerance in ((np.complex64, 2e-6), (np.complex128, 4e-15)):
            check(
                run(f"f(y, z, w) {{ y = {call} }}", *(v.astype(dtype) for v in (z, z, w)))[0],
                wanted,
                tolerance,
                tolerance,
            )
    check(run("f(y, z) { y = dot(z, z) }", 0.0, z)[0], np.vdot(z, z).real, 1e-14)
    check(run("f(y, z) { y = nrm2(z) }", 0.0, z)[0], np.linalg.norm(z), 1e-14)
    check(run("f(y) { y = pow(y, 3) + pow(2, -1) }", np.arange(-4, 5))[0], np.arange(-4, 5) ** 3)
    largest = np.full(3, 2**64 - 1, np.uint64)
    assert run("f(y, x) { y = all(x < 0x1p64 && x > -1 && x != -1) }", False, largest)[0]


def check_sums():
    """Along every kind of axis, the error stays small and no square leaves the range."""
    for dtype, scales in (
        (np.float32, (1e-42, 1e-25, 1, 1e30)),
        (np.float64, (1e-320, 1e-170, 1, 1e300)),
    ):
        epsilon = np.finfo(dtype).eps
        for shape, axis in (
            ((5000,), 0),
            ((40, 300), 0),
            ((40, 300), 1),
            ((300, 5), 1),
            ((3000, 3), 0),
        ):
            out = np.zeros([1 if a == axis else n for a, n in enumerate(shape)])
            for scale in (
                *scales,
                10.0 ** random.uniform(*np.log10([scales[0], scales[-1]]), shape),
            ):
                x = (random.uniform(1, 2, shape) * scale).astype(dtype)
                exact = x.astype(np.longdouble)
                largest = exact.max(axis, keepdims=True)
                norms = np.sqrt(((exact / largest) ** 2).sum(axis, keepdims=True)) * largest
                got = run(
                    f"f(n, s, x) {{ n = nrm2(x, axis={axis}); s = sum(x, axis={axis}) }}",
                    out,
                    out,
                    x,
                )
                check(got[0], norms, 16 * epsilon, 5e-324)
                check(got[1], exact.sum(axis, keepdims=True), 16 * epsilon)
    check(run("f(s, x) { s = sum(x) }", 0.0, np.tile(np.float32([3e38, -3e38]), 999))[0], 0)
    check(run("f(s, x) { s = sum(x) }", 0.0, np.broadcast_to(0.1, 10**5))[0], 10**4, 1e-14)
    for special, wanted in (([np.inf, -np.inf], np.inf), ([np.inf, np.nan], np.nan)):
        for dtype in (np.float32, np.float64):
            check(
                run("f(s, x) { s = nrm2(x) }", 0.0, np.array([1] * 2000 + special, dtype))[0],
                wanted,
            )


check_recipes()
check_functions()
check_sums()
