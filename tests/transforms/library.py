"""The library through ctypes, on the backend that BLAS1_BACKEND names. Importing this ends the
test with a skip if a package is missing."""

import ctypes
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples"))


def skip(reason):
    print(f"skipped: {reason}")
    sys.exit(77)


try:
    import mpmath  # noqa: F401
    import numpy as np
    import transform
except ImportError as error:
    skip(error)

TYPES = transform.TYPES | {"bfloat16": 1}
BACKEND_AUTO = 0
SEED = int(os.environ.get("BLAS1_TEST_SEED", "0"))


def encode(numbers, type_name):
    """An array with the bits of numbers that the type holds."""
    if type_name == "bfloat16":
        return (np.array(numbers, np.float32).view(np.uint32) >> 16).astype(np.uint16)
    return np.array(numbers, type_name)


def decode(array, type_name):
    if type_name == "bfloat16":
        array = (array.astype(np.uint32) << 16).view(np.float32)
    return (array.view(np.uint8) if type_name == "bool" else array).tolist()


def tensor(address, type_name, shape, strides):
    axes = ctypes.c_int64 * len(shape)
    return transform.Tensor(address, TYPES[type_name], len(shape), axes(*shape), axes(*strides))


class Library(transform.Blas1):
    def __init__(self):
        try:
            super().__init__(sys.argv[1], BACKEND_AUTO)
        except ValueError as error:
            if os.environ.get("BLAS1_BACKEND", "host") == "host" and "BLAS1_ISA" not in os.environ:
                raise
            skip(error)
        self.library.blas1_op_name.restype = ctypes.c_char_p

    def call(self, name, *arguments):
        self.check(getattr(self.library, "blas1_" + name)(self.handle, *arguments))

    def op_names(self):
        names = (self.library.blas1_op_name(number) for number in range(1000))
        return [name.decode() for name in names if name]

    def allocate(self, size):
        pointer = ctypes.c_void_p()
        self.call("malloc", ctypes.byref(pointer), ctypes.c_size_t(size))
        return pointer.value

    def move(self, name, size, source, target):
        one, pointer = ctypes.c_int64(1), ctypes.c_void_p
        self.call(name, ctypes.c_int64(size), one, pointer(source), one, pointer(target), one)

    def upload(self, address, array):
        self.move("set_vector", array.nbytes, array.ctypes.data, address)

    def download(self, address, array):
        self.move("get_vector", array.nbytes, address, array.ctypes.data)
        return array

    def run(self, op, x, s, s_type, params, z):
        """x and z are tensors, and s and params are addresses."""
        pointer = ctypes.c_void_p
        x, z = ctypes.byref(x), ctypes.byref(z)
        self.call(
            "scalar_transform", self.op_number(op), x, pointer(s), TYPES[s_type], pointer(params), z
        )
