"""Seeded random programs and their arguments.

Every result is defined to the bit: the terms of sums are small whole numbers, so their order does
not matter, and the maths library's functions are tested elsewhere.
"""

import math
import random
from dataclasses import dataclass

import numpy as np
from library import DTYPES, NAMES, Array

PRECEDENCE = {
    "*": 11,
    "/": 11,
    "%": 11,
    "+": 10,
    "-": 10,
    "<<": 9,
    ">>": 9,
    "<": 8,
    "<=": 8,
    ">": 8,
    ">=": 8,
}
PRECEDENCE |= {"==": 7, "!=": 7, "&": 6, "^": 5, "|": 4, "&&": 3, "||": 2}
NARROW_TYPES = ["f32", "f32", "f32", "f16", "bf16", "i8", "u8", "i16", "bool"]


def text_of(e, precedence=0):
    """With only the parentheses that C needs."""
    kind = e[0]
    if kind in ("number", "name"):
        return str(e[1])
    if kind in ("index", "size"):
        return f"{kind}({e[1]})"
    if kind == "gather":
        return f"{e[1]}[{text_of(e[2])}]"
    if kind == "reduce":
        axes = [] if e[2] is None else [f"axis={e[2][0] if len(e[2]) == 1 else e[2]}"]
        return f"{e[1]}({', '.join([*map(text_of, e[3:]), *axes])})"
    if kind in ("neg", "!", "~"):
        return f"{'-' if kind == 'neg' else kind} {text_of(e[1], 12)}"
    if kind == "?":
        own, text = 1, f"{text_of(e[1], 2)} ? {text_of(e[2])} : {text_of(e[3], 1)}"
    elif kind in PRECEDENCE:
        own = PRECEDENCE[kind]
        text = f"{text_of(e[1], own)} {kind} {text_of(e[2], own + 1)}"
    else:
        return f"{kind}({', '.join(map(text_of, e[1:]))})"
    return f"({text})" if own < precedence else text


def text_of_block(statements):
    lines = []
    for kind, *parts in statements:
        if kind == "if":
            otherwise = f" else {{ {text_of_block(parts[2])} }}" if parts[2] else ""
            lines.append(f"if ({text_of(parts[0])}) {{ {text_of_block(parts[1])} }}{otherwise}")
        elif kind == "scatter":
            lines.append(f"{parts[0]}[{text_of(parts[2])}] {parts[1]} {text_of(parts[3])};")
        else:
            lines.append(f"{parts[0]} {kind} {text_of(parts[1])};")
    return "\n".join(lines)


def family_of(name):
    return {"f": "real", "c": "complex"}.get(
        "f" if name == "bf16" else DTYPES[name].kind, "integer"
    )


@dataclass
class Variable:
    name: str
    axes: frozenset  # that it has in full
    family: str
    is_parameter: bool = True
    holds_reduction: bool = False


