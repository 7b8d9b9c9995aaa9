#!/usr/bin/env python3
"""Every op against reference.py, on extreme and mixed values. Usage: check_values.py LIBRARY

BLAS1_TEST_SEED changes the types and values that are drawn, and BLAS1_TEST_ROUNDS draws more."""

import functools
import math
import os
import random
import sys
from fractions import Fraction

sys.dont_write_bytecode = True
from library import SEED, TYPES, Library, decode, encode, np, tensor  # noqa: E402
from reference import FLOATS, INF, INTEGERS, LIBRARY, NAN, ON_BITS, make_judge, nearest  # noqa: E402

F16, BF16, F32, F64 = FLOATS
I8, I16, I32, I64, U8, U16, U32, U64, BOOL = INTEGERS
ROOM = 1 << 18

blas1 = Library()
x_memory, z_memory, s_memory, params_memory = (blas1.allocate(ROOM) for _ in range(4))
draw = random.Random(SEED)
failures = []
checked = 0


def run(op, types, xs, ss, params=None, on_device=False, offset=0):
    """A row of results for each s. Rows are padded to whole vectors, unless they have an offset."""
    x_type, s_type, z_type = types
    length = len(xs) + (-len(xs) % 16 if not offset else 0)
    x = encode(xs + xs[:1] * (length - len(xs)), x_type)
    s = encode(ss, s_type)
    z = np.empty((len(ss), length), encode([], z_type).dtype)
    extra = np.array(params or [0], np.float64)
    assert max(x.nbytes + 8 * offset, z.nbytes) <= ROOM
    blas1.upload(x_memory + offset * x.itemsize, x)
    if on_device:
        blas1.upload(s_memory, s)
        blas1.upload(params_memory, extra)
    blas1.call("set_pointer_mode", int(on_device))
    source = tensor(x_memory + offset * x.itemsize, x_type, [length], [1])
    params_at = None if not params else params_memory if on_device else extra.ctypes.data
    for row in range(len(ss)):
        s_at = (s_memory if on_device else s.ctypes.data) + row * s.itemsize
        target = tensor(z_memory + row * z.strides[0], z_type, [length], [1])
        blas1.run(op, source, s_at, s_type, params_at, target)
    return decode(blas1.download(z_memory, z)[:, : len(xs)], z_type)


def expect(is_right, op, types, x, s, got, wanted):
    global checked
    checked += 1
    if not is_right:
        failures.append((op, f"{op} {types}: x = {x!r}, s = {s!r} gives {got!r}, not {wanted}"))


def compare(op, types, xs, ss, params=None):
    judge = make_judge(op, types, params)
    # Only the arithmetic of floats gives zeros a sign that the reference knows.
    has_signs = types[0] in FLOATS and types[1] in FLOATS and op not in LIBRARY
    rows = run(op, types, xs, ss, params, draw.random() < 0.5, draw.choice((0, 0, 1)))
    for s, row in zip(ss, rows, strict=True):
        for x, got in zip(xs, row, strict=True):
            low, high = judge(x, s)
            is_right = low <= got <= high or (got != got and low != low)
            if is_right and has_signs and got == 0:
                is_right = math.copysign(1, got) == math.copysign(1, low)
            expect(is_right, op, types, x, s, got, (low, high, params))


@functools.cache
def values_of(type_name):
    """Those that are always tried, and those that are drawn from."""
    if type_name in INTEGERS:
        lowest, highest = INTEGERS[type_name]
        edges = [2**bits + step for bits in (7, 15, 24, 31, 53, 62, 63) for step in (-1, 0, 1)]
        others = [2, 3, 6, 7, 10, 63, 64, 360, 1000, 2**62 + 2**38 + 1, 3**39, *edges]
        others += [draw.getrandbits(bits) for bits in range(5, 65, 4)]
        others += [-v for v in others] + [-1, highest - 1, lowest + 1]
        return sorted({0, 1, lowest, highest}), [v for v in others if lowest <= v <= highest]
    bits, smallest, overflows = FLOATS[type_name]
    tiny, largest = 2.0**smallest, math.ldexp(1 - 2.0**-bits, overflows)
    others = [
        1.0, 2.0, 3.0, 0.5, 0.1, 0.3, 1.25, 2.5, 6.0, 7.0, 10.0, 100.0, 360.0, 720.5, 1e-5, 1e10, 1e30,
        1e-20, 1 + 2.0 ** (1 - bits), 1 - 2.0**-bits, 2.0**bits, 2.0**bits - 1, 2.0**31, 2.0**53, 2.0**62,
        2.0**63, 2.0**64, 1 + 2.0**-11 + 2.0**-40, 1 + 2.0**-8 + 2.0**-40, tiny * 2**bits, tiny * 77,
        largest / 3, *(draw.uniform(0, 9) * 10.0 ** draw.randint(-9, 9) for _ in range(6)),
    ]  # fmt: skip
    others = [nearest(sign * v, type_name) for v in others for sign in (1, -1)]
    return [0.0, -0.0, INF, -INF, NAN, tiny, -tiny, largest, -largest], others


