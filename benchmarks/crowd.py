"""A class of visitors on loopback, speaking Streamlit's protocol as their browsers would."""

import asyncio
import json
import random
import time
from contextlib import AsyncExitStack
from functools import partial
from itertools import takewhile
from urllib.parse import urlencode

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from benchmarks import rig
from svmviz.data.scene import Scene

POINTS = 50
SECONDS_BETWEEN_ACTS = 3
GOAL_MS = 250
SETTLE_SECONDS = 0.2
FIRST_SEEDS = iter(range(0, 100_000, 200))


class Visitor:
    """`waits` gathers the time from each request to the picture that answers it."""

    def __init__(self, seed, waits):
        self.waits, self.random = waits, random.Random(seed)
        self.query = urlencode({"data": "moons", "n": POINTS, "seed": seed})
        self.X = (
            Scene.preset("moons").with_draw("n", POINTS).with_draw("seed", seed).points.X.copy()
        )
        self.page, self.serial = "", 0

    async def arrive(self, dial):
        self.socket = await dial("_stcore/stream")
        await self.rerun()

    async def rerun(self, widget=None, fragment=""):
        request = BackMsg()
        state = request.rerun_script
        state.query_string, state.page_name, state.fragment_id = self.query, self.page, fragment
        if widget:
            state.widget_states.widgets.add(**widget)
        start = answered = time.perf_counter()
        await self.socket.send(request.SerializeToString())
        while True:
            message = ForwardMsg.FromString(await asyncio.wait_for(self.socket.recv(), 120))
            if self.take(message):
                answered = time.perf_counter()
            if message.HasField("page_info_changed"):
                self.query = message.page_info_changed.query_string
            cut_short = message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
            if message.HasField("script_finished") and not cut_short:
                break
        if answered == start:
            raise RuntimeError("A run ended without a picture.")
        self.waits.append(1000 * (answered - start))


def head_of(reply):
    return json.loads(reply[4 : 4 + int.from_bytes(reply[:4], "little")])


class UsualVisitor(Visitor):
    def take(self, message):
        element = message.delta.new_element
        if element.HasField("slider"):
            self.slider = element.slider.id
        return element.HasField("plotly_chart")

    async def act(self):
        value = {"data": [round(self.random.uniform(0, 2), 2)]}
        await self.rerun({"id": self.slider, "double_array_value": value})


class OurVisitor(Visitor):
    frames_watched = 0
    catches_up = ("now",)

    async def arrive(self, dial):
        await super().arrive(dial)
        self.line = await dial("stage-line")

    def take(self, message):
        component = message.delta.new_element.bidi_component
        if component.component_name == "svmviz_loader":
            self.loader = component.id
        if component.component_name != "svmviz_stage":
            return False
        self.stage, self.fragment = component.id, message.delta.fragment_id
        self.head = head_of(component.bytes)
        return True

    async def post(self, **gesture):
        self.serial += 1
        await self.send({"token": self.head["token"], "gestures": [[self.serial, gesture]]})

    async def send(self, outbox):
        start = time.perf_counter()
        await self.line.send(json.dumps(outbox))
        while isinstance(reply := await asyncio.wait_for(self.line.recv(), 120), str):
            pass  # word of progress
        self.waits.append(1000 * (time.perf_counter() - start))
        self.head = head_of(reply)

    async def go(self, page):
        if page != self.page:
            self.page = page
            await self.rerun()

    async def act(self):
        """Eight acts in ten are edits. The others open a film of a scene that nobody has seen."""
        page = self.random.choice([""] * 8 + ["solver", "sweep"])
        if page in ("", self.page):
            await self.go("")
            await self.edit()
        if page:
            await self.go(page)
            if not self.head["positions"]:  # only the poster has come
                await self.post(kind="want", text=self.head["film"]["key"], positions=[])
            wanted = list(range(1, max(self.frames_watched, 90 * self.head["film"]["eager"]) + 1))
            while wanted and self.head["positions"]:
                await self.post(kind="want", text=self.head["film"]["key"], positions=wanted)
                wanted = wanted[len(self.head["positions"]) :]

    async def edit(self):
        row = self.random.randrange(POINTS)
        x, y = round(self.random.uniform(-0.8, 1.8), 2), round(self.random.uniform(-0.4, 0.9), 2)
        taken = {
            "target": "point",
            "item": row,
            "origin": self.X[row].tolist(),
            "grab": self.serial,
        }
        await self.post(kind="drop", panel="plane", x=x, y=y, **taken)
        self.X[row] = x, y
        await asyncio.sleep(SETTLE_SECONDS)
        if self.head["stale"] in self.catches_up:
            await self.rerun({"id": self.loader, "json_value": json.dumps({"rung": self.serial})})


