"""What each op should give. This file only picks who computes it, by the manual's rules: Python's
ints and fractions, whose comparisons with floats are exact; NumPy; or mpmath."""

import functools
import math
import operator
from fractions import Fraction

import mpmath
import numpy as np

mpmath.mp.prec = 100
np.seterr(all="ignore")
INF, NAN = math.inf, math.nan

# Significant bits, and the exponents of the smallest number and of the first that overflows.
FLOATS = {
    "float16": (11, -24, 16), "bfloat16": (8, -133, 128),
    "float32": (24, -149, 128), "float64": (53, -1074, 1024),
}  # fmt: skip
INTEGERS = {
    name: (int(np.iinfo(name).min), int(np.iinfo(name).max))
    for name in (f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))
} | {"bool": (0, 1)}


def nearest(v, type_name):
    """An int, a fraction or a float, rounded once to a floating type."""
    bits, smallest, overflows = FLOATS[type_name]
    if isinstance(v, float):
        if type_name == "float64" or v == 0 or not math.isfinite(v):
            return v
        place = max(math.frexp(v)[1] - bits, smallest)
        units = round(math.ldexp(v, -place))
    else:
        if abs(v) >= 2**overflows:
            return INF if v > 0 else -INF
        place = max(math.frexp(v)[1] - bits, smallest)
        units = round(v / Fraction(2) ** place)
    size = INF if units and units.bit_length() + place > overflows else math.ldexp(units, place)
    return math.copysign(size, v)


def saturated(v, type_name):
    lowest, highest = INTEGERS[type_name]
    return 0 if v != v else int(min(max(v, lowest), highest))


def wrapped(v, type_name):
    if type_name == "bool":
        return int(v % 2**64 != 0)
    lowest, highest = INTEGERS[type_name]
    return (v - lowest) % (highest - lowest + 1) + lowest


def converted(v, type_name):
    if type_name in FLOATS:
        return nearest(float(v) if isinstance(v, int) and abs(v) < 2**53 else v, type_name)
    return int(v != 0) if type_name == "bool" else saturated(v, type_name)


def distance(a, b):
    if a == b or not (math.isfinite(a) and math.isfinite(b)):
        return 0 if a == b else abs(a - b)
    return abs(Fraction(a) - Fraction(b))


def holds(x, s, params):
    c, _, tolerance, mode = params
    if mode in (0, 1):
        return distance(s, c) > tolerance if mode else distance(s, c) <= tolerance
    return {
        2: s < c, 3: s > c, 4: s <= c, 5: s >= c, 6: abs(s) < c, 7: abs(s) > c, 8: math.isinf(s),
        9: s != s, 10: s == c, 11: s != c, 12: abs(x) >= c, 13: abs(x) <= c, 14: not math.isinf(x),
        15: math.isinf(s),
    }.get(mode, False)  # fmt: skip


def or_nan(function):
    return lambda x, s: NAN if x != x or s != s else function(x, s)


def part(v):
    """The integer part, as the ops on bits take it."""
    return v if isinstance(v, int) else saturated(v, "int64")


def truncated(a, b):
    return math.trunc(Fraction(a) / Fraction(b))


def remainder_of_parts(a, b):
    if not math.isfinite(a) or not abs(b) >= 1:
        return 0
    return int(a) if math.isinf(b) else int(a) - truncated(int(a), int(b)) * int(b)


SAME_AS = {
    "FLOOR_MOD": "MOD", "SQUARED_REVERSE_SUBTRACT": "SQUARED_SUBTRACT", "STEP": "GREATER",
    "DIVIDE_NO_NAN": "SAFE_DIVIDE", "RELU_DERIVATIVE": "GREATER", "DIFFERENT": "NOT_EQUAL",
    "LESS_THAN_OR_EQUAL": "LESS_EQUAL",
}  # fmt: skip

