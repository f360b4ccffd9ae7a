"""The server's one timing measurement. Every visitor watches the same run."""

from collections.abc import Callable, Iterable
from threading import Lock, Thread
from time import monotonic

from svmviz.analysis.timings import SECONDS, Timing, measure


class Measurement:
    """It runs on a thread of its own. scikit-learn's solvers let other threads work meanwhile."""

    def __init__(self, run: Callable[[], Iterable[Timing]] = measure) -> None:
        self.timings: tuple[Timing, ...] = ()
        self.failure = ""
        self._run = run
        self._turn = Lock()
        self._started = 0.0

    @property
    def running(self) -> bool:
        return self._turn.locked()

    @property
    def share_of_budget(self) -> float:
        return min((monotonic() - self._started) / SECONDS, 1.0)

    def start(self) -> Thread | None:
        """Begin a run, unless one is under way."""
        if not self._turn.acquire(blocking=False):
            return None
        self.timings, self.failure, self._started = (), "", monotonic()
        thread = Thread(target=self._collect, name="measurement", daemon=True)
        thread.start()
        return thread

    def _collect(self) -> None:
        try:
            for timing in self._run():
                self.timings += (timing,)
        except MemoryError:
            self.failure = "The server ran short of memory, so the measurement stopped early."
        finally:
            self._turn.release()


MEASUREMENT = Measurement()
