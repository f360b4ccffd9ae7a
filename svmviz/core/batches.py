"""A first guess for a K of high rank, as under a narrow kernel.

There most points barely affect each other, so many violators can join the margin at once.
"""

import numpy as np
from scipy.linalg.lapack import dposv

from svmviz.core.arrays import MAX_ENTRIES, Floats, Ints, largest
from svmviz.core.budget import checkpoint
from svmviz.core.gram import Gram
from svmviz.core.problem import Problem

ROUNDS = 200
ALIKE = 0.9  # the cosine in feature space from which two points would do the same job
DAMPING = 0.2  # a ridge that keeps a move to about C / DAMPING
UNDECIDED = 3  # this many violators can be left to the exact solver
TRIES = 2


def by_batches(problem: Problem, gram: Gram) -> Floats:
    count, lower, upper = len(problem.y), problem.lower, problem.upper
    coefs, pull = np.zeros(count), problem.targets  # how much more b each point wants
    free, damping = np.empty(0, dtype=np.intp), DAMPING
    for _ in range(ROUNDS):
        checkpoint()
        violation = np.abs(pull) * (np.where(pull > 0, upper, lower) != coefs)
        worst = largest(violation)
        violation[free] = 0.0
        if np.count_nonzero(violation > 1e-9) <= UNDECIDED and not worst > 0.01:
            break
        movers = np.concatenate((free, _unalike(violation, gram)))
        if len(movers) * count > MAX_ENTRIES:
            break
        ridge = damping * worst / problem.C + 1e-9 * largest(gram.diagonal[movers])
        goal, b = _to_the_margin(problem, gram, coefs, pull, movers, ridge)
        move = goal - coefs[movers]
        change = gram.combine(movers, move)
        slope, curvature = (pull[movers] - b).dot(move), change[movers].dot(move)
        if slope >= curvature / 2:
            coefs[movers], damping = goal, max(damping / 2, DAMPING)
        else:  # W would fall, so stop at the top of its parabola and be more careful next time
            share = max(slope / curvature, 0.0)
            coefs[movers] += share * move
            change, damping = share * change, 4 * damping
        free, pull = problem.free(coefs).nonzero()[0], pull - change
        pull -= pull[free].sum() / len(free) if len(free) else b
    return coefs.clip(lower, upper)


def _unalike(violation: Floats, gram: Gram) -> Ints:
    """The worst violators, without any that is much like a worse one."""
    # Neighbours tie at first, so ties are broken by lot.
    lots = np.arange(len(violation)) * 0.618 % 1
    worst: Ints = (violation * (-1 - 1e-6 * lots)).argsort()[: 40 + len(violation) // 12]
    worst = worst[violation[worst] > 1e-9]
    if len(worst) < 2:
        return worst
    lengths = gram.lengths[worst]
    alike = gram.block(worst, worst) >= np.outer(ALIKE * lengths, lengths)
    return worst.compress(alike.argmax(axis=0) == np.arange(len(worst)))


def _to_the_margin(
    problem: Problem, gram: Gram, coefs: Floats, pull: Floats, movers: Ints, ridge: float
) -> tuple[Floats, float]:
    """The movers' coefficients and the change in b. Any that overshoots stays on its bound."""
    K = gram.rows(movers).take(movers, 1)
    K.flat[:: len(K) + 1] += ridge
    start, lower, upper = coefs[movers], problem.lower[movers], problem.upper[movers]
    goal, inside, b = start.copy(), np.arange(len(movers)), 0.0
    for _ in range(TRIES):
        moved = goal - start
        sides = np.array((pull[movers] - K.dot(moved), np.ones(len(K)))).take(inside, 1)
        block = K if len(inside) == len(K) else K.take(inside, 0).take(inside, 1)
        move, per_b = dposv(block.T, sides.T, lower=True)[1].T
        b = (coefs.sum() + moved.sum() + move.sum()) / per_b.sum()
        goal[inside] += move - b * per_b
        goal = np.minimum(np.maximum(goal, lower), upper)
        before, inside = len(inside), ((lower < goal) & (goal < upper)).nonzero()[0]
        if len(inside) in (0, before):
            break
    return goal, b
