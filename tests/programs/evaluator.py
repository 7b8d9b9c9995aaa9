"""The manual's rules for programs, run statement by statement on NumPy arrays.

An expression is a tuple: ("number", value), ("name", name), ("gather", name, index),
("reduce", function, axes, arguments...), or an operator or function and its arguments.
"""

from dataclasses import dataclass, replace

import numpy as np
from library import DTYPES, from_bfloat, to_bfloat

ARITHMETIC = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "%": np.mod,
    "floordiv": np.floor_divide,
}
BITWISE = {"&": np.bitwise_and, "|": np.bitwise_or, "^": np.bitwise_xor}
COMPARISONS = {"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal}
COMPARISONS |= {"==": np.equal, "!=": np.not_equal}
FLOATING = {"/": np.divide, "sqrt": np.sqrt, "copysign": np.copysign}
ROUNDING = {"floor": np.floor, "ceil": np.ceil, "trunc": np.trunc, "rint": np.rint}
TESTS = {"isnan": np.isnan, "isinf": np.isinf, "isfinite": np.isfinite}


@dataclass
class Value:
    data: np.ndarray
    is_array: bool = False
    is_long: bool = False

    @property
    def kind(self):
        return self.data.dtype.kind


def make_complex(re, im):
    z = np.empty(np.broadcast(re, im).shape, np.result_type(re, im, np.complex64))
    z.real, z.imag = re, im
    return z


def convert(data, name):
    """The values as an element of the named type holds them."""
    dtype = DTYPES[name]
    if name == "bf16":
        return from_bfloat(to_bfloat(data))
    if dtype.kind in "iu" and data.dtype.kind == "f":
        limits = np.iinfo(dtype)
        whole = np.trunc(np.nan_to_num(data.astype(np.float64)))
        inside = np.where((whole > limits.min) & (whole < limits.max), whole, 0).astype(dtype)
        ends = np.array([limits.min, limits.max], dtype)
        return np.where(
            whole <= limits.min, ends[0], np.where(whole >= limits.max, ends[1], inside)
        )
    return data.astype(dtype)


def as_integers(values):
    dtype = np.uint64 if any(v.data.dtype == np.uint64 for v in values) else np.int64
    return [v.data.astype(dtype) for v in values]


def extreme(name, a, b):
    return np.where((a < b if name == "min" else a > b) | (a != a), a, b)


def multiply(a, b):
    """NumPy fuses its complex products, and makes a real factor complex first."""
    if a.dtype.kind == b.dtype.kind == "c":
        return make_complex(a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real)
    z, factor = (a, b) if a.dtype.kind == "c" else (b, a)
    return make_complex(z.real * factor, z.imag * factor) if z.dtype.kind == "c" else a * b


class Evaluator:
    def __init__(self, types, values, shape, in_double):
        self.types, self.values, self.shape, self.in_double = types, dict(values), shape, in_double
        self.wants_double = self.has_bad_index = False
        self.aliases = {}

    def floating(self, values, is_array):
        self.wants_double |= any(v.is_long for v in values)
        dtype = np.float32 if is_array and not self.in_double else np.float64
        return [
            v.data.astype(np.result_type(dtype, np.complex64) if v.kind == "c" else dtype)
            for v in values
        ]

    def common(self, values, is_array):
        if all(v.kind in "biu" for v in values):
            return as_integers(values)
        return self.floating(values, is_array)

    def compare(self, name, values, is_array):
        if all(v.kind in "fc" for v in values):
            return COMPARISONS[name](*self.floating(values, is_array))
        if any(v.kind == "c" for v in values):
            return COMPARISONS[name](*self.floating(values, is_array))
        # A long double holds any 64-bit integer and any double.
        return COMPARISONS[name](*(v.data.astype(np.longdouble) for v in values))

    def operate(self, name, values, is_array):
        if name in DTYPES:
            self.wants_double |= name == "f64" and is_array
            return convert(values[0].data, name)
        if name in ("&&", "||", "!"):
            truths = [v.data != 0 for v in values]
            return (
                ~truths[0]
                if name == "!"
                else (np.logical_and if name == "&&" else np.logical_or)(*truths)
            )
        if name in COMPARISONS:
            return self.compare(name, values, is_array)
        if name in FLOATING:
            return FLOATING[name](*self.floating(values, is_array))
        if name == "complex":
            return make_complex(*self.floating(values, is_array))
        sides = values[1:] if name == "?" else values
        keeps_bools = name in (*BITWISE, "?", "~", "min", "max") and all(
            v.kind == "b" for v in sides
        )
        a, *rest = [v.data for v in sides] if keeps_bools else self.common(sides, is_array)
        if name == "?":
            return np.where(values[0].data != 0, a, rest[0])
        if name in ("min", "max"):
            return extreme(name, a, rest[0])
        if name in ("<<", ">>"):
            return (np.left_shift if name == "<<" else np.right_shift)(a, rest[0])
        if name in ROUNDING:
            return ROUNDING[name](a) if a.dtype.kind == "f" else a
        unary = {
            "neg": np.negative,
            "~": np.invert,
            "abs": np.abs,
            "real": np.real,
            "imag": np.imag,
            "conj": np.conj,
        }
        return (ARITHMETIC | BITWISE | TESTS | unary | {"*": multiply})[name](a, *rest)

    def apply(self, name, values):
        is_array = any(v.is_array for v in values)
        data = np.asarray(self.operate(name, values, is_array))
        if name in DTYPES:
            return Value(
                data, is_array, is_array and data.dtype.kind in "iu" and data.itemsize >= 4
            )
        sides = values[1:] if name == "?" else values
        return Value(data, is_array, data.dtype.kind in "iu" and any(v.is_long for v in sides))

    def reduce(self, name, axes, values):
        data = values[0].data
        how = {"axis": axes, "keepdims": axes is not None}
        if name in ("any", "all"):
            return getattr(np, name)(data != 0, **how)
        if name in ("max", "min"):
            if data.dtype.kind in "iu":
                ends = np.iinfo(data.dtype).min, np.iinfo(data.dtype).max
            else:
                ends = (False, True) if data.dtype.kind == "b" else (-np.inf, np.inf)
            return getattr(np, name)(data, initial=ends[name == "min"], **how)
        if name in ("argmax", "argmin"):
            moved = sorted(a % data.ndim for a in axes) if axes else range(data.ndim)
            kept = [a for a in range(data.ndim) if a not in moved]
            shape = [1 if a in moved else n for a, n in enumerate(data.shape)] if axes else ()
            rows = (
                data.transpose(*kept, *moved).reshape(np.prod(shape, dtype=int), -1)
                if data.size
                else None
            )
            return (
                np.full(shape, -1)
                if rows is None
                else getattr(np, name)(rows, axis=1).reshape(shape)
            )
        if name != "nrm2" and all(v.kind in "biu" for v in values):
            terms = as_integers(values)
            return np.sum(terms[0] * terms[1] if name == "dot" else terms[0], **how)
        terms = [
            t.astype(np.result_type(t, np.float64))
            for t in self.floating(values, any(v.is_array for v in values))
        ]
        if name == "nrm2":
            return np.sqrt(np.sum(terms[0] ** 2, **how))
        return np.sum(multiply(np.conj(terms[0]), terms[1]) if name == "dot" else terms[0], **how)

    def in_range(self, name, index, chosen):
        is_inside = (index >= 0) & (index < self.values[name].data.size)
        self.has_bad_index |= bool(np.any(~is_inside & chosen))
        return is_inside

    def gather(self, name, index, chosen):
        table = self.values[name]
        is_inside = self.in_range(name, index.data, chosen)
        data = np.append(table.data, np.zeros(1, table.data.dtype))[
            np.where(is_inside, index.data, 0)
        ]
        is_array = index.data.ndim > 0
        self.wants_double |= is_array and self.types[name] in ("f64", "c64")
        return Value(
            np.where(is_inside, data, np.zeros((), data.dtype)),
            is_array,
            is_array and table.is_long,
        )

    def evaluate(self, e, chosen=np.True_):
        if e[0] == "number":
            return Value(np.asarray(e[1]))
        if e[0] == "name":
            return self.values[self.aliases.get(e[1], e[1])]
        if e[0] == "size":
            return Value(np.asarray(self.values[e[1]].data.size))
        if e[0] == "index":
            shape = [n if a == e[1] else 1 for a, n in enumerate(self.shape)]
            return Value(np.arange(self.shape[e[1]]).reshape(shape), True, True)
        if e[0] == "gather":
            return self.gather(e[1], self.evaluate(e[2], chosen), chosen)
        if e[0] == "reduce":
            return Value(np.asarray(self.reduce(e[1], e[2], [self.evaluate(a) for a in e[3:]])))
        first = self.evaluate(e[1], chosen)
        holds = first.data != 0
        masks = {"?": (holds, ~holds), "&&": (holds,), "||": (~holds,)}.get(e[0], (True, True))
        return self.apply(
            e[0],
            [first] + [self.evaluate(a, chosen & m) for a, m in zip(e[2:], masks, strict=False)],
        )

    def assign(self, name, value):
        name = self.aliases.get(name, name)
        if name not in self.types:
            self.values[name] = value
            return
        old = self.values[name]
        data = convert(value.data, self.types[name])
        data = data.reshape(data.shape[max(0, data.ndim - old.data.ndim) :])
        self.values[name] = replace(old, data=np.broadcast_to(data, old.data.shape))

    def scatter(self, name, operator, index, value):
        self.wants_double |= (
            self.types[name] in ("f64", "c64") and index.data.ndim + value.data.ndim > 0
        )
        self.in_range(name, index.data, True)
        where, terms = np.broadcast_arrays(index.data, convert(value.data, self.types[name]))
        table = self.values[name].data.copy()
        is_inside = (where >= 0) & (where < table.size)
        if operator == "=":
            table[where[is_inside]] = terms[is_inside]
        else:
            np.add.at(table, where[is_inside], terms[is_inside])
        self.values[name] = replace(self.values[name], data=table)

    def run(self, statements):
        for kind, *parts in statements:
            if kind == "if":
                holds = bool(np.all(self.evaluate(parts[0]).data != 0))
                # The branch that does not run still has its say in the precision.
                before = dict(self.values), self.has_bad_index
                self.run(parts[2 if holds else 1])
                self.values, self.has_bad_index = before
                self.run(parts[1 if holds else 2])
            elif kind == "scatter":
                self.scatter(parts[0], parts[1], self.evaluate(parts[2]), self.evaluate(parts[3]))
            else:
                value = self.evaluate(parts[1])
                self.assign(
                    parts[0],
                    value
                    if kind == "="
                    else self.apply(kind[0], [self.evaluate(("name", parts[0])), value]),
                )
