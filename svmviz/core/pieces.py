"""Chain straight pieces into the whole path.

Usually one point changes category at the end of a piece, and the next piece follows. Wherever
that is not enough, the exact solver is asked what lies just beyond.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from svmviz.core.errors import PrecisionError
from svmviz.core.exact import optimum
from svmviz.core.gram import gram_of
from svmviz.core.problem import Problem
from svmviz.core.solution import EXACT
from svmviz.core.walk import Piece, Walk

RESOLUTION = 1e-7  # relative; values of C closer than this are not told apart
LONGEST_LEAP = 0.01  # and how far that may stretch where rounding blurs the path
SIMULTANEOUS = 8  # events at one C that are worth trying one by one

Lander = Callable[[float, Piece | None], Walk]


def pieces_of(problem: Problem, C_min: float, C_max: float) -> Iterator[Piece]:
    """Pieces that cover the range. Neighbours may have the same categories."""
    gram = gram_of(problem)

    def land(C: float, near: Piece | None) -> Walk:
        hint = near.alpha_at(C) * problem.y if near else None
        return Walk(optimum(problem.with_C(C), hint, gram), gram)

    start, leap, last = C_min, RESOLUTION, None
    while start < C_max:
        walk = land(start * (1 + leap), last)
        piece = walk.piece(start)
        if not piece.regular:
            piece = _confirmed(piece, walk.C, C_max, land)
        repeated = last is not None and np.array_equal(last.categories, piece.categories)
        blurred = not piece.regular and walk.solution.tolerance > EXACT
        shortest = LONGEST_LEAP if blurred else leap if repeated else RESOLUTION
        if piece.end <= walk.C * (1 + shortest) and leap < LONGEST_LEAP:
            leap *= 4  # rounding leaves nothing to follow here, so look further on
            continue
        yield piece
        while piece.regular and piece.end < C_max and (following := _after(piece, walk)):
            yield (piece := following)
        start, leap, last = piece.end, RESOLUTION, piece


def _after(piece: Piece, walk: Walk) -> Piece | None:
    """The next piece, if changing a few categories in turn leads to a regular one."""
    following = piece
    for _ in range(SIMULTANEOUS):
        if not walk.cross(following.end):
            break
        following = walk.piece(piece.end)
        if not following.regular:
            break
        if following.end > piece.end * (1 + RESOLUTION):
            return None if following.has_idle_point() else following
    return None


def _confirmed(piece: Piece, good: float, C_max: float, land: Lander) -> Piece:
    """Cut a piece that holds at C = `good` short where a point resting on the margin joins in.

    That cannot be seen coming, but bisection finds the next piece, which shows where it began.
    """
    far = min(piece.end, C_max) * (1 - 100 * RESOLUTION)
    if far <= good:
        return piece
    try:
        beyond = land(far, piece)
    except PrecisionError:
        if far < 10 * good:
            raise
        return _confirmed(replace(piece, end=far / 8), good, C_max, land)  # keep what is in reach
    if np.array_equal(beyond.categories, piece.categories):
        return piece
    while good * (1 + 10 * RESOLUTION) < beyond.C:
        probe = land(math.sqrt(good * beyond.C), piece)
        if np.array_equal(probe.categories, piece.categories):
            good = probe.C
        else:
            beyond = probe
    began = beyond.piece(beyond.C).earliest()
    plausible = max(piece.start, good * (1 - 100 * RESOLUTION)) < began <= beyond.C
    return replace(piece, end=began if plausible else beyond.C)
