"""scikit-learn's solvers timed on generated data of growing size."""

import sys
import time
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from svmviz.core import Floats

METHODS = ("SVC", "LinearSVC primal", "LinearSVC dual", "SGDClassifier", "Fourier features")
# The (n, d) of each run. The largest needs about 100 MB, counting the solvers' own copies.
LADDERS: Mapping[str, Sequence[tuple[int, int]]] = {
    "tall": [(250 * 2**k, 20) for k in range(7)],
    "wide": [(200, 125 * 2**k) for k in range(7)],
}
SECONDS = 25.0
# A fit cannot be interrupted, so one is not begun if it looks like taking longer than this.
LONGEST_FIT = 2.5
GROWTH = 5  # the most that doubling the data is expected to multiply a time by
FOURIER_FEATURES = 200
TEST_POINTS, TEST_BLOCK = 1000, 100
SHORT_FIT, REPEATS = 0.05, 3


@dataclass(frozen=True)
class Timing:
    """`size` is whichever of n and d the shape varies."""

    shape: str
    method: str
    size: int
    seconds: float
    accuracy: float
    converged: bool


def draw(n: int, d: int, seed: int) -> tuple[Floats, Floats]:
    """Two overlapping Gaussian classes, scaled so that C = 1 and γ = ½ suit any d."""
    random = np.random.default_rng(seed)
    y = np.resize([1.0, -1.0], n)
    X = random.standard_normal((n, d))
    X += (1.2 * max(d / 50, 1) ** 0.25 / np.sqrt(d)) * y[:, None]
    X /= np.sqrt(d)
    return X, y


def _model(method: str, n: int) -> Any:
    from sklearn.kernel_approximation import RBFSampler
    from sklearn.linear_model import SGDClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import SVC, LinearSVC

    waves = RBFSampler(gamma=0.5, n_components=FOURIER_FEATURES, random_state=0)
    models = (
        SVC(gamma=0.5, cache_size=40),
        LinearSVC(dual=False),
        LinearSVC(dual=True, loss="hinge", random_state=0),
        SGDClassifier(alpha=1 / n, random_state=0),  # its alpha is 1/(nC)
        make_pipeline(waves, LinearSVC(dual=False)),
    )
    return models[METHODS.index(method)]


def _fit(model: Any, X: Floats, y: Floats) -> float:
    """This thread's own processor time, which other visitors hardly disturb."""
    from sklearn.exceptions import ConvergenceWarning

    # Windows counts a thread's time in ticks of 16 ms, too coarse for a short fit.
    clock = time.perf_counter if sys.platform == "win32" else time.thread_time
    start = clock()
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model.fit(X, y)
    return max(clock() - start, 1e-6)


def _time(shape: str, method: str, X: Floats, y: Floats) -> Timing:
    (n, d), model = X.shape, _model(method, len(y))
    seconds = _fit(model, X, y)
    if seconds < SHORT_FIT:
        seconds = min(seconds, *(_fit(model, X, y) for _ in range(REPEATS - 1)))
    tests = (draw(TEST_BLOCK, d, seed) for seed in range(1, 1 + TEST_POINTS // TEST_BLOCK))
    accuracy = float(np.mean([model.score(*test) for test in tests]))
    solver = model[-1] if hasattr(model, "steps") else model
    converged = solver.max_iter < 0 or solver.n_iter_ < solver.max_iter
    return Timing(shape, method, n if shape == "tall" else d, seconds, accuracy, bool(converged))


def measure(
    seconds: float = SECONDS, ladders: Mapping[str, Sequence[tuple[int, int]]] = LADDERS
) -> Iterator[Timing]:
    """Small sizes first, so that running out of time costs only the largest."""
    deadline, latest = time.monotonic() + seconds, dict[tuple[str, str], float]()
    for rung in zip(*ladders.values(), strict=True):
        for shape, (n, d) in zip(ladders, rung, strict=True):
            X, y = draw(n, d, 0)
            for method in METHODS:
                allowed = min(LONGEST_FIT, deadline - time.monotonic())
                if GROWTH * latest.get((shape, method), 0) < allowed:
                    timing = _time(shape, method, X, y)
                    latest[shape, method] = timing.seconds
                    yield timing


def slope(timings: Sequence[Timing]) -> float | None:
    """The p in time ∝ sizeᵖ, from the four largest sizes: overheads swamp the small ones."""
    if len(timings) < 3:
        return None
    sizes, seconds = np.log([(one.size, one.seconds) for one in timings[-4:]]).T
    return float(np.polyfit(sizes, seconds, 1)[0])
