"""Stands in for any page while a link hides the answers, so the room can be asked first."""

from svmviz.stage.gestures import Gesture
from svmviz.ui.options import HIDE
from svmviz.ui.showing import Still
from svmviz.ui.theatre import show_stage
from svmviz.ui.visit import Visit
from svmviz.views.controls import Button
from svmviz.views.solved import points_picture

QUESTION = "Where will the boundary go, and which points will hold it up?"


def show(visit: Visit) -> None:
    bench = visit.bench

    def draw() -> Still:
        reveal = Button("reveal", "Reveal", key="space", primary=True)
        picture = points_picture(bench.scene, bench.window, "" if bench.narrator else QUESTION)
        return Still(picture, [reveal, *bench.tools()])

    def react(gesture: Gesture) -> None:
        if gesture.target == "reveal":
            visit[HIDE] -= {"answers"}
        else:
            bench.react(gesture)

    show_stage(visit, draw, react)
