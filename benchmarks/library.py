"""Time the solvers beside scikit-learn's SVC at its defaults: python -m benchmarks.library."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, product
from statistics import geometric_mean

import numpy as np
from sklearn import datasets
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

from svmviz.core import RBF, Floats, Kernel, Linear, Polynomial, c_path, solve

KERNELS = Linear(), RBF(0.5), RBF(20.0), Polynomial(3)
PENALTIES = 1.0, 30.0, 1000.0
SIZES = 100, 300, 1000
SWEEP = np.geomspace(0.01, 1000, 120)
AXIS = np.linspace(-3, 3, 100)
MESH = np.stack(np.meshgrid(AXIS, AXIS), axis=-1).reshape(-1, 2)
MOVES = 4  # different points moved in each warm case

WARM = "solve(start=) after one point moves"
GRID = "The same plus decision_grid"
PATH = "c_path plus 120 values of C"
COLD = "solve from nothing"
GOALS = {WARM: 5, GRID: 30, PATH: 5, COLD: 2}


def _xor(n: int, random_state: int) -> tuple[Floats, Floats]:
    rng = np.random.default_rng(random_state)
    X = rng.uniform(-1, 1, (n, 2))
    return X + rng.normal(0, 0.1, X.shape), np.sign(X.prod(axis=1))


DATA = {
    "moons": partial(datasets.make_moons, noise=0.25),
    "circles": partial(datasets.make_circles, noise=0.15, factor=0.5),
    "blobs": partial(datasets.make_blobs, centers=[(0, 0), (2, 2)]),
    "xor": _xor,
    "clusters": partial(datasets.make_classification, n_features=2, n_redundant=0),
}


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


def timings(seed: int = 0) -> Iterator[tuple[str, str, float, float]]:
    """Row, case, SVC's seconds and ours. The data sets take turns."""
    names = cycle(np.roll(list(DATA), seed))
    for kernel, n, C in product(KERNELS, SIZES, (*PENALTIES, None)):
        name = next(names)
        X, y = DATA[name](n, random_state=seed)
        X = (X - X.mean(axis=0)) / X.std(axis=0)
        case = f"{name}, {n} points, {kernel}"
        if C is None:
            yield PATH, case, *_sweep(X, y, kernel)
        else:
            for row, pair in _single_solves(X, y, C, kernel).items():
                yield row, f"{case}, C = {C:g}", *pair


def measure(seed: int = 0) -> list[dict]:
    """For each row: its goal, and our speed over SVC's as a geometric mean and at worst."""
    with threadpool_limits(1):
        cases = list(timings(seed))
    rows = []
    for row, goal in GOALS.items():
        mine = [case[1:] for case in cases if case[0] == row]
        worst, worst_case = min((theirs / ours, case) for case, theirs, ours in mine)
        theirs, ours = (geometric_mean(case[k] for case in mine) for k in (1, 2))
        ratios = {"goal": goal, "ratio": theirs / ours, "worst": worst, "worst_case": worst_case}
        rows.append({"what": row, **ratios, "svc_ms": 1e3 * theirs, "ours_ms": 1e3 * ours})
    return rows


if __name__ == "__main__":
    for result in measure():
        print(
            "{what:38}{ratio:6.1f}x (goal {goal}x; {ours_ms:.2f} ms against {svc_ms:.2f})\n"
            "    worst {worst:.2f}x: {worst_case}".format(**result)
        )
