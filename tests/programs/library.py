"""Programs through ctypes, on NumPy arrays that are copied to the backend's memory and back."""

import ctypes as c
import sys

import numpy as np

NAMES = [
    "f16",
    "bf16",
    "f32",
    "f64",
    "c32",
    "c64",
    "i8",
    "i16",
    "i32",
    "i64",
    "u8",
    "u16",
    "u32",
    "u64",
    "bool",
]
DTYPES = dict(
    zip(
        NAMES,
        map(np.dtype, ["e", "H", "f", "d", "F", "D", "b", "h", "i", "q", "B", "H", "I", "Q", "?"]),
        strict=True,
    )
)
INVALID_SIZE, INVALID_VALUE, UNSUPPORTED, UNAVAILABLE, INDEX = 3, 4, 5, 6, 10


class Tensor(c.Structure):
    _fields_ = (
        ("data", c.c_void_p),
        ("type", c.c_int),
        ("rank", c.c_int),
        ("shape", c.POINTER(c.c_int64)),
        ("strides", c.POINTER(c.c_int64)),
    )


class Arg(c.Structure):
    _fields_ = (("kind", c.c_int), ("tensor", Tensor), ("n", c.c_int64), ("inc", c.c_int64))


def to_bfloat(values):
    """Rounds doubles to 8 significant bits, once, and gives the upper halves of those floats."""
    values = np.asarray(values, np.float64)
    quantum = np.ldexp(1.0, np.maximum(np.frexp(values)[1] - 8, -133))
    rounded = (np.rint(values / quantum) * quantum).astype(np.float32)
    return (rounded.view(np.uint32) >> 16).astype(np.uint16)


def from_bfloat(bits):
    return (np.asarray(bits).astype(np.uint32) << 16).view(np.float32)


class Array:
    """A view of a buffer whose other elements must stay as they are."""

    def __init__(self, name, buffer, view=None, kind="tensor"):
        self.type, self.buffer, self.kind = name, buffer, kind
        self.view = buffer if view is None else view
        self.layout = None  # the shape and strides, which must outlive the run

    @classmethod
    def of(cls, name, values, kind="tensor"):
        array = cls(name, np.empty(np.shape(values), DTYPES[name]), kind=kind)
        array.set(values)
        return array

    def get(self):
        return from_bfloat(self.view) if self.type == "bf16" else self.view.copy()

    def set(self, values):
        self.view[...] = to_bfloat(values) if self.type == "bf16" else values


class Library:
    def __init__(self, path):
        self.lib = lib = c.CDLL(path)
        lib.blas1_last_error.restype = c.c_char_p
        for name in ("vector", "tensor", "scalar", "host"):
            getattr(lib, f"blas1_{name}_arg").restype = Arg
        self.handle = c.c_void_p()
        status = lib.blas1_create(c.byref(self.handle), 0)
        if status == UNAVAILABLE:
            print("skipped:", lib.blas1_last_error(None).decode())
            sys.exit(77)
        assert status == 0, lib.blas1_last_error(None)
        self.memory, self.capacity = c.c_void_p(), 0

    def check(self, status):
        assert status == 0, self.message()

    def message(self):
        return self.lib.blas1_last_error(self.handle).decode()

    def copy(self, function, buffer, source, target):
        one = c.c_int64(1)
        return function(
            self.handle,
            c.c_int64(buffer.nbytes),
            one,
            c.c_void_p(source),
            one,
            c.c_void_p(target),
            one,
        )

    def argument(self, array, base):
        view, code = array.view, NAMES.index(array.type)
        data = base + (view.ctypes.data - array.buffer.ctypes.data) if view.size else None
        strides = [s // view.itemsize for s in view.strides]
        if array.kind == "host":
            return self.lib.blas1_host_arg(code, c.c_void_p(view.ctypes.data))
        if array.kind == "scalar":
            return self.lib.blas1_scalar_arg(code, c.c_void_p(data))
        if array.kind == "vector":
            lowest = data and data + min(0, view.strides[0] * (view.size - 1))
            return self.lib.blas1_vector_arg(
                code, c.c_int64(view.size), c.c_void_p(lowest), c.c_int64(strides[0])
            )
        array.layout = array.layout or [
            (c.c_int64 * view.ndim)(*numbers) for numbers in (view.shape, strides)
        ]
        return self.lib.blas1_tensor_arg(c.byref(Tensor(data, code, view.ndim, *array.layout)))

    def upload(self, arrays):
        """Returns each buffer with its address in the backend's memory."""
        buffers = {id(a.buffer): a.buffer for a in arrays if a.kind != "host"}
        ends = np.cumsum([0] + [(b.nbytes + 255) // 256 * 256 for b in buffers.values()]).tolist()
        if ends[-1] >= self.capacity:
            self.capacity = 2 * ends[-1] + 256
            self.check(self.lib.blas1_free(self.handle, self.memory))
            self.check(
                self.lib.blas1_malloc(self.handle, c.byref(self.memory), c.c_size_t(self.capacity))
            )
        placed = {
            key: (b, self.memory.value + at)
            for (key, b), at in zip(buffers.items(), ends, strict=False)
        }
        for buffer, address in placed.values():
            self.check(self.copy(self.lib.blas1_set_vector, buffer, buffer.ctypes.data, address))
        return placed

    def run(self, text, arrays):
        """Returns the status and the message of the run, or of the wait that follows it."""
        program = c.c_void_p()
        if status := self.lib.blas1_program_create(self.handle, c.byref(program), text.encode()):
            return status, self.message()
        placed = self.upload(arrays)
        args = [self.argument(a, placed.get(id(a.buffer), (None, 0))[1]) for a in arrays]
        status = self.lib.blas1_program_run(
            self.handle, program, len(args), (Arg * len(args))(*args)
        )
        self.check(self.lib.blas1_program_destroy(program))
        status = status or self.lib.blas1_synchronize(self.handle)
        message = self.message() if status else ""
        for buffer, address in placed.values():
            self.check(self.copy(self.lib.blas1_get_vector, buffer, address, buffer.ctypes.data))
        return status, message