# Exact in any mixture of types.
EXACT = {
    "EQUAL": operator.eq, "NOT_EQUAL": operator.ne, "GREATER": operator.gt, "LESS": operator.lt,
    "GREATER_EQUAL": operator.ge, "LESS_EQUAL": operator.le,
    "BOTH": lambda x, s: bool(x and s), "EITHER": lambda x, s: bool(x or s),
    "ONE_OF": lambda x, s: bool(x) != bool(s),
    "MAX": or_nan(lambda x, s: max(s, x)), "MIN": or_nan(lambda x, s: min(s, x)),
    "ABS_MAX": or_nan(lambda x, s: max(s, x, key=abs)),
    "ABS_MIN": or_nan(lambda x, s: min(s, x, key=abs)),
    "SET": lambda x, s: s, "REPLACE_NAN": lambda x, s: s if x != x else x,
    "RELU": max, "RELU6": lambda x, s: min(max(x, s), 6),
    "CLIP": or_nan(lambda x, s: s if x > s else max(x, -s)),
    "LEAKY_RELU_DERIVATIVE": lambda x, s: s if x < 0 else 1,
    "LOGICAL_OR": lambda x, s: part(x) | part(s), "LOGICAL_XOR": lambda x, s: part(x) ^ part(s),
    "LOGICAL_AND": lambda x, s: part(x) & part(s),
    "LOGICAL_NAND": lambda x, s: not (part(x) and part(s)),
    "TRUNCATE_MOD": remainder_of_parts, "REVERSE_MOD": lambda x, s: remainder_of_parts(s, x),
}  # fmt: skip

# Exact if x and s are integers, whatever z is. A division needs an s that is not 0.
SUMS = {"ADD": operator.add, "SUBTRACT": operator.sub, "REVERSE_SUBTRACT": lambda x, s: s - x}
DIVISIONS = {
    "MOD": operator.mod, "FLOOR_DIVIDE": operator.floordiv, "TRUNCATE_DIVIDE": truncated,
    "FMOD": remainder_of_parts, "REMAINDER": lambda x, s: x - round(Fraction(x, s)) * s,
}  # fmt: skip


def integer_power(factor, base, exponent):
    if exponent >= 0:
        return factor * pow(base, exponent, 2**64)
    # Past 64, only the exponent's parity matters.
    return base and truncated(factor, base ** min(-exponent, 66 + exponent % 2))


def integer_quotient(x, s):
    return s and truncated(x, s)


IN_INTEGERS = SUMS | {name: lambda x, s, f=f: s and f(x, s) for name, f in DIVISIONS.items()} | {
    "MULTIPLY": operator.mul, "DIVIDE": integer_quotient, "SAFE_DIVIDE": integer_quotient,
    "XDIVY": integer_quotient, "REVERSE_DIVIDE": lambda x, s: integer_quotient(s, x),
    "SQUARED_SUBTRACT": lambda x, s: (x - s) ** 2, "LEAKY_RELU": lambda x, s: x * s if x < 0 else x,
    "POW": lambda x, s: integer_power(1, x, s), "REVERSE_POW": lambda x, s: integer_power(1, s, x),
    "POW_DERIVATIVE": lambda x, s: integer_power(s, x, s - 1),
}  # fmt: skip


def rotated(x, places, width):
    digits = f"{x % 2**width:0{width}b}"
    return int(digits[places % width :] + digits[: places % width], 2)


ON_BITS = {
    "SHIFT_LEFT": lambda x, s, width: x << (s if 0 <= s < width else width),
    "SHIFT_RIGHT": lambda x, s, width: x >> (s if 0 <= s < width else width),
    "ROTATE_LEFT": rotated, "ROTATE_RIGHT": lambda x, s, width: rotated(x, -s, width),
    "BIT_AND": lambda x, s, _: x & s, "BIT_OR": lambda x, s, _: x | s, "BIT_XOR": lambda x, s, _: x ^ s,
}  # fmt: skip


def whole_quotient(x, s, rounding, special):
    """NumPy's own can be 1 off near the end of the type's integers, so fractions decide there."""
    if not (np.isfinite(x) and np.isfinite(s) and x and s):
        return special
    exact = rounding(Fraction(float(x)) / Fraction(float(s)))
    limit = 2 / float(np.finfo(x).eps)
    assert abs(exact) > limit / 8 or rounding is math.trunc or exact == special
    return np.copysign(type(x)(exact), x / s) if abs(exact) <= limit else x / s