class Case:
    def __init__(self, seed, max_elements):
        self.random, self.data = random.Random(seed), np.random.default_rng(seed)
        self.is_narrow = self.chance(0.5)  # such a program mostly stays in 32-bit lanes
        self.has_complex = self.chance(0.2)
        self.shape = self.choose_shape(max_elements)
        self.all_axes = frozenset(range(len(self.shape)))
        self.arrays, self.shapes, self.aliases, self.variables = {}, {}, {}, []
        self.tables, self.reductions, self.locals, self.has_bad_indices = [], 0, 0, self.chance(0.2)
        self.add_parameters()
        # The first statement gives the broadcast shape, whatever the others use.
        self.statements = [("=", "whole", ("name", "p0"))]
        self.statements += self.block(self.random.randint(1, 6), 2)
        self.add_reduction_outputs()
        self.text = f"case{seed}({', '.join(self.arrays)}) {{\n{text_of_block(self.statements)}\n}}"

    def chance(self, share):
        return self.random.random() < share

    def choose_shape(self, max_elements):
        while True:
            extents = [
                0,
                1,
                2,
                2,
                3,
                3,
                4,
                5,
                8,
                16,
                17,
                33,
                64,
                100,
                257,
                1024,
                3000,
                9001,
                40000,
                300001,
            ]
            shape = [
                self.random.choice(extents)
                for _ in range(self.random.choice([1, 1, 2, 2, 2, 3, 3, 4]))
            ]
            if math.prod(max(n, 1) for n in shape) <= max_elements and (
                all(shape) or self.chance(0.3)
            ):
                return shape

    def choose_type(self):
        if self.has_complex and self.chance(0.4):
            return "c32" if self.is_narrow else self.random.choice(["c32", "c64"])
        return self.random.choice(
            NARROW_TYPES if self.is_narrow else [n for n in NAMES if n[0] != "c"] + ["f64"] * 5
        )

    def new_array(self, name, shape, is_whole=False):
        """Its axes are in any order and direction, with or without gaps."""
        is_plain = self.chance(0.5)
        order = (
            list(range(len(shape)))
            if is_plain
            else self.random.sample(range(len(shape)), len(shape))
        )
        steps = [1 if is_plain else self.random.choice([1, 1, 1, -1, 2, -3]) for _ in shape]
        outer = [
            shape[a] * abs(steps[a]) + (0 if is_plain else self.random.choice([0, 0, 1, 4]))
            for a in order
        ]
        offset = self.random.choice([0, 0, 1, 3])
        whole = Array(name, np.empty(math.prod(outer) + offset, DTYPES[name]))
        size = whole.buffer.size
        if family_of(name) == "integer":
            whole.set(self.data.integers(-9, 10, size).astype(DTYPES[name]))
        elif is_whole:
            whole.set(self.data.integers(-9, 10, size))
        else:
            values = self.data.normal(0, 4, size)
            values[self.data.random(size) < 0.1] = self.random.choice(
                [0, 1, 1, 2, -0.0, np.inf, np.nan]
            )
            whole.set(values + 1j * self.data.normal(0, 4, size) if name[0] == "c" else values)
        view = whole.buffer[offset:].reshape(outer).transpose(np.argsort(order))
        view = view[(*(slice(None, None, s) for s in steps), ...)][
            (*(slice(n) for n in shape), ...)
        ]
        kinds = {0: ["host", "scalar", "tensor"], 1: ["vector", "tensor"]}.get(
            len(shape), ["tensor"]
        )
        return Array(name, whole.buffer, view, self.random.choice(kinds))

    def shape_of(self, axes):
        return [n if a in axes else 1 for a, n in enumerate(self.shape)]

    def add_parameters(self):
        for i in range(self.random.randint(2, 7)):
            axes = self.all_axes if i == 0 or self.chance(0.5) else self.some_axes(0.4)
            name, shape = self.choose_type(), self.shape_of(axes)
            self.shapes[f"p{i}"] = shape = shape if axes else []
            self.arrays[f"p{i}"] = self.new_array(name, shape)
            self.variables.append(Variable(f"p{i}", axes, family_of(name)))
        if self.chance(0.15):
            first = self.variables[0]
            self.arrays["twin"], self.aliases["twin"] = self.arrays["p0"], "p0"
            self.variables.append(Variable("twin", first.axes, first.family))
        if self.chance(0.25):
            self.tables.append("table")
            self.arrays["table"] = self.new_array(
                self.choose_type(), [self.random.choice([1, 7, 300])]
            )

    def some_axes(self, share):
        return frozenset(a for a in self.all_axes if self.chance(share))

    def leaf(self, axes, family):
        fitting = [v for v in self.variables if v.axes <= axes and v.family == family]
        if fitting and self.chance(0.8):
            return ("name", self.random.choice(fitting).name)
        if family == "complex":
            return ("complex", self.leaf(axes, "real"), self.leaf(axes, "real"))
        if family == "real":
            return ("number", self.random.choice([0.1, 0.5, -1.5, 2.0, 3.7, 1e-3]))
        if axes and self.chance(0.1 if self.is_narrow else 0.4):
            position = ("index", self.random.choice(sorted(axes)))
            return ("i16", position) if self.is_narrow else position
        return (
            ("size", "p0")
            if self.chance(0.1)
            else ("number", self.random.choice([0, 1, 2, 3, -2, 7, 100]))
        )

    def index_into(self, name, axes, depth):
        index = ("i64", self.expression(axes, "integer", depth))
        length = self.arrays[name].view.size
        if self.is_narrow:
            index = ("i8", index[1])
        return (
            index
            if self.has_bad_indices
            else ("min", ("max", index, ("number", 0)), ("number", length - 1))
        )

    def whole_numbers(self, axes, family, depth):
        e = self.expression(axes, family, depth)
        if family == "complex":
            return ("complex", *(self.limited((part, e)) for part in ("real", "imag")))
        return self.limited(e) if family == "real" else e

    @staticmethod
    def limited(e):
        return ("rint", ("min", ("max", e, ("number", -9.0)), ("number", 9.0)))

    def reduction(self, reduced, kept, family, depth):
        """Along every axis if `reduced` is None."""
        self.reductions += 1
        axes = self.all_axes if reduced is None else kept | {a % len(self.shape) for a in reduced}
        choices = {
            "real": ["sum", "dot", "nrm2", "max", "min"],
            "complex": ["sum", "dot"],
            "integer": ["sum", "dot", "max", "min", "argmax", "argmin", "any", "all"],
        }
        name = self.random.choice(choices[family])
        inner = self.random.choice(["real", "integer"]) if name[0] == "a" else family
        make = self.whole_numbers if name in ("sum", "dot", "nrm2") else self.expression
        terms = [make(axes, inner, depth) for _ in range(2 if name == "dot" else 1)]
        if reduced is not None or self.chance(0.7):  # make sure of the rank, and of the extents
            spread = ("<", ("index", min(axes)), ("number", 0))
            for axis in sorted(axes)[1:]:
                spread = ("|", spread, ("<", ("index", axis), ("number", 0)))
            other = (
                ("complex", ("number", 1.0), ("number", 1.0))
                if name == "dot" and inner == "complex"
                else None
            )
            terms[0] = ("?", spread, other or ("number", 1), terms[0])
        elif name == "dot" and inner == "complex":
            terms[1] = ("+", terms[1], ("number", 1.0))  # dot(a, a) would be real
        e = ("reduce", name, reduced, *terms)
        if family == "complex":  # the sign of a zero sum is open
            return ("+", e, ("complex", ("number", 0.0), ("number", 0.0)))
        return ("+", e, ("number", 0.0)) if family == "real" else e

    def maybe_reduction(self, axes, family, depth):
        last = len(self.shape) - 1
        tables, self.tables = self.tables, [] if self.has_bad_indices else self.tables
        along_rows = last > 0 and axes >= self.all_axes - {last} and self.chance(0.6)
        e = self.reduction((-1,) if along_rows else None, self.all_axes - {last}, family, depth)
        self.tables = tables
        return e

    def expression(self, axes, family, depth):
        if depth <= 0 or self.chance(0.15):
            return self.leaf(axes, family)
        if self.reductions < 6 and self.chance(0.14):
            return self.maybe_reduction(axes, family, depth - 1)
        if self.tables and family_of(self.arrays["table"].type) == family and self.chance(0.3):
            return ("gather", "table", self.index_into("table", axes, depth - 1))

        def part(*families):
            return self.expression(axes, self.random.choice(families or [family]), depth - 1)

        pick = self.random.choice
        if self.chance(0.1):
            return ("?", part("real", "integer"), part(), part())
        if family == "complex":
            return pick(
                [
                    (pick("+-*"), part(), part()),
                    ("*", part(), part("real")),
                    (pick(["neg", "conj"]), part()),
                ]
            )
        if family == "real":
            return pick(
                [lambda: (pick("+-*+-*/"), part(), part("real", "real", "real", "integer"))] * 5
                + [
                    lambda: (pick(["min", "max"]), part(), part()),
                    lambda: (pick(["neg", "abs", "floor", "ceil", "trunc", "rint"]), part()),
                    lambda: ("sqrt", ("abs", part())),
                    lambda: (
                        pick(["f16", "bf16", "f32"] + ["f64"] * (not self.is_narrow)),
                        part("real", "integer"),
                    ),
                    lambda: (
                        (pick(["real", "imag"]), part("complex"))
                        if self.has_complex
                        else ("neg", part())
                    ),
                    lambda: ("*" if self.is_narrow else "%", part(), part()),
                ]
            )()
        operators = ["+", "-", "&", "|", "^", "min", "max"] + ["*", "%", "floordiv", "<<", ">>"] * (
            not self.is_narrow
        )
        return pick(
            [
                lambda: (pick(operators), part(), part()),
                lambda: (
                    pick(["<", "<=", ">", ">=", "==", "!="]),
                    part("real", "integer"),
                    part("real", "integer"),
                ),
                lambda: (pick(["&&", "||"]), part("real", "integer"), part()),
                lambda: (pick(["neg", "abs", "~", "!"]), part()),
                lambda: (pick(["isnan", "isinf", "isfinite"]), part("real")),
                lambda: (
                    pick(["i8", "u8", "i16", "bool"] if self.is_narrow else NAMES[6:]),
                    part("real", "integer"),
                ),
            ]
        )()

    def assignment(self):
        if self.chance(0.3):
            family = self.random.choice(
                ["real", "real", "integer"] + ["complex"] * self.has_complex
            )
            target = Variable(
                f"t{self.locals}", self.random.choice([self.all_axes, frozenset()]), family, False
            )
            self.locals += 1
            statement = ("=", target.name, self.expression(target.axes, family, 3))
            self.variables.append(target)
            return statement
        # An output that has fewer axes than the others could pass for a reduction's.
        target = self.random.choice(
            [v for v in self.variables if v.is_parameter] + self.variables[:1]
        )
        family = (
            "complex" if target.family == "complex" else self.random.choice([target.family, "real"])
        )
        reductions, variables = self.reductions, self.variables
        if target.axes and self.shape_of(target.axes) != self.shape or math.prod(self.shape) == 1:
            self.reductions, self.variables = (
                99,
                [v for v in variables if v.is_parameter and not v.holds_reduction],
            )
        value = self.expression(target.axes, family, 3)
        self.reductions, self.variables = (
            (reductions if self.reductions == 99 else self.reductions),
            variables,
        )
        operator = (
            "=" if target.family != family else self.random.choice(["=", "=", "+=", "-=", "*="])
        )
        return (operator, target.name, value)

    def scatter(self):
        name = f"target{len(self.arrays)}"
        count = math.prod(self.shape)
        if self.chance(0.5):
            self.arrays[name] = self.new_array(
                self.random.choice(["f32", "i8", "i16", "u32", "i64", "f64", "c32"]), [11], True
            )
            index, family = (
                self.index_into(name, self.all_axes, 2),
                family_of(self.arrays[name].type),
            )
            return (
                "scatter",
                name,
                "+=",
                index,
                self.whole_numbers(self.some_axes(0.8), family, 2),
            )
        self.arrays[name] = self.new_array(self.choose_type(), [count + 2])
        index = ("number", 1)
        for axis in self.all_axes:  # each element has a place of its own
            index = ("+", index, ("*", ("index", axis), ("number", math.prod(self.shape[:axis]))))
        return (
            "scatter",
            name,
            "=",
            index,
            self.expression(self.all_axes, family_of(self.arrays[name].type), 2),
        )

    def block(self, length, depth):
        statements = []
        for _ in range(length):
            if depth > 0 and self.chance(0.2):
                condition = (
                    ">",
                    self.expression(frozenset(), "real", 2),
                    ("number", self.random.choice([-1.0, 1.0])),
                )
                branches = []
                for size in (self.random.randint(1, 3), self.random.randint(0, 2)):
                    outside = list(self.variables)
                    branches.append(self.block(size, depth - 1))
                    self.variables = outside
                statements.append(("if", condition, *branches))
            else:
                statements.append(self.scatter() if self.chance(0.06) else self.assignment())
        return statements

    def add_reduction_outputs(self):
        """Reductions along any axes, into outputs with or without those, which are then used."""
        for i in range(self.random.choice([0, 1, 1, 2]) if len(self.shape) > 1 else 0):
            reduced = tuple(
                self.random.sample(
                    sorted(self.all_axes), self.random.randint(1, len(self.shape) - 1)
                )
            )
            kept, name, element = self.all_axes - set(reduced), f"r{i}", self.choose_type()
            self.shapes[name] = self.shape_of(kept)
            is_squeezed = self.chance(0.5) and 1 not in self.shape
            self.arrays[name] = self.new_array(
                element, [self.shape[a] for a in sorted(kept)] if is_squeezed else self.shapes[name]
            )
            self.statements.append(
                ("=", name, self.reduction(reduced, kept, family_of(element), 2))
            )
            self.variables.append(Variable(name, kept, family_of(element), False, True))
            self.statements += self.block(self.random.randint(0, 2), 1)
