"""One visitor's conversation with their stage, whether by its socket or by reruns."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import RLock
from typing import Protocol
from weakref import WeakValueDictionary

import streamlit as st

from svmviz.core import budget
from svmviz.stage.gestures import Gesture, Inbox
from svmviz.stage.payload import Json
from svmviz.ui.patience import SECONDS, patience, progress_words
from svmviz.ui.queue import QUEUE

# A film's frames are made for this long per reply, and a gesture may have to wait behind them.
# A rerun makes more at a time, because each costs a playing film a frame or two.
SLICE_SECONDS, RERUN_SLICE_SECONDS = 0.03, 0.15


class Performer(Protocol):
    def react(self, gesture: Gesture) -> None: ...

    def answer(self, head: Json, errands: list[Gesture], slice_seconds: float) -> bytes: ...


class Surroundings(Protocol):
    def stale(self, can_wait: bool) -> str: ...

    def send_address(self) -> None: ...


class _Superseded(Exception):
    """The visitor has moved on to another page or scene, and that rerun will answer instead."""


class Line:
    # The first run sets both, before the browser learns the token.
    performer: Performer
    surroundings: Surroundings

    def __init__(self) -> None:
        self.inbox = Inbox()
        self.unsettled = False  # whether the page around the stage is behind it
        self.address_due = False
        self._errands: list[Gesture] = []
        self._replies = 0
        self._turn, self._rerun_waiting = RLock(), False
        LINES[self.inbox.token] = self

    @contextmanager
    def turn(self) -> Iterator[None]:
        """A rerun's turn. Gestures that came earlier act first, on the page they were meant for."""
        self._rerun_waiting = True
        with self._turn, QUEUE.turn(self.inbox.token):
            self._rerun_waiting = False
            with patience():
                self._react()
            yield

    def surround(self, surroundings: Surroundings) -> None:
        """The whole page is being drawn again."""
        self.surroundings, self.unsettled = surroundings, False

    def answer_in_rerun(self, outbox: Json | None) -> bytes:
        self.inbox.post(outbox)
        with self.turn(), patience():
            return self._answer(RERUN_SLICE_SECONDS, can_wait=False)

    def answer_directly(self, show_progress: Callable[[str], object]) -> bytes | None:
        def report(share: float) -> None:
            if self._rerun_waiting:
                raise _Superseded
            show_progress(progress_words(share, SECONDS))

        queued = QUEUE.turn(self.inbox.token, patient=self.inbox.only_wants_film)
        with self._turn, queued, suppress(_Superseded), budget(SECONDS, report):
            self._react()
            return self._answer(SLICE_SECONDS, can_wait=QUEUE.crowded)
        return None

    def send_address(self) -> None:
        with self._turn:
            if self.address_due and self.unsettled:
                self.surroundings.send_address()
            self.address_due = False

    def _react(self) -> None:
        for gesture in self.inbox.take():
            if gesture.kind != "want":
                self.unsettled = self.address_due = gesture.final
            if gesture.kind in ("seek", "want"):
                self._errands.append(gesture)
            else:
                self.performer.react(gesture)

    def _answer(self, slice_seconds: float, can_wait: bool) -> bytes:
        errands, self._errands = self._errands, []
        self._replies += 1
        stale = self.surroundings.stale(can_wait)
        head = {**self.inbox.receipt, "number": self._replies, "stale": self.unsettled and stale}
        return self.performer.answer(head, errands, slice_seconds)


LINES = WeakValueDictionary[str, Line]()


def current_line() -> Line:
    if "line" not in st.session_state:
        st.session_state["line"] = Line()
    line: Line = st.session_state["line"]
    return line
