"""A matrix product, with or without a bias and a ReLU."""

from segmenter.models.neural.parameters import Shape
from segmenter.models.neural.tape import Node, Tape


def linear_shapes(name: str, inputs: int, outputs: int) -> dict[str, Shape]:
    return {name: Shape((inputs, outputs)), f"{name}.bias": Shape((outputs,))}


def project(tape: Tape, name: str, x: Node) -> Node:
    y = Node(tape.product(x.value, tape.values[name]))

    def backward() -> None:
        tape.device.matmul(x.value.T, y.gradient, tape.gradients[name])
        x.receive(tape.product(y.gradient, tape.transposed(tape.values[name])))

    tape.on_backward(backward)
    return y


def activate(tape: Tape, name: str, y: Node, relu: bool = True) -> Node:
    """Add a bias and rectify, in place."""
    tape.device.add_bias(y.value, tape.values[f"{name}.bias"], relu)
    tape.on_backward(
        lambda: tape.device.add_bias_backward(y.value, y.gradient, tape.gradients[f"{name}.bias"], relu)
    )
    return y


def linear(tape: Tape, name: str, x: Node, relu: bool = True) -> Node:
    return activate(tape, name, project(tape, name, x), relu)