def sample(type_name, count):
    always, others = values_of(type_name)
    return always + draw.sample(others, min(count, len(others)))


def draw_params(op, xs, ss):
    near = float(draw.choice(xs + ss))
    tolerance = draw.choice((0.0, 1.0, 0.9, 2.0**53, 2.0**64, 2.0**64 + 2**63, 1e39, INF, -1.0))
    if op == "COMPARE_AND_SET":
        return [near, 0.0, tolerance, float(draw.randint(-1, 16))]
    return draw.choice((None, [tolerance], [abs(near)])) if op == "NEAR" else None


def draw_types(op):
    """The types with kernels of their own, each way to mix long integers in, and any others."""
    if op in ON_BITS:
        return [
            (x, draw.choice((x, I64, U8)), draw.choice((x, I64))) for x in INTEGERS if x != BOOL
        ]
    own = [F32, F64, draw.choice((F16, BF16)), *draw.sample(list(INTEGERS), 2)]
    is_comparison = blas1.op_number(op) >= 100
    chosen = [(x, x, BOOL if is_comparison else x) for x in own]
    long, real = (I64, U64), (F32, F64)
    mixtures = [(long, real, long), (real, long, long), (long, long, real), (long, long, long)]
    mixtures += [(list(TYPES),) * 3]
    if op in LIBRARY:
        mixtures = draw.sample(mixtures, 2)
    return chosen + [tuple(draw.choice(names) for names in mixture) for mixture in mixtures]


def check_every_op():
    for op in blas1.op_names():
        for types in draw_types(op) * (3 if op == "COMPARE_AND_SET" else 1):
            xs = sample(types[0], 3 if op.startswith("IGAMMA") else 11 if op in LIBRARY else 23)
            ss = draw.sample(values_of(types[1])[0], 2) + sample(types[1], 4)[-4:]
            if types[0] in (F32, F64) and types[0] == types[1]:
                ss = sample(types[1], 5)
            compare(op, types, xs, ss, draw_params(op, xs, ss))


def check_conversions():
    for x_type in TYPES:
        for z_type in TYPES:
            compare("REPLACE_NAN", (x_type, BOOL, z_type), sample(x_type, 200), [1])


def check_ties_between_types():
    """Where an integer and a float round to the same double."""
    ops = ["EQUAL", "GREATER", "LESS", "GREATER_EQUAL", "LESS_EQUAL", "NOT_EQUAL", "STEP", "NEAR", "MAX",
           "MIN", "ABS_MAX", "ABS_MIN", "CLIP", "RELU", "TRUNCATE_MOD", "REVERSE_MOD"]  # fmt: skip
    for long in (I64, U64):
        lowest, highest = INTEGERS[long]
        reals = [2.0**53, float(lowest), float(highest)]
        integers = [2**53 - 1, 2**53, 2**53 + 1, lowest, lowest + 1, highest]
        for op in ops:
            real = draw.choice((F32, F64))
            z_type = BOOL if blas1.op_number(op) >= 100 else long
            compare(op, (long, real, z_type), integers, reals)
            compare(op, (real, long, z_type), reals, integers[2:])
        for mode in range(14):
            params = [2.0**53, 0.0, 0.5, float(mode)]
            compare(
                "COMPARE_AND_SET",
                (long, long, draw.choice((long, F32))),
                integers,
                integers[:3],
                params,
            )
    compare("NEAR", (U64, I64, BOOL), [2**53, 2**53 + 1, 2**64 - 1], [0, -1, -2], [2.0**53])
    compare("NEAR", (U64, I64, BOOL), [2**64 - 2, 2**64 - 1], [0, -1, -2], [2.0**64])


def check_quotients():
    """Near multiples of s, where x / s rounds to a whole number, up to and past the last of those."""
    for real in (F32, F64):
        for s in (0.1, -360.0, draw.uniform(0, 1e-3), 3 * 2.0 ** FLOATS[real][1]):
            s = nearest(s, real)
            counts = [
                draw.getrandbits(bits) for bits in range(1, FLOATS[real][0] + 6) for _ in range(2)
            ]
            xs = [nearest(draw.choice((1, -1)) * count * s, real) for count in counts]
            for op in ("MOD", "FLOOR_MOD", "FMOD", "REMAINDER", "FLOOR_DIVIDE", "TRUNCATE_DIVIDE"):
                compare(op, (real,) * 3, xs, [s])


