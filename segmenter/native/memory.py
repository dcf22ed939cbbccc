"""Stack arrays, unchecked views and prefetching, which Numba does not offer."""

import math
from typing import Any

from segmenter.native.kernel import Later, intrinsic

ir: Any = Later("llvmlite.ir")
types: Any = Later("numba.core.types")
cgutils: Any = Later("numba.core.cgutils")
arrayobj: Any = Later("numba.np.arrayobj")


@intrinsic
def on_stack(typing: Any, shape: Any, dtype: Any) -> Any:
    """An uninitialised array of a constant shape, which lives until the calling kernel returns."""
    sizes = list(shape) if isinstance(shape, types.BaseTuple) else [shape]
    if not all(isinstance(size, types.IntegerLiteral) for size in sizes):
        return None
    sizes = [size.literal_value for size in sizes]
    result = types.Array(dtype.dtype, len(sizes), "C")

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        item = context.get_data_type(result.dtype)
        data = cgutils.alloca_once(builder, item, size=math.prod(sizes))
        data.align = 64
        step = context.get_abi_sizeof(item)
        strides = [cgutils.intp_t(step * math.prod(sizes[axis + 1 :])) for axis in range(len(sizes))]
        array = context.make_array(result)(context, builder)
        arrayobj.populate_array(
            array, data, [cgutils.intp_t(size) for size in sizes], strides, step, meminfo=None
        )
        return array._getvalue()

    return result(shape, dtype), build


@intrinsic
def array_at(typing: Any, address: Any, shape: Any, dtype: Any) -> Any:
    """Memory as an array."""
    has_rows = isinstance(shape, types.BaseTuple)
    result = types.Array(dtype.dtype, 1 + has_rows, "C")

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array, step = context.make_array(result)(context, builder), cgutils.intp_t(result.dtype.bitwidth // 8)
        sizes = cgutils.unpack_tuple(builder, arguments[1]) if has_rows else [arguments[1]]
        strides = [*(builder.mul(size, step) for size in sizes[1:]), step]
        arrayobj.populate_array(
            array, builder.inttoptr(arguments[0], array.data.type), sizes, strides, step, None
        )
        return array._getvalue()

    return result(types.int64, types.UniTuple(types.int64, 2) if has_rows else types.int64, dtype), build


@intrinsic
def bytes_of(typing: Any, array: Any) -> Any:
    """A contiguous array's memory as signed bytes, without the checks that `view` makes at each call."""
    result = types.Array(types.int8, 1, "C")

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        source = context.make_array(array)(context, builder, arguments[0])
        view = context.make_array(result)(context, builder)
        data, size = builder.bitcast(source.data, view.data.type), builder.mul(source.nitems, source.itemsize)
        arrayobj.populate_array(view, data, [size], [cgutils.intp_t(1)], 1, meminfo=None)
        return view._getvalue()

    return result(array), build


def address_of(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """For an intrinsic that starts `(array, index)`: the item's address. Omitted trailing indices are 0."""
    array_type, index_type = signature.args[:2]
    if isinstance(index_type, types.BaseTuple):
        given = list(zip(cgutils.unpack_tuple(builder, arguments[1]), index_type, strict=True))
    else:
        given = [(arguments[1], index_type)]
    indices = [context.cast(builder, value, kind, types.intp) for value, kind in given]
    indices += [cgutils.intp_t(0)] * (array_type.ndim - len(indices))
    array = context.make_array(array_type)(context, builder, arguments[0])
    return cgutils.get_item_pointer(context, builder, array_type, array, indices)


@intrinsic
def from_index(typing: Any, array: Any, index: Any) -> Any:
    """`array[index:]` for an index known to be in range, without the clamping that a slice does."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        view = context.make_array(array)(context, builder, arguments[0])
        passed = context.cast(builder, arguments[1], index, types.intp)
        view.data = address_of(context, builder, signature, arguments)
        view.shape = builder.insert_value(
            view.shape, builder.sub(builder.extract_value(view.shape, 0), passed), 0
        )
        return view._getvalue()

    return array(array, index), build


@intrinsic
def prefetch(typing: Any, array: Any, index: Any) -> Any:
    """Start fetching `array[index]` into the cache, without waiting for it."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = builder.bitcast(address_of(context, builder, signature, arguments), cgutils.voidptr_t)
        word = cgutils.int32_t
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, word(0), word(3), word(1)])  # for reading, all levels, data

    return types.void(array, index), build