# NumPy's scalars, in the work type.
IN_FLOATS = SUMS | {
    "MULTIPLY": operator.mul, "DIVIDE": operator.truediv, "REVERSE_DIVIDE": lambda x, s: s / x,
    "SAFE_DIVIDE": lambda x, s: x / s if s else 0, "XDIVY": lambda x, s: x / s if x else 0,
    "MOD": lambda x, s: np.divmod(x, s)[1], "FMOD": np.fmod,
    "FLOOR_DIVIDE": lambda x, s: whole_quotient(x, s, math.floor, np.divmod(x, s)[0]),
    "TRUNCATE_DIVIDE": lambda x, s: whole_quotient(x, s, math.trunc, np.trunc(x / s)),
    "REMAINDER": lambda x, s: math.remainder(x, s) if s and np.isfinite(x) else NAN,
    "SQUARED_SUBTRACT": lambda x, s: np.square(x - s),
    "LEAKY_RELU": lambda x, s: x * s if x < 0 else x,
}  # fmt: skip


def bounded_power(base, exponent):
    """mpmath would spend long on a result that is far outside every type."""
    if base < 0 and exponent != mpmath.floor(exponent):
        return NAN
    scale = exponent * mpmath.log(abs(base))
    sign = -1 if base < 0 and exponent % 2 else 1
    return sign * mpmath.exp(max(-3000, min(scale, 3000)))


def gamma(a, t, upper):
    if a < 0 or t < 0:
        return NAN
    if abs(t - a) > 50 * mpmath.sqrt(a) + 800:
        return int((t > a) != upper)
    if a > 1e30:  # t is a, which is the median
        return 0.5
    if a > 1e4:  # mpmath's series do not converge here, so it integrates the density
        with mpmath.workprec(160):
            scale, width = mpmath.loggamma(a), mpmath.sqrt(a) * (1 if upper else -1)
            points = [t + width * k for k in (0, 4, 12, 60)]
            density = lambda u: mpmath.exp((a - 1) * mpmath.log(u) - u - scale)  # noqa: E731
            return abs(mpmath.quad(density, points, method="gauss-legendre", maxdegree=4))
    if a < 1e-25:  # the limit, which it is slow to find
        return a * mpmath.e1(t) if upper else 1
    return mpmath.gammainc(a, *((t, mpmath.inf) if upper else (0, t)), regularized=True)


def special_gamma(a, t):
    return NAN if a == t or not (a >= 0 and t >= 0) else float(t > a)


def real_log(v):
    return mpmath.log(v) if v > 0 else NAN if v < 0 else -INF


# For each: the ulp allowed, mpmath's formula, and NumPy's for an operand that is 0, Inf or NaN.
LIBRARY = {
    "POW": (4, bounded_power, np.float_power),
    "REVERSE_POW": (4, lambda x, s: bounded_power(s, x), lambda x, s: np.float_power(s, x)),
    "POW_DERIVATIVE": (
        10, lambda x, s: s * bounded_power(x, s) / x,
        lambda x, s: s * np.float_power(x, s - 1) if s else 0,
    ),
    "LOG_BASE": (
        10, lambda x, s: real_log(x) / real_log(s) if s != 1 else np.log(float(x)) / 0,
        lambda x, s: np.log(x) / np.log(s),
    ),
    "ATAN2": (4, lambda x, s: mpmath.atan2(s, x), lambda x, s: np.arctan2(s, x)),
    "ELU": (
        5, lambda x, s: x if x >= 0 else s * mpmath.expm1(max(x, -3000)),
        lambda x, s: x if x >= 0 else s * np.expm1(x),
    ),
    "ELU_DERIVATIVE": (
        10, lambda x, s: 1 if x >= 0 else s * mpmath.exp(max(x, -3000)),
        lambda x, s: 1 if x >= 0 else s if np.isinf(s) and np.isfinite(x) else s * np.exp(x),
    ),
    "XLOGY": (5, lambda x, s: x * real_log(s), lambda x, s: x * np.log(s) if x else 0),
    "XLOG1PY": (
        5, lambda x, s: x * (mpmath.log1p(s) if s > -1 else real_log(s + 1)),
        lambda x, s: x * np.log1p(s) if x else 0,
    ),
    "SMOOTH_LABEL": (
        4, lambda x, s: mpmath.fdot([(x, 1), (x, -s), (s, 0.5)]) if abs(s) <= 2 else x + s * (0.5 - x),
        lambda x, s: x * (1 - s) + s / 2 if abs(s) <= 2 else (0.5 - x) * s,
    ),
    "IGAMMA": (4, lambda x, s: gamma(x, s, False), special_gamma),
    "IGAMMAC": (4, lambda x, s: gamma(x, s, True), lambda x, s: 1 - special_gamma(x, s)),
}  # fmt: skip


