"""A kernel's entry points, which CPython calls as built-in functions. They need nothing of Numba or NumPy.

enter(_, arguments)  unpacks the arguments, and runs the kernel without the GIL.
                     For a kernel on objects, it instead returns them unpacked, as bytes.
resume(state, last)  runs a kernel on objects, with the bytes `state[0]` and a new last argument.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.np.arrayobj import populate_array

_POINTER, _SIZE, _INT = cgutils.voidptr_t, cgutils.intp_t, cgutils.int32_t
_SIZES = _SIZE.as_pointer()
# CPython's Py_buffer, and the request for its shape and strides.
_BUFFER = ir.LiteralStructType(
    [_POINTER, _POINTER, _SIZE, _SIZE, _INT, _INT, _POINTER, _SIZES, _SIZES, _SIZES, _POINTER]
)
_DATA, _SHAPE, _STRIDES, _WITH_STRIDES = 0, 7, 8, 0x18


def entry_points(module: Any, result: Any, on_objects: bool) -> Any:
    kinds = result.signature.args
    enter = _Entry(module, result, "enter")
    values = [enter.unpacked(kind, enter.item(enter.second, i)) for i, kind in enumerate(kinds)]
    enter.fail_if(cgutils.is_not_null(enter.builder, enter.call("PyErr_Occurred", _POINTER)))
    if not on_objects:
        state = enter.call("PyEval_SaveThread", _POINTER)
        failed, value = enter.run(values)
        enter.call("PyEval_RestoreThread", ir.VoidType(), state)
        enter.fail_if(failed)
        enter.builder.ret(enter.packed(result.signature.return_type, value))
        return module

    frame = cgutils.alloca_once_value(enter.builder, cgutils.make_anonymous_struct(enter.builder, values))
    size = _SIZE(enter.context.get_abi_sizeof(frame.allocated_type))
    enter.builder.ret(
        enter.call("PyBytes_FromStringAndSize", _POINTER, enter.builder.bitcast(frame, _POINTER), size)
    )

    resume = _Entry(module, result, "resume")
    builder, content = resume.builder, resume.call("PyBytes_AsString", _POINTER, resume.item(resume.first, 0))
    held = builder.load(builder.bitcast(content, frame.allocated_type.as_pointer()))
    failed, value = resume.run(
        [*cgutils.unpack_tuple(builder, held)[:-1], builder.ptrtoint(resume.second, _SIZE)]
    )
    resume.fail_if(failed)
    builder.ret(builder.inttoptr(value, _POINTER))
    return module


class _Entry:
    """One C function of two objects, while it is being written."""

    def __init__(self, module: Any, result: Any, name: str) -> None:
        function = ir.Function(module, ir.FunctionType(_POINTER, [_POINTER, _POINTER]), name)
        self.result, self.context, (self.first, self.second) = result, result.target_context, function.args
        self.builder = ir.IRBuilder(function.append_basic_block())

    def call(self, name: str, returns: Any, *arguments: Any) -> Any:
        kind = ir.FunctionType(returns, [argument.type for argument in arguments])
        return self.builder.call(cgutils.get_or_insert_function(self.builder.module, kind, name), arguments)

    def item(self, container: Any, index: int) -> Any:
        return self.call("PyTuple_GetItem", _POINTER, container, _SIZE(index))

    def fail_if(self, condition: Any) -> None:
        """With no exception set, as when NUMBA_BOUNDSCHECK finds a fault, Python raises a SystemError."""
        with self.builder.if_then(condition, likely=False):
            self.builder.ret(_POINTER(None))

    def run(self, values: list[Any]) -> tuple[Any, Any]:
        status, value = self.context.call_internal_no_propagate(
            self.builder, self.result.fndesc, self.result.signature, values
        )
        return status.is_error, value

    def unpacked(self, kind: Any, source: Any) -> Any:
        if isinstance(kind, types.Array):
            return self._array(kind, source)
        if isinstance(kind, types.BaseTuple):
            members = [self.unpacked(each, self.item(source, i)) for i, each in enumerate(kind)]
            return self.context.make_tuple(self.builder, kind, members)
        if kind == types.boolean:
            return self.builder.trunc(self.call("PyObject_IsTrue", _INT, source), cgutils.bool_t)
        if kind == types.float64:
            return self.call("PyFloat_AsDouble", ir.DoubleType(), source)
        if kind == types.int64:
            return self.call("PyLong_AsLongLong", _SIZE, source)
        return self.context.get_dummy_value()  # A step is all in its type.

    def _array(self, kind: Any, source: Any) -> Any:
        """The caller holds the array for as long as the kernel runs, so its buffer is released at once."""
        builder, view = self.builder, cgutils.alloca_once(self.builder, _BUFFER)
        self.fail_if(
            cgutils.is_not_null(
                builder, self.call("PyObject_GetBuffer", _INT, source, view, _INT(_WITH_STRIDES))
            )
        )
        fields, array = (
            cgutils.unpack_tuple(builder, builder.load(view)),
            self.context.make_array(kind)(self.context, builder),
        )
        shape, strides = (
            [builder.load(builder.gep(fields[field], [_SIZE(axis)])) for axis in range(kind.ndim)]
            for field in (_SHAPE, _STRIDES)
        )
        data = builder.bitcast(fields[_DATA], array.data.type)
        populate_array(array, data, shape, strides, kind.dtype.bitwidth // 8, meminfo=None)
        self.call("PyBuffer_Release", ir.VoidType(), view)
        return array._getvalue()

    def packed(self, kind: Any, value: Any) -> Any:
        if isinstance(kind, types.Float):
            return self.call(
                "PyFloat_FromDouble", _POINTER, self.context.cast(self.builder, value, kind, types.float64)
            )
        if isinstance(kind, types.Integer):
            return self.call(
                "PyLong_FromLongLong", _POINTER, self.context.cast(self.builder, value, kind, types.int64)
            )
        assert kind == types.none, "a kernel returns a number or nothing"
        return self.call("Py_BuildValue", _POINTER, self.context.insert_const_string(self.builder.module, ""))