def gives(op, types, xs, s, wanted):
    for x, got, z in zip(xs, run(op, types, xs, [s])[0], wanted, strict=True):
        expect(got == z, op, types, x, s, got, z)


def check_exact_powers():
    """root^m, as a power of root^k, wherever the type holds both."""
    roots = [Fraction(n) for n in (*range(2, 14), 97, 1000, 4095)] + [
        Fraction(1, 2),
        Fraction(3, 4),
    ]
    for real in (F32, F64):
        types = (real,) * 3
        cases = [
            (float(root**k), m / k, float(root**m))
            for root in roots + [-root for root in roots[:3]]
            for k in ((1, 2, 4) if root > 0 else (1,))
            for m in range(-9, 34)
            if all(nearest(root**n, real) == root**n for n in (k, m))
        ]
        for key in (0, 1):
            for fixed in {case[key] for case in cases}:
                bases, exponents, powers = map(
                    list, zip(*(c for c in cases if c[key] == fixed), strict=True)
                )
                if key == 1:
                    gives("POW", types, bases, fixed, powers)
                    small = [(b, (fixed + 1) * p) for b, p in zip(bases, powers, strict=True)]
                    gives(
                        "POW_DERIVATIVE",
                        types,
                        bases,
                        fixed + 1,
                        [nearest(z, real) for _, z in small],
                    )
                    continue
                gives("REVERSE_POW", types, exponents, fixed, powers)
                if fixed > 0:
                    gives("LOG_BASE", types, powers, fixed, exponents)
        tenths = [nearest(Fraction(10) ** n, real) for n in range(-30, 31)]
        gives("LOG_BASE", types, tenths, 10.0, range(-30, 31))
    for base in (3, 10):
        powers = [base**n for n in range(40) if base**n < 2**63]
        gives("LOG_BASE", (I64, I32, I32), powers, base, range(len(powers)))


def check_intermediates():
    """A step of the plain formula leaves the type's range or cancels, and the result does not."""
    for real, tiny, huge, low in ((F32, 1e-42, 3e38, -110.0), (F64, 1e-320, 1.7e308, -800.0)):
        for op, xs, ss in (
            (
                "POW_DERIVATIVE",
                [tiny, 1e30, 1e-30, 0.999, -0.999],
                [1e-10, 2.0**-12, 0.1, 1e5, 7.2e5],
            ),
            ("ELU_DERIVATIVE", [low, low * 1.5], [huge]),
            ("SMOOTH_LABEL", [0.5, 1.25, huge / 2], [1e20, huge, 2.5]),
        ):
            compare(op, (real,) * 3, *([nearest(v, real) for v in values] for values in (xs, ss)))
    for op in ("IGAMMA", "IGAMMAC"):
        compare(op, (F64,) * 3, [1e-20, 1e-5, 0.009, 0.011], [1e-9, 0.5, 1.005, 30.0])
        for a in (9e5, 2e6, 1e14):
            compare(op, (F64,) * 3, [a], [a - 3 * math.sqrt(a), a + math.sqrt(a)])


def check_known_answers():
    gives("MOD", (F32,) * 3, [1e10], 360.0, [280])
    gives("FLOOR_DIVIDE", (F64,) * 3, [1.0], 0.1, [9])
    gives("LOG_BASE", (F64, F64, I32), [10.0, 1000.0], 10.0, [1, 3])
    gives("POW_DERIVATIVE", (F64,) * 3, [0.0], 0.0, [0])
    gives("LESS", (U64, F64, BOOL), [2**64 - 1], 2.0**64, [1])
    gives("LOGICAL_NAND", (I32,) * 3, [1, 0], 2, [0, 1])
    for op, number in {"XDIVY": 50, "XLOGY": 51, "XLOG1PY": 52}.items():
        assert blas1.op_number(op) == number
        gives(op, (F32,) * 3, [0.0], NAN, [0])
    assert (blas1.op_number("LESS_EQUAL"), blas1.op_number("LESS_THAN_OR_EQUAL")) == (105, 111)


for _ in range(int(os.environ.get("BLAS1_TEST_ROUNDS", "1"))):
    check_every_op()
    check_quotients()
    check_ties_between_types()
check_conversions()
check_exact_powers()
check_intermediates()
check_known_answers()
for name in dict(failures):
    lines = [line for op, line in failures if op == name]
    print(*lines[:3], f"({len(lines)} for {name})", sep="\n")
print(f"{len(failures)} of {checked} results are wrong")
sys.exit(bool(failures))
