"""Solve many awkward problems and check every answer: python -m benchmarks.soak [count] [first].

Problem number k is drawn from seed k, so a fault replays with `python -m benchmarks.soak 1 k`.
"""

import sys
import time
import warnings
from collections import Counter
from contextlib import suppress

import numpy as np
from threadpoolctl import threadpool_limits

from svmviz.core import RULES, Solution, SvmError, budget, c_path, smo, solve
from tests.core import proof
from tests.core.families import FAMILIES, WELL_SCALED

HANG = 20  # seconds for all the checks on one problem


def examine(seed: int) -> str:
    """Run every check on one problem, and name the outcome."""
    rng = np.random.default_rng(seed)
    family = FAMILIES[seed % len(FAMILIES)]
    X, y, C, kernel = family(rng)
    solution = proof.proven(X, y, C, kernel)
    if not isinstance(solution, Solution):
        return solution

    order, start = rng.permutation(len(y)), None
    with suppress(SvmError):  # a start with a point moved, and perhaps one gone and another C
        moved = X.copy()
        moved[0] += rng.normal(size=X.shape[1])
        kept = slice(rng.choice([None, -1]))
        start = solve(moved[kept], y[kept], C * rng.choice([0.3, 1, 1, 3]), kernel)
    for rows, hint in ((order, None), (slice(None), start)):
        again = proof.proven(X[rows], y[rows], C, kernel, hint)
        if isinstance(again, Solution):
            # Twins are interchangeable in an indefinite problem, so there only f must repeat.
            if solution.convex:
                proof.assert_same(solution, again, rows)
            assert np.allclose(solution.f[rows], again.f, 1e-6, 100 * again.tolerance), "f differs"
        else:
            assert solution.tolerance > 1e-7, "solved once and refused once"

    if family in WELL_SCALED and kernel.name != "rbf" and rng.random() < 0.2:
        proof.assert_least_norm(solution)
    if rng.random() < 0.05 and solution.tolerance < 1e-7:
        trace = smo(X, y, C, kernel, rule=rng.choice(RULES), seed=seed, max_steps=2000)
        proof.assert_smo_is_sound(trace, solution)
    if rng.random() < 0.05 and solution.convex:
        path = c_path(X, y, kernel)
        assert path.exact, path.reason
        proof.assert_path_is_solve(path, samples=6)
    return "certified"


def main(count: int = 100_000, first: int = 0) -> int:
    warnings.simplefilter("error")
    outcomes: Counter[str] = Counter()
    slowest = 0.0
    for seed in range(first, first + count):
        began = time.perf_counter()
        try:
            with budget(HANG):
                outcomes[examine(seed)] += 1
        except Exception as fault:
            outcomes["FAULT"] += 1
            print(seed, FAMILIES[seed % len(FAMILIES)].__name__, repr(fault)[:90], flush=True)
        slowest = max(slowest, time.perf_counter() - began)
    print(dict(outcomes), f"slowest {slowest:.2f} s")
    return min(outcomes["FAULT"], 1)


if __name__ == "__main__":
    with threadpool_limits(1):
        sys.exit(main(*map(int, sys.argv[1:])))
