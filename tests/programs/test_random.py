#!/usr/bin/env python3
"""Random programs, shapes, types and strides, against NumPy.

Usage: test_random.py LIBRARY [CASES [MAX_ELEMENTS]]. BLAS1_TEST_SEED chooses the first case.
"""

import os
import sys

import numpy as np
from evaluator import Evaluator, Value
from generator import Case
from library import INDEX, INVALID_SIZE, INVALID_VALUE, UNSUPPORTED, Array, Library


def used_names(part):
    if not isinstance(part, (tuple, list)):
        return {part}
    return set() if part and part[0] == "size" else set().union(*map(used_names, part))


def expected_values(case):
    types = {name: array.type for name, array in case.arrays.items()}
    used = {case.aliases.get(name, name) for name in used_names(case.statements)}
    values, in_double = {}, False
    for name, array in case.arrays.items():
        data = array.get().reshape(case.shapes.get(name, array.view.shape))
        is_reduced = name[0] == "r" and array.view.shape != tuple(case.shape)
        is_array = data.ndim > 0 and not is_reduced
        values[name] = Value(
            data, is_array, is_array and data.dtype.kind in "iu" and data.itemsize >= 4
        )
        in_double |= is_array and name[0] in "pr" and name in used and array.type in ("f64", "c64")
    while True:
        evaluator = Evaluator(types, values, case.shape, in_double)
        evaluator.aliases = case.aliases
        evaluator.run(case.statements)
        if in_double or not evaluator.wants_double:
            return evaluator
        in_double = True


def differences(name, got, wanted):
    """Whole buffers are compared, so a store to a gap shows too."""
    a, b = (Array(name, x).get().reshape(-1) for x in (got, wanted))
    if a.dtype.kind == "c":
        a, b = a.view(a.real.dtype), b.view(a.real.dtype)
    return np.flatnonzero((a != b) & ((a == a) | (b == b))), a, b


def check_case(library, seed, max_elements):
    """Returns whether the program ran, rather than being refused for a reason that the manual gives."""
    case = Case(seed, max_elements)
    arrays = {name: a for name, a in case.arrays.items() if name not in case.aliases}
    expected = expected_values(case)
    before = {name: a.buffer.copy() for name, a in arrays.items()}
    wanted = {}
    for name, array in arrays.items():
        array.set(expected.values[name].data.reshape(array.view.shape))
        wanted[name] = array.buffer.copy()
        array.buffer[...] = before[name]
    status, message = library.run(case.text, list(case.arrays.values()))
    is_refused = (status, True) in (
        (INVALID_VALUE, "a parameter" in message),
        (INVALID_SIZE, "than the limit" in message),
        (UNSUPPORTED, "aligned" in message),
    )
    about = f"\nseed {seed}, shape {case.shape}\n{case.text}\n"
    about += "".join(
        f"{n}: {a.type} {a.kind} {a.view.shape} {a.view.strides}\n" for n, a in case.arrays.items()
    )
    assert is_refused or status == (INDEX if expected.has_bad_index else 0), (
        f"{about}status {status}: {message}"
    )
    for name, array in arrays.items():
        wrong, got, right = differences(
            array.type, array.buffer, (before if is_refused else wanted)[name]
        )
        assert wrong.size == 0, (
            f"{about}{name} has {got[wrong[:4]]} at {wrong[:4]}, not {right[wrong[:4]]}"
        )
    return not is_refused


def main():
    library = Library(sys.argv[1])
    cases, max_elements = (
        int(word) for word in (sys.argv[2:] + ["500", "50000"][len(sys.argv) - 2 :])
    )
    first = int(os.environ.get("BLAS1_TEST_SEED", "0")) * 1_000_000
    with np.errstate(all="ignore"):
        ran = sum(check_case(library, seed, max_elements) for seed in range(first, first + cases))
    print(f"{ran} of {cases} programs ran, and the others were refused")
    assert ran >= 0.9 * cases


if __name__ == "__main__":
    main()
