"""A time limit for whatever runs inside it, with progress reports."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from time import monotonic

from svmviz.core.errors import OutOfTimeError

FIRST_REPORT = 0.3  # seconds; quick work should not flash a progress bar
REPORT_EVERY = 0.2


@dataclass
class _Progress:
    report: Callable[[float], object]
    start: float
    seconds: float
    due: float


@dataclass(frozen=True)
class _Budget:
    seconds: float
    deadline: float
    progress: _Progress | None


_current: ContextVar[_Budget | None] = ContextVar("budget", default=None)


@contextmanager
def budget(seconds: float, on_progress: Callable[[float], object] | None = None) -> Iterator[None]:
    """Give the solvers `seconds`. `on_progress` hears what share of that has been used.

    Inside another budget, the earlier deadline and the outer callback apply.
    """
    now, outer = monotonic(), _current.get()
    progress = _Progress(on_progress, now, seconds, now + FIRST_REPORT) if on_progress else None
    deadline = now + seconds
    if outer:
        progress = outer.progress or progress
        deadline, seconds = min((deadline, seconds), (outer.deadline, outer.seconds))
    token = _current.set(_Budget(seconds, deadline, progress))
    try:
        yield
    finally:
        _current.reset(token)


def checkpoint() -> None:
    """Called by every long loop: stop if time is up, and report progress when it is due."""
    current = _current.get()
    if current is None:
        return
    now, progress = monotonic(), current.progress
    if now >= current.deadline:
        raise OutOfTimeError(
            f"This needs more than the {current.seconds:g} s allowed. "
            "Use fewer points, or lower C or γ."
        )
    if progress and now >= progress.due:
        progress.due = now + REPORT_EVERY
        progress.report((now - progress.start) / progress.seconds)


def seconds_left() -> float:
    """Time until the deadline; infinite outside any budget."""
    current = _current.get()
    return current.deadline - monotonic() if current else float("inf")
