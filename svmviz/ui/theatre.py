"""Runs the stage on a page: gestures in, one reply out."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import streamlit as st

from svmviz.stage import mount
from svmviz.stage.gestures import Gesture
from svmviz.stage.payload import Json, reply
from svmviz.ui.line import Line, current_line
from svmviz.ui.options import FPS, HIDE, PRESENT
from svmviz.ui.projector import Projector
from svmviz.ui.showing import Screening, Showing
from svmviz.ui.visit import Visit
from svmviz.views.controls import Button, Control

Draw = Callable[[], Showing]
React = Callable[[Gesture], None]


def show_stage(visit: Visit, draw: Draw, react: React) -> None:
    """Put the stage on the page.

    Both callbacks outlive this run and its thread, so they must read live state and leave
    Streamlit alone.
    """
    visit.draw, line = draw, current_line()
    line.performer = Performance(visit, draw, react)
    _stage(line)


def staged(visit: Visit) -> Showing | None:
    """What the stage is showing now."""
    return visit.draw() if visit.draw else None


@st.fragment
def _stage(line: Line) -> None:
    place = st.container()  # claimed first: anything that appeared above the stage would remount it
    answer = line.answer_in_rerun(mount.outbox())
    with place:
        mount.mount(answer)


@dataclass(frozen=True)
class Performance:
    """A page's two callbacks, and what every stage adds to them: presenter mode and the player."""

    visit: Visit
    draw: Draw
    on_gesture: React

    def react(self, gesture: Gesture) -> None:
        if gesture.target == "present":
            self.visit[PRESENT] = 1 - self.visit[PRESENT]
        else:
            self.on_gesture(gesture)

    def answer(self, head: Json, errands: list[Gesture], slice_seconds: float) -> bytes:
        visit, showing = self.visit, self.draw()
        presenting = bool(visit[PRESENT])
        head = {**head, "present": presenting}
        present = Button("present", "Present", presenting, key="p")
        controls: list[Control] = [*showing.controls, present]
        if "controls" in visit[HIDE]:
            controls = [one for one in controls if isinstance(one, Button) and one.primary]
        if isinstance(showing, Screening):
            projector = visit.keep("projector", Projector)
            return projector.answer(showing, errands, head, controls, visit[FPS], slice_seconds)
        return reply(head, controls, showing.encoded)


def show_film_stage(
    visit: Visit, name: str, screen: Callable[[], Screening | None], react: React
) -> None:
    """A stage for a film of the visitor's scene, which gives way to the plane for editing it.

    `screen` returns None where the scene allows no film.
    """
    bench, editing = visit.bench, visit.keep(f"{name} editing", lambda: {"on": False})

    def film() -> Screening | None:
        return None if editing["on"] or not bench.scene.has_both_classes else screen()

    def draw() -> Showing:
        if screening := film():
            return replace(screening, controls=[*screening.controls, Button("edit", "Edit points")])
        still = bench.still()
        done = Button("edit", "Done", enabled=bench.scene.has_both_classes, primary=True)
        return replace(still, controls=[*still.controls, done])

    def route(gesture: Gesture) -> None:
        if gesture.target == "edit":
            editing["on"] = film() is not None
        elif film():
            react(gesture)
        else:
            editing["on"] = True
            bench.react(gesture)

    show_stage(visit, draw, route)
