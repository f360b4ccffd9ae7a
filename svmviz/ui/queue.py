"""Visitors' work runs one job at a time.

Python runs one thread at a time anyway, and threads that interrupt each other take far longer in
all. A long job holds up the queue only for its head start, and then goes on beside it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import Event, Lock, get_ident
from time import monotonic

from cachetools import TTLCache

HEAD_START = 0.1
# With so many visitors at work within so many seconds, nothing is done that may go unseen.
CROWD, CROWD_SECONDS = 16, 10


class Queue:
    def __init__(self, head_start: float = HEAD_START) -> None:
        self.crowded = False
        self._head_start = head_start
        self._front, self._back = Lock(), Lock()
        self._visitors: TTLCache[str, bool] = TTLCache(CROWD, CROWD_SECONDS)
        self._thread, self._until, self._done = 0, 0.0, Event()  # the job that started last

    @contextmanager
    def turn(self, visitor: str, patient: bool = False) -> Iterator[None]:
        """Patient jobs join the queue one at a time, so any other waits for one of them at most."""
        if self._thread == get_ident() and not self._done.is_set():  # a job within a job
            yield
            return
        with self._back if patient else nullcontext(), self._front:
            self._done.wait(self._until - monotonic())
            self._thread, self._until = get_ident(), monotonic() + self._head_start
            self._done = done = Event()
            self._visitors[visitor] = True
            self.crowded = len(self._visitors) >= CROWD
        try:
            yield
        finally:
            done.set()


QUEUE = Queue()
