"""Teach and learn the dual of the support vector machine."""

from svmviz.core import (
    RBF,
    Linear,
    NotSeparableError,
    Polynomial,
    Sigmoid,
    SvmError,
    c_path,
    smo,
    solve,
)

__all__ = [
    "RBF",
    "Linear",
    "NotSeparableError",
    "Polynomial",
    "Sigmoid",
    "SvmError",
    "c_path",
    "smo",
    "solve",
]