@functools.cache
def library_bounds(op, x_text, s_text, work):
    """The operands are in hexadecimal, so that the cache tells the zeros apart."""
    x, s = float.fromhex(x_text), float.fromhex(s_text)
    ulp, formula, special = LIBRARY[op]
    if x and s and math.isfinite(x) and math.isfinite(s):
        true = formula(mpmath.mpf(x), mpmath.mpf(s))
    else:
        true = special(np.dtype(work).type(x), np.dtype(work).type(s))
    true = true if isinstance(true, mpmath.mpf) else float(true)
    if true == 0 or not mpmath.isfinite(true):
        return (float(true),) * 2
    bits, smallest, _ = FLOATS[work]
    size = abs(true)
    if op == "SMOOTH_LABEL":  # a sum, whose error goes with its terms
        size += abs(x) if abs(s) > 2 else abs(s) / 2
    slack = ulp * (mpmath.ldexp(size, 1 - bits) + mpmath.ldexp(1, smallest))
    if op.startswith("IGAMMA"):
        slack += min(1e-12, size * 1e-10) + 1e-320
    return nearest(float(true - slack), work), nearest(float(true + slack), work)


def work_type(op, types):
    is_real = op in LIBRARY and op not in IN_INTEGERS
    if all(name in INTEGERS for name in types) and not is_real:
        return "int"
    is_wide = any(name == "float64" or name[-5:] in ("int32", "int64") for name in types)
    return "float64" if is_wide else "float32"


def make_judge(op, types, params):
    """A function from x and s to the lowest and highest right values of z."""
    op = SAME_AS.get(op, op)
    x_type, s_type, z_type = types
    work = work_type(op, types)
    formula = EXACT.get(op) or {
        "NEAR": lambda x, s: distance(x, s) <= (params[0] if params else 1e-5),
        "COMPARE_AND_SET": lambda x, s: s if holds(x, s, params) else x,
    }.get(op)  # fmt: skip
    if op in ON_BITS:
        width = np.iinfo(x_type).bits
        formula = lambda x, s: wrapped(ON_BITS[op](x, s, width), x_type)  # noqa: E731
    if work == "int":
        formula = formula or IN_INTEGERS[op]
        return lambda x, s: (wrapped(int(formula(x, s)), z_type),) * 2
    real = np.dtype(work).type
    are_integers = x_type in INTEGERS and s_type in INTEGERS

    def exactly(x, s):
        if formula:
            return formula(x, s)
        if op == "LEAKY_RELU" and x >= 0:
            return x
        if are_integers and (op in SUMS or (op in DIVISIONS and s)):
            return IN_INTEGERS[op](x, s)
        if are_integers and op == "SQUARED_SUBTRACT":
            return float(np.square(real(x - s)))
        return float(IN_FLOATS[op](real(x), real(s)))

    def bounds(x, s):
        if op not in LIBRARY:
            result = exactly(x, s)
            if work == "float32" and op.startswith("LOGICAL"):
                result = nearest(int(result), work)
            return (converted(result, z_type),) * 2
        low, high = library_bounds(op, float(x).hex(), float(s).hex(), work)
        if z_type == "bool" and low <= 0 <= high:
            return 0, int(low != high)
        return converted(low, z_type), converted(high, z_type)

    return bounds
