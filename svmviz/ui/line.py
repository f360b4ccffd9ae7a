"""A socket of the stage's own, so that a gesture is answered without a rerun.

A rerun costs the server a thread and the browser three renders of the whole page. The stage still
goes that way whenever this socket is not open, and gets the same answers.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import RLock
from typing import Protocol
from weakref import WeakValueDictionary

import streamlit as st
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from svmviz.core import budget
from svmviz.stage.gestures import Gesture, Inbox
from svmviz.stage.payload import Json
from svmviz.ui.patience import SECONDS, patience, progress_words
from svmviz.ui.queue import Queue

# A film's frames are made for this long per reply, and a gesture may have to wait behind them.
# A rerun makes more at a time, because each costs a playing film a frame or two.
SLICE_SECONDS, RERUN_SLICE_SECONDS = 0.03, 0.15
# Threads start only when all others are busy, so nobody queues behind long solves.
_workers = ThreadPoolExecutor(max_workers=256)
_queue = Queue(head_start=0.1)


class Performer(Protocol):
    def react(self, gesture: Gesture) -> None: ...

    def answer(self, head: Json, errands: list[Gesture], slice_seconds: float) -> bytes: ...


class _Superseded(Exception):
    """The visitor has moved on to another page or scene, and that rerun will answer instead."""


class Line:
    """One visitor's conversation with their stage. Reruns and the socket take turns at it."""

    performer: Performer  # set by the first stage, before the browser learns the token

    def __init__(self) -> None:
        self.inbox = Inbox()
        self.unsettled = False  # whether the page and its address are behind the stage
        self.scope: Callable[[], str] = lambda: "all"  # what must rerun for them to catch up
        self._errands: list[Gesture] = []
        self._replies = 0
        self._turn, self._rerun_waiting = RLock(), False
        _lines[self.inbox.token] = self

    @contextmanager
    def turn(self) -> Iterator[None]:
        """A rerun's turn. Gestures that came earlier act first, on the page they were meant for."""
        self._rerun_waiting = True
        with self._turn, _queue.turn():
            self._rerun_waiting = False
            with patience():
                self._react()
            yield

    def answer_in_rerun(self, outbox: Json | None) -> bytes:
        self.inbox.post(outbox)
        with self.turn(), patience():
            return self._answer(RERUN_SLICE_SECONDS)

    def answer_directly(self, show_progress: Callable[[str], object]) -> bytes | None:
        # More frames for a film can wait for everybody's edits.
        patient = self.inbox.only_wants_frames

        def report(share: float) -> None:
            if self._rerun_waiting:
                raise _Superseded
            show_progress(progress_words(share, SECONDS))

        with self._turn, _queue.turn(patient), suppress(_Superseded), budget(SECONDS, report):
            self._react()
            return self._answer(SLICE_SECONDS)
        return None

    def _react(self) -> None:
        for gesture in self.inbox.take():
            if gesture.kind != "want":
                self.unsettled = gesture.final
            if gesture.kind in ("seek", "want"):
                self._errands.append(gesture)
            else:
                self.performer.react(gesture)

    def _answer(self, slice_seconds: float) -> bytes:
        errands, self._errands = self._errands, []
        self._replies += 1
        unsettled = self.scope() if self.unsettled else ""
        head = {**self.inbox.receipt, "number": self._replies, "unsettled": unsettled}
        return self.performer.answer(head, errands, slice_seconds)


_lines = WeakValueDictionary[str, Line]()


def current_line() -> Line:
    if "line" not in st.session_state:
        st.session_state["line"] = Line()
    line: Line = st.session_state["line"]
    return line


async def _serve(socket: WebSocket) -> None:
    """Listens while it answers, so that drags which arrive meanwhile share one answer."""
    await socket.accept()
    loop, calls = asyncio.get_running_loop(), asyncio.Queue[Line](maxsize=1)

    def show_progress(words: str) -> None:
        asyncio.run_coroutine_threadsafe(socket.send_text(words), loop)

    async def answer() -> None:
        while True:
            line = await calls.get()
            if reply := await loop.run_in_executor(_workers, line.answer_directly, show_progress):
                await socket.send_bytes(reply)

    try:
        async with asyncio.TaskGroup() as tasks:
            answering = tasks.create_task(answer())
            async for outbox in socket.iter_json():
                line = _lines.get(outbox["token"])
                if line is None:
                    await socket.close()
                    break
                line.inbox.post(outbox)
                if calls.empty():
                    calls.put_nowait(line)
            answering.cancel()
    except* WebSocketDisconnect:
        pass  # the visitor left before the answer


# Beside whichever page is open, under any base path.
ROUTE = WebSocketRoute("/{folder:path}stage-line", _serve)
