"""Short vectors as values in kernels.

LLVM vectorises a loop of 50 items poorly, and a loop over many arrays not at all. With these, a
kernel says which items go together, and LLVM maps that to whatever registers the processor has.
`+ - * /`, `maximum` and `minimum` work between vectors, and between a vector and a number.
"""

from typing import Any

from segmenter.native.kernel import Later, inline, intrinsic
from segmenter.native.memory import address_of, cgutils, ir, types

vectors: Any = Later("segmenter.native.vectors")
LANES = 16


def padded(size: int) -> int:
    """The next multiple of `LANES`."""
    return -(-size // LANES) * LANES


def _read(context: Any, builder: Any, signature: Any, arguments: Any, vector: Any) -> Any:
    address = address_of(context, builder, signature, arguments)
    pointer = builder.bitcast(address, context.get_value_type(vector).as_pointer())
    return builder.load(pointer, align=1)


@intrinsic
def load(typing: Any, array: Any, index: Any) -> Any:
    """`LANES` items of an array, from `index` on along its last axis."""
    vector = vectors.Vector(array.dtype, LANES)
    return vector(array, index), lambda *call: _read(*call, vector)  # type: ignore[call-arg]


def _widening(count: int) -> Any:
    """A load of so many signed integers of an array, widened to 32 bits."""

    @intrinsic
    def apply(typing: Any, array: Any, index: Any) -> Any:
        vector = vectors.Vector(types.int32, count)

        def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            narrow = _read(context, builder, signature, arguments, vectors.Vector(array.dtype, count))
            return builder.sext(narrow, context.get_value_type(vector))

        return vector(array, index), build

    return apply


load_four, load_wide = _widening(4), _widening(LANES)


@intrinsic
def store(typing: Any, array: Any, index: Any, vector: Any) -> Any:
    """Write a vector into an array, from `index` on along its last axis."""
    if array.dtype != vector.dtype:
        return None

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = address_of(context, builder, signature, arguments)
        builder.store(arguments[2], builder.bitcast(address, arguments[2].type.as_pointer()), align=1)

    return types.void(array, index, vector), build


def _masked(context: Any, builder: Any, signature: Any, arguments: Any, name: str, vector: Any) -> Any:
    """The address, alignment and mask of a masked load or store, and its name in LLVM."""
    kind, places = context.get_value_type(vector), vectors.Vector(types.int32, vector.count)
    count = vectors.spread(context, builder, arguments[2], signature.args[2], places)
    mask = builder.icmp_signed("<", context.get_value_type(places)(list(range(vector.count))), count)
    address = builder.bitcast(address_of(context, builder, signature, arguments), kind.as_pointer())
    return [
        address,
        cgutils.int32_t(1),
        mask,
    ], f"llvm.masked.{name}.v{vector.count}f{vector.dtype.bitwidth}.p0"


def _call(builder: Any, name: str, result: Any, operands: list[Any]) -> Any:
    kind = ir.FunctionType(result, [operand.type for operand in operands])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), operands)


@intrinsic
def load_masked(typing: Any, array: Any, index: Any, count: Any) -> Any:
    """`load_some` with no branch."""
    vector = vectors.Vector(array.dtype, LANES)

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        operands, name = _masked(context, builder, signature, arguments, "load", vector)
        kind = context.get_value_type(vector)
        return _call(builder, name, kind, [*operands, kind(None)])

    return vector(array, index, count), build


@intrinsic
def store_masked(typing: Any, array: Any, index: Any, count: Any, vector: Any) -> Any:
    if array.dtype != vector.dtype:
        return None

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        operands, name = _masked(context, builder, signature, arguments, "store", vector)
        _call(builder, name, ir.VoidType(), [arguments[3], *operands])

    return types.void(array, index, count, vector), build


@inline
def load_some(array: Any, index: Any, count: int) -> Any:
    """`load` for floats, but of at most `count` items. The rest are zero."""
    return load(array, index) if count >= LANES else load_masked(array, index, count)


