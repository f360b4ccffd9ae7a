"""Visitors' work runs one job at a time.

Python runs one thread at a time anyway, and threads that interrupt each other take about twice as
long in all. A long job holds up the queue only briefly, and then goes on beside it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import Event, Lock, get_ident
from time import monotonic


class Queue:
    def __init__(self, head_start: float) -> None:
        self._head_start = head_start
        self._front, self._back = Lock(), Lock()
        self._done, self._until, self._thread = Event(), 0.0, 0

    @contextmanager
    def turn(self, patient: bool = False) -> Iterator[None]:
        """Patient jobs join the queue one at a time, so any other waits for one of them at most."""
        if self._thread == get_ident() and not self._done.is_set():  # a job within a job
            yield
            return
        with self._back if patient else nullcontext(), self._front:
            self._done.wait(self._until - monotonic())
            self._thread, self._until = get_ident(), monotonic() + self._head_start
            self._done = done = Event()
        try:
            yield
        finally:
            done.set()
