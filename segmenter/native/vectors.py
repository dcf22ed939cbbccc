"""Teaching Numba the type of `simd`'s vectors, and their arithmetic."""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin, models, register_model

# LLVM's instructions, for floats and for integers.
_OPERATORS = {
    (operator.add, operator.iadd): ("fadd", "add"),
    (operator.sub, operator.isub): ("fsub", "sub"),
    (operator.mul, operator.imul): ("fmul", "mul"),
    (operator.truediv,): ("fdiv", "sdiv"),
}


class Vector(types.Type):
    def __init__(self, dtype: Any, count: int) -> None:
        self.dtype, self.count = dtype, count
        super().__init__(f"Vector({dtype}, {count})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        item = manager.lookup(vector.dtype).get_value_type()
        super().__init__(manager, vector, ir.VectorType(item, vector.count))


def spread(context: Any, builder: Any, value: Any, kind: Any, vector: Vector) -> Any:
    """A vector as it is, and a number in each place of one."""
    if isinstance(kind, Vector):
        return value
    first = builder.insert_element(
        context.get_value_type(vector)(ir.Undefined),
        context.cast(builder, value, kind, vector.dtype),
        cgutils.int32_t(0),
    )
    return builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, vector.count)(None))


def elementwise(left: Any, right: Any) -> Any:
    """The signature of an operation on two vectors, or on a vector and a number."""
    vector = left if isinstance(left, Vector) else right
    return vector(left, right) if isinstance(vector, Vector) else None


def operands(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    given = zip(arguments, signature.args, strict=True)
    return [spread(context, builder, value, kind, signature.return_type) for value, kind in given]


def define_operators() -> None:
    for symbols, names in _OPERATORS.items():
        for symbol in symbols:
            _define(symbol, *names)


def _define(symbol: Any, for_floats: str, for_integers: str) -> None:
    @infer_global(symbol)
    class Template(AbstractTemplate):
        def generic(self, arguments: Any, named: Any) -> Any:
            return elementwise(*arguments)

    @lower_builtin(symbol, Vector, Vector)
    @lower_builtin(symbol, Vector, types.Number)
    @lower_builtin(symbol, Vector, types.Boolean)
    @lower_builtin(symbol, types.Number, Vector)
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        given = operands(context, builder, signature, arguments)
        if isinstance(signature.return_type.dtype, types.Float):
            return getattr(builder, for_floats)(*given, flags=["contract"])
        return getattr(builder, for_integers)(*given)
