#!/usr/bin/env python3
"""Calls blas1_scalar_transform on NumPy arrays. Usage: transform.py [path to libblas1.so]"""

import ctypes
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

BACKEND_HOST = 1
TYPES = {
    "float16": 0, "float32": 2, "float64": 3, "int8": 6, "int16": 7, "int32": 8, "int64": 9,
    "uint8": 10, "uint16": 11, "uint32": 12, "uint64": 13, "bool": 14,
}  # fmt: skip


class Tensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("type", ctypes.c_int),
        ("rank", ctypes.c_int),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
    )


def make_tensor(address: int, type_name: str, shape: Any, strides: Any) -> Tensor:
    axes = ctypes.c_int64 * len(shape)
    return Tensor(address, TYPES[type_name], len(shape), axes(*shape), axes(*strides))


def describe(array: NDArray[Any]) -> Tensor:
    if not array.dtype.isnative or any(stride % array.itemsize for stride in array.strides):
        raise ValueError("the array must be in native byte order, with strides of whole elements")
    strides = [stride // array.itemsize for stride in array.strides]
    return make_tensor(array.ctypes.data, array.dtype.name, array.shape, strides)


class Blas1:
    """One handle, which lasts as long as the program."""

    def __init__(self, path: str = "libblas1.so.0", backend: int = BACKEND_HOST) -> None:
        self.library = ctypes.CDLL(path)
        self.library.blas1_last_error.restype = ctypes.c_char_p
        self.handle = ctypes.c_void_p()
        self.check(self.library.blas1_create(ctypes.byref(self.handle), backend))

    def check(self, status: int) -> None:
        if status != 0:
            raise ValueError(self.library.blas1_last_error(self.handle).decode())

    def op_number(self, name: str) -> int:
        number = ctypes.c_int()
        if self.library.blas1_op_from_name(name.encode(), ctypes.byref(number)) != 0:
            raise ValueError(self.library.blas1_last_error(None).decode())
        return number.value

    def transform(self, op: str, x: NDArray[Any], s: Any, z: NDArray[Any]) -> NDArray[Any]:
        if not z.flags.writeable:
            raise ValueError("z is read-only")
        scalar = np.asarray(s)
        if not scalar.dtype.isnative or scalar.size != 1:
            raise ValueError("s must be one number, in native byte order")
        self.check(
            self.library.blas1_scalar_transform(
                self.handle,
                self.op_number(op),
                ctypes.byref(describe(x)),
                ctypes.c_void_p(scalar.ctypes.data),
                TYPES[scalar.dtype.name],
                None,
                ctypes.byref(describe(z)),
            )
        )
        return z


def main() -> None:
    blas1 = Blas1(sys.argv[1]) if len(sys.argv) > 1 else Blas1()
    x = np.arange(-6, 6, dtype=np.float32).reshape(3, 4)
    print(blas1.transform("leaky_relu", x.T, 0.5, np.empty((4, 3), np.float32)))
    print(blas1.transform("greater", x[::-1, ::2], 0, np.empty(6, bool)))


if __name__ == "__main__":
    main()