@inline
def store_some(array: Any, index: Any, count: int, vector: Any) -> None:
    """`store` for floats, but of at most `count` items. A masked store is very slow on AMD before AVX-512."""
    if count >= LANES:
        store(array, index, vector)
    else:
        store_masked(array, index, count, vector)


@inline
def add_some(array: Any, index: Any, count: int, vector: Any) -> None:
    store_some(array, index, count, load_some(array, index, count) + vector)


@intrinsic
def zeros_like(typing: Any, array: Any) -> Any:
    """A vector of `LANES` zeros, of the array's type."""
    vector = vectors.Vector(array.dtype, LANES)
    return vector(array), lambda context, *_: context.get_value_type(vector)(None)


@intrinsic
def lane(typing: Any, vector: Any, index: Any) -> Any:
    """One item of a vector."""
    return vector.dtype(vector, index), lambda _, builder, __, arguments: builder.extract_element(*arguments)


@intrinsic
def total(typing: Any, vector: Any) -> Any:
    """The sum of a float vector's items, by halves, so that every processor adds in the same order."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        value, count = arguments[0], vector.count
        while count > 1:
            count //= 2
            indices = ir.VectorType(cgutils.int32_t, count)
            low, high = (indices(list(range(start, start + count))) for start in (0, count))
            value = builder.fadd(*(builder.shuffle_vector(value, value, half) for half in (low, high)))
        return builder.extract_element(value, cgutils.int32_t(0))

    return vector.dtype(vector), build


@intrinsic
def largest(typing: Any, vector: Any) -> Any:
    """The largest of an integer vector's items."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        name = f"llvm.vector.reduce.smax.v{vector.count}i{vector.dtype.bitwidth}"
        return _call(builder, name, arguments[0].type.element, arguments)

    return vector.dtype(vector), build


@intrinsic
def shuffle(typing: Any, vector: Any, order: Any) -> Any:
    """A vector's items in the order of a constant tuple."""
    if not all(isinstance(index, types.IntegerLiteral) for index in order):
        return None
    indices = ir.VectorType(cgutils.int32_t, vector.count)([index.literal_value for index in order])
    return vector(vector, order), lambda _, builder, __, given: builder.shuffle_vector(
        given[0], given[0], indices
    )


@intrinsic
def greater_bits(typing: Any, left: Any, right: Any) -> Any:
    """For integer vectors: a number with bit i set where `left`'s item i is the greater."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        bits = builder.bitcast(builder.icmp_signed(">", *arguments), ir.IntType(left.count))
        return builder.zext(bits, cgutils.intp_t)

    return types.intp(left, right), build


@intrinsic
def lowest_bit(typing: Any, bits: Any) -> Any:
    """The place of the lowest bit that is set."""
    return bits(bits), lambda _, builder, __, given: builder.cttz(given[0], cgutils.false_bit)


def _elementwise(emit: Any) -> Any:
    """An intrinsic over vectors and numbers, from `emit(builder, is_float, left, right)`."""

    @intrinsic
    def apply(typing: Any, left: Any, right: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            is_float = isinstance(signature.return_type.dtype, types.Float)
            return emit(builder, is_float, *vectors.operands(context, builder, signature, arguments))

        return vectors.elementwise(left, right), build

    return apply


def _choosing(comparison: str) -> Any:
    def emit(builder: Any, is_float: bool, left: Any, right: Any) -> Any:
        compare = builder.fcmp_ordered if is_float else builder.icmp_signed
        return builder.select(compare(comparison, right, left), right, left)

    return _elementwise(emit)


# A NaN on the left comes through, so that a diverging run is noticed.
maximum, minimum = _choosing(">"), _choosing("<")


@_elementwise
def where_positive(builder: Any, is_float: bool, test: Any, value: Any) -> Any:
    """`value` where the float vector `test` is above zero, and elsewhere zero."""
    zeros = test.type(None)
    return builder.select(builder.fcmp_ordered(">", test, zeros), value, zeros)
