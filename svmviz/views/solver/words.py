"""One step of SMO in words and in arithmetic."""

import numpy as np

from svmviz.core import Move, Problem, Solution, Trace
from svmviz.views.numbers import counted, number, operand, sub

BY_HAND = "by hand"
WHY = {
    "most violating": "Points {i} and {j} disagree most about b.",
    "second order": "Point {i} asks for the highest b; point {j} promises most gain with it.",
    "random": "Points {i} and {j} were drawn at random from the pairs that violate KKT.",
    BY_HAND: "You picked points {i} and {j}.",
}


def is_clipped(move: Move) -> bool:
    """Whether the move stopped short of the parabola's top by more than rounding."""
    return move.length < move.unclipped * (1 - 1e-9)


def move_sentence(move: Move, problem: Problem, rule: str) -> str:
    return f"{WHY[rule].format(i=move.i + 1, j=move.j + 1)} {_what_happens(move, problem)}"


def _what_happens(move: Move, problem: Problem) -> str:
    if move.length == 0 and move.room[1] > 0:
        return "They cannot move: they already agree about b, so W is at the top of their parabola."
    if move.length == 0:
        row, bound = _at_the_wall(move, problem)
        beyond = "below 0" if bound == "0" else "above C"
        return f"They cannot move: W would rise only if α{sub(row)} went {beyond}."
    gain = f"W rises by {number(move.gain)}."
    if not is_clipped(move):
        return f"Both α move to the top of the parabola, and {gain}"
    if np.isinf(move.room[1]):
        return f"Nothing stops their α from growing, and {gain}"
    row, bound = _at_the_wall(move, problem)
    return f"The box stops the move when α{sub(row)} reaches {bound}, and {gain}"


def _at_the_wall(move: Move, problem: Problem) -> tuple[int, str]:
    """Which of the pair has no further to go, and the bound in its way."""
    rising = (problem.y[move.i] > 0, problem.y[move.j] < 0)
    rooms = [problem.C - a if up else a for a, up in zip(move.after, rising, strict=True)]
    tighter = int(np.argmin(rooms))
    return (move.i, move.j)[tighter], "C" if rising[tighter] else "0"


def arithmetic(move: Move, problem: Problem) -> list[str]:
    i, j = sub(move.i), sub(move.j)
    wants_i, wants_j = (number(b, noise=1e-12) for b in move.wanted_b)
    slope, eta, length = (
        number(move.slope, noise=1e-12),
        number(move.curvature),
        number(move.length),
    )
    if np.isinf(move.unclipped):
        top = f"curvature η = {eta}: no top, so t = {length}"
    else:
        top = f"t = slope / curvature = {slope} / {eta} = {number(move.unclipped, noise=1e-12)}"
        top += f", clipped to {length}" if is_clipped(move) else ""
    signs = (problem.y[move.i] > 0, problem.y[move.j] < 0)
    updates = [
        f"α{name} = {number(old)} {'+' if up else '−'} t = {number(new)}"
        for name, old, new, up in zip((i, j), move.before, move.after, signs, strict=True)
    ]
    asks = f"slope = b{i} − b{j} = {wants_i} − {operand(wants_j)} = {slope}"
    return [asks, top, "      ".join(updates)]


def ending(trace: Trace) -> str:
    steps = counted(len(trace) - 1, "step")
    if trace.status == "converged" and trace[-1].solution.convex:
        return f"After {steps} no point violates KKT: W has met P."
    return {
        "converged": "No point violates KKT, but with an indefinite kernel that proves no maximum.",
        "step limit": f"Not converged: the run stops at its limit of {steps}.",
        "time limit": f"Not converged: time ran out after {steps}.",
        "unbounded": "It never ends: these classes cannot be separated, so W grows without bound.",
        "waiting": "Pick another pair.",
    }[trace.status]


def other_alpha(trace: Trace, exact: Solution | None) -> str:
    """Why SMO has ended at another α than the exact solver's, where it has."""
    last = trace[-1].solution
    if exact is None or trace.status != "converged":
        return ""
    if np.abs(last.alpha - exact.alpha).max() <= 1e-3 * exact.alpha.max():
        return ""
    mine, theirs = (int((solution.alpha > 0).sum()) for solution in (last, exact))
    vectors = counted(mine, "support vector")
    counts = f"SMO's α, with {vectors}, is not the exact solver's, with {theirs}."
    if not exact.convex:
        return f"{counts} An indefinite kernel can have several KKT points."
    if exact.unique:
        return f"{counts} W is so flat here that SMO's tolerance cannot tell the two apart."
    return f"{counts} Both are optimal, with the same W and w; Explore shows the α of least norm."