class WatchingVisitor(OurVisitor):
    """Also plays each film that it opens, and keeps the formulas below the stage in view."""

    frames_watched = 90
    catches_up = ("now", "below")


class RerunningVisitor(OurVisitor):
    """Behind a proxy that refuses the stage's own socket."""

    async def send(self, outbox):
        state = {"id": self.stage, "json_value": json.dumps({"outbox": outbox})}
        await self.rerun(state, self.fragment)


async def attend(kind, server, count, seconds, first_seed):
    """Every wait once the room has filled, and the server's memory as time goes by."""
    waits, memory, filling = [], [], SECONDS_BETWEEN_ACTS + count / 25
    end = time.monotonic() + filling + seconds

    def dial(sockets, path):
        address = f"{server.url.replace('http', 'ws')}/{path}"
        patient = {"max_size": None, "max_queue": None, "open_timeout": 120, "ping_interval": None}
        return sockets.enter_async_context(connect(address, proxy=None, **patient))

    async def visit(seed):
        await asyncio.sleep(filling * (seed - first_seed) / count * 0.8)
        async with AsyncExitStack() as sockets:
            visitor, due = kind(seed, waits), time.monotonic()
            await visitor.arrive(partial(dial, sockets))
            while (due := due + SECONDS_BETWEEN_ACTS * visitor.random.uniform(0.5, 1.5)) < end:
                await asyncio.sleep(due - time.monotonic())
                if time.monotonic() < end:
                    await visitor.act()

    async def watch():
        await asyncio.sleep(filling)
        waits.clear()
        for _ in range(4):
            await asyncio.sleep(seconds / 4)
            memory.append(round(rig.megabytes(server)))

    await asyncio.gather(watch(), *map(visit, range(first_seed, first_seed + count)))
    return waits, memory


def trial(kind, server, count, seconds):
    """The time within which 95% of replies came. No two trials share a scene."""
    waits, memory = asyncio.run(attend(kind, server, count, seconds, next(FIRST_SEEDS)))
    return float(np.percentile(waits, 95)), memory


def most_held(kind, make_server, counts):
    """The largest of these crowds for which 95% of replies meet the goal."""
    with make_server() as server:
        trial(kind, server, counts[0], 4)  # lets it finish importing
        held = takewhile(lambda count: trial(kind, server, count, 25)[0] <= GOAL_MS, counts)
        return max(held, default=0)


def measure(minutes=1.0):
    with rig.ours() as server:
        trial(OurVisitor, server, 10, 4)
        slow, memory = trial(OurVisitor, server, 100, 60 * minutes)
    yield {
        "what": f"100 visitors for {minutes:g} min",
        "result": f"95% within {slow:.0f} ms; {', '.join(map(str, memory))} MB by quarter",
    }
    usual = most_held(UsualVisitor, rig.usual, (2, 4, 6, 8, 10, 12, 16, 24))
    for what, kind, counts in [
        ("Visitors held", OurVisitor, (60, 80, 100, 120, 140, 170)),
        ("The same, playing every film and reading", WatchingVisitor, (20, 30, 40, 50, 60, 80)),
        ("The same, by reruns alone", RerunningVisitor, (20, 30, 40, 50, 60, 80)),
    ]:
        held = most_held(kind, rig.ours, counts)
        yield {"what": what, "result": f"{held} within {GOAL_MS} ms; baseline {usual}"}
