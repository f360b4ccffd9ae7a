"""The mathematics: kernels, the dual problem, its two solvers and the path over C."""

from svmviz.core.arrays import MAX_FEATURES, MAX_POINTS, Floats, Ints
from svmviz.core.budget import budget, checkpoint
from svmviz.core.certificate import certify
from svmviz.core.errors import NotSeparableError, OutOfTimeError, PrecisionError, SvmError
from svmviz.core.exact import solve, solve_problem
from svmviz.core.kernel import Kernel
from svmviz.core.kernels import KERNELS, RBF, Blend, Linear, Polynomial, Sigmoid
from svmviz.core.path import Event, Path, c_path
from svmviz.core.problem import Problem
from svmviz.core.smo import RULES, smo
from svmviz.core.solution import CATEGORIES, POSITIONS, Solution
from svmviz.core.ties import alpha_range
from svmviz.core.trace import Move, Step, Trace

__all__ = [
    "CATEGORIES",
    "KERNELS",
    "MAX_FEATURES",
    "MAX_POINTS",
    "POSITIONS",
    "RBF",
    "RULES",
    "Blend",
    "Event",
    "Floats",
    "Ints",
    "Kernel",
    "Linear",
    "Move",
    "NotSeparableError",
    "OutOfTimeError",
    "Path",
    "Polynomial",
    "PrecisionError",
    "Problem",
    "Sigmoid",
    "Solution",
    "Step",
    "SvmError",
    "Trace",
    "alpha_range",
    "budget",
    "c_path",
    "certify",
    "checkpoint",
    "smo",
    "solve",
    "solve_problem",
]
