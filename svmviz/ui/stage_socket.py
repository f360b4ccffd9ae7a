"""A socket of the stage's own, so that a gesture is answered without a rerun.

A rerun costs the server a thread and the browser three renders of the whole page. The stage still
goes that way whenever this socket is not open, and gets the same answers.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from svmviz.ui.line import LINES, Line

# A new address makes the browser render the page, which should not come before the picture.
ADDRESS_AFTER = 0.05
# Threads start only when all others are busy, so nobody queues behind long solves.
_workers = ThreadPoolExecutor(max_workers=256)


async def _serve(socket: WebSocket) -> None:
    """Listens while it answers, so that drags which arrive meanwhile share one answer."""
    await socket.accept()
    calls = asyncio.Queue[Line](maxsize=1)
    try:
        async with asyncio.TaskGroup() as tasks:
            answering = tasks.create_task(_answer(socket, calls))
            async for outbox in socket.iter_json():
                line = LINES.get(outbox["token"])
                if line is None:
                    await socket.close()
                    break
                line.inbox.post(outbox)
                if calls.empty():
                    calls.put_nowait(line)
            answering.cancel()
    except* WebSocketDisconnect:
        pass  # the visitor left before the answer


async def _answer(socket: WebSocket, calls: asyncio.Queue[Line]) -> None:
    loop = asyncio.get_running_loop()

    def show_progress(words: str) -> None:
        asyncio.run_coroutine_threadsafe(socket.send_text(words), loop)

    while True:
        line = await calls.get()
        if reply := await loop.run_in_executor(_workers, line.answer_directly, show_progress):
            await socket.send_bytes(reply)
        if line.address_due:
            loop.call_later(ADDRESS_AFTER, _workers.submit, line.send_address)


# Beside whichever page is open, under any base path.
ROUTE = WebSocketRoute("/{folder:path}stage-line", _serve)
