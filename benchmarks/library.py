"""Time the solvers beside scikit-learn's SVC at its defaults."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, product
from statistics import geometric_mean

import numpy as np
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

from benchmarks.data_sets import DATA_SETS
from svmviz.core import RBF, Floats, Kernel, Linear, Polynomial, c_path, solve

KERNELS = Linear(), RBF(0.5), RBF(20.0), Polynomial(3)
PENALTIES = 1.0, 30.0, 1000.0
SIZES = 100, 300, 1000
SWEEP = np.geomspace(0.01, 1000, 120)
AXIS = np.linspace(-3, 3, 100)
MESH = np.stack(np.meshgrid(AXIS, AXIS), axis=-1).reshape(-1, 2)
SEEDS = range(3)
MOVES = 4  # different points moved in each warm case

WARM = "solve(start=) after one point moves"
GRID = "The same plus decision_grid"
PATH = "c_path plus 120 values of C"
COLD = "solve from nothing"


def _seconds(job: Callable[[], object], repeats: int = 3) -> float:
    """The best of a few runs, or the first if it is long."""
    times: list[float] = []
    while len(times) < repeats and sum(times) < 0.05:
        began = time.perf_counter()
        job()
        times.append(time.perf_counter() - began)
    return min(times)


def _fit(X: Floats, y: Floats, C: float, kernel: Kernel) -> SVC:
    return SVC(C=C, kernel=kernel.name, **kernel.parameters).fit(X, y)


def _single_solves(
    X: Floats, y: Floats, C: float, kernel: Kernel
) -> dict[str, tuple[float, float]]:
    """Seconds for SVC and for us, by row. Half of the moved points are support vectors."""
    start, fitted = solve(X, y, C, kernel), [None]
    rng = np.random.default_rng(0)
    warm = []
    for row in (*rng.choice(start.alpha.nonzero()[0], MOVES // 2), *rng.choice(len(y), MOVES // 2)):
        moved = X.copy()
        moved[row] += rng.normal(0, 0.1, 2)
        warm.append(partial(solve, moved, y, C, kernel, start))
    fit = _seconds(lambda: fitted.append(_fit(X, y, C, kernel)))
    mesh = _seconds(lambda: fitted[-1].decision_function(MESH))
    with_grid = [_seconds(lambda job=job: job().decision_grid(AXIS, AXIS)) for job in warm]
    return {
        WARM: (fit, float(np.mean([_seconds(job) for job in warm]))),
        GRID: (fit + mesh, float(np.mean(with_grid))),
        COLD: (fit, _seconds(lambda: solve(X, y, C, kernel))),
    }


def _sweep(X: Floats, y: Floats, kernel: Kernel) -> tuple[float, float]:
    """SVC is timed at the middle value of every six, since all 120 would take minutes."""

    def ours() -> object:
        path = c_path(X, y, kernel, SWEEP[0], SWEEP[-1])
        return [path.at(C) for C in SWEEP]

    fits = sum(_seconds(partial(_fit, X, y, C, kernel), repeats=1) for C in SWEEP[2::6])
    return 6 * fits, _seconds(ours, repeats=1)


def timings(sets: dict[str, Callable], seed: int) -> Iterator[tuple[str, str, float, float]]:
    """Row, case, SVC's seconds and ours. The data sets take turns."""
    names = cycle(np.roll(list(sets), seed))
    for kernel, n, C in product(KERNELS, SIZES, (*PENALTIES, None)):
        name = next(names)
        X, y = sets[name](n_samples=n, random_state=seed)
        X = (X - X.mean(axis=0)) / X.std(axis=0)
        case = f"{name}, {n} points, {kernel}"
        if C is None:
            yield PATH, case, *_sweep(X, y, kernel)
        else:
            for row, pair in _single_solves(X, y, C, kernel).items():
                yield row, f"{case}, C = {C:g}", *pair


def measure() -> Iterator[dict[str, str]]:
    """For each row, how many times faster than SVC we are, on average and at worst."""
    with threadpool_limits(1):
        cases = {
            name: [case for seed in SEEDS for case in timings(sets, seed)]
            for name, sets in DATA_SETS.items()
        }
    for row in (WARM, GRID, PATH, COLD):
        ratios = {
            name: [(theirs / ours, case) for what, case, theirs, ours in found if what == row]
            for name, found in cases.items()
        }
        means = (
            f"{geometric_mean(r for r, _ in found):.1f}× {name}" for name, found in ratios.items()
        )
        worst, case = min(pair for found in ratios.values() for pair in found)
        yield {"what": row, "result": f"{', '.join(means)}; worst {worst:.2f}× ({case})"}
