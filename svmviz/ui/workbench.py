"""Editing a scene on the stage: the tools, and what each gesture does with them."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from svmviz.analysis.outcome import Outcome, attempt
from svmviz.core import MAX_POINTS, Floats, NotSeparableError, OutOfTimeError, Solution
from svmviz.data.dials import DIALS
from svmviz.data.editor import Editor
from svmviz.data.scene import Scene
from svmviz.stage.gestures import Gesture
from svmviz.ui.cache import SharedCache
from svmviz.ui.showing import Still
from svmviz.views.controls import Button, Choice, Control, Slider
from svmviz.views.numbers import number
from svmviz.views.sentences import remark
from svmviz.views.solved import solved_picture

TOOLS = {"positive": "Add ● +1", "negative": "Add ■ −1", "flip": "Flip", "delete": "Delete"}
TOOL_OF_KEY = {"Delete": "delete", "Backspace": "delete", "f": "flip"}
# As shares of the window: how far a point may be from where the browser saw it and still be it.
SEEN_EXACTLY, SEEN_NEARBY = 1e-5, 0.08

_outcomes = SharedCache[Outcome](16, lambda outcome: outcome.nbytes)


class Workbench(Editor):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.tool = "positive"
        self.snap = False
        self.narrator: Callable[[], str] | None = None  # a lesson, speaking in the caption's place
        self.refusal = ""
        self._held: tuple[int, int | None] = (0, None)
        self._outcome: Outcome | None = None
        self._warm_start: Solution | None = None
        self._still: tuple[object, Still] | None = None

    def outcome(self) -> Outcome:
        """The scene solved, starting from the last solution."""
        scene = self.scene
        if self._outcome is None or self._outcome.scene.key != scene.key:
            try:
                self._outcome = _outcomes.get(scene.key, self._solve_in_time)
            except OutOfTimeError as error:  # a busy moment, which is nobody else's answer
                self._outcome = Outcome(scene, error=error.with_traceback(None))
            self._warm_start = self._outcome.solution or self._warm_start
        return replace(self._outcome, scene=scene)

    def _solve_in_time(self) -> Outcome:
        outcome = attempt(self.scene, self._warm_start)
        if isinstance(outcome.error, OutOfTimeError):
            raise outcome.error
        return outcome

    def still(self) -> Still:
        """The stage as it stands. The rerun that follows each edit finds it already drawn."""
        state = (self.scene, self.window, self.tool, self.snap, self.refusal, bool(self.future))
        if self._still is None or self._still[0] != state:
            self._still = (state, self._draw())
        return self._still[1]

    def _draw(self) -> Still:
        picture = solved_picture(self.outcome(), self.window)
        if self.refusal:
            picture = replace(picture, caption=self.refusal)
        elif self.narrator:
            picture = replace(picture, caption=self.narrator() or remark(self.outcome()))
        return Still(picture, [*self.tools(), *self.sliders(), *self.remedies()])

    def tools(self) -> list[Control]:
        return [
            Choice("tool", "A click will", TOOLS, self.tool, labelled=False),
            Button("undo", "Undo", enabled=bool(self.past), key="ctrl+z"),
            Button("redo", "Redo", enabled=bool(self.future), key="ctrl+shift+z"),
            Button("clear", "Clear", enabled=len(self.scene.points) > 0),
            Button("snap", "Snap", on=self.snap),
            Button("fit", "Fit"),
        ]

    def sliders(self) -> list[Control]:
        return [dial_slider(name, value) for name, value in self.scene.settings.items()]

    def remedies(self) -> list[Control]:
        """One click out of whatever stops the scene from solving."""
        error, remedies = self.outcome().error, list[Control]()
        if error and self.scene.hard:
            remedies.append(Button("soften", "Use a soft margin", primary=True))
        if error and not isinstance(error, NotSeparableError):
            remedies.append(Button("standardise", "Standardise the points"))
        return remedies

    def soften(self) -> None:
        """Go back to the last finite C."""
        C = next((scene.C for scene, _ in reversed(self.past) if not scene.hard), 1.0)
        self.change(self.scene.with_setting("C", C))

    def set_hard(self, hard: bool) -> None:
        if hard:
            self.change(self.scene.with_setting("C", math.inf))
        else:
            self.soften()

    def react(self, gesture: Gesture) -> None:
        self.refusal = ""
        self.in_motion &= gesture.moves
        if gesture.kind == "press":
            self._press(gesture)
        elif gesture.moves and gesture.target in self.scene.settings:
            value = DIALS[gesture.target].value_at(gesture.x)
            self.change(self.scene.with_setting(gesture.target, value), gesture.final)
        elif gesture.panel != "plane" or gesture.target not in ("", "point"):
            return
        elif gesture.moves:
            self._drag(gesture)
        else:
            self._use_tool(gesture)

    def _press(self, gesture: Gesture) -> None:
        points = self.scene.points
        match gesture.target:
            case "tool" if gesture.text in TOOLS:
                self.tool = gesture.text
            case "snap":
                self.snap = not self.snap
            case "undo":
                self.undo()
            case "redo":
                self.redo()
            case "fit":
                self.fit()
            case "soften":
                self.soften()
            case "clear" if self.scene.private:
                # The file's names go too, or the link would hold them.
                self.load(replace(Scene.preset("empty"), kernel=self.scene.kernel, C=self.scene.C))
            case "clear":
                self.change_points(points.rows(np.arange(0)))
            case "standardise":
                self.load(replace(self.scene, points=points.standardised()))

    def _drag(self, gesture: Gesture) -> None:
        if self._held[0] != gesture.grab or not self.in_motion:
            self._held = (gesture.grab, self._find(gesture, SEEN_NEARBY))
        index = self._held[1]
        if index is not None and index < len(self.scene.points):
            self.change_points(self.scene.points.moved(index, self._place(gesture)), gesture.final)

    def _use_tool(self, gesture: Gesture) -> None:
        points = self.scene.points
        tool = TOOL_OF_KEY.get(gesture.text, self.tool)
        if gesture.alternate and gesture.direct:
            tool = "delete"
        if tool in ("flip", "delete"):
            if (index := self._find(gesture, SEEN_EXACTLY)) is not None:
                self.change_points(
                    points.flipped(index) if tool == "flip" else points.without(index)
                )
        elif len(points) >= MAX_POINTS:
            self.refusal = f"A scene holds at most {MAX_POINTS:,} points. Delete one first."
        elif not gesture.direct:
            label = 1.0 if (tool == "positive") != gesture.alternate else -1.0
            self.change_points(points.added(self._place(gesture), label))

    def _place(self, gesture: Gesture) -> Floats:
        place = self.window.tidy(gesture.place, self.snap)
        return np.array([place[0], 0.0]) if self.scene.points.on_a_line else place

    def _find(self, gesture: Gesture, within: float) -> int | None:
        """The point the user took, found by place, since quick deletes shift the rows."""
        X = self.scene.points.X
        if gesture.target != "point" or len(X) == 0:
            return None
        distances = np.abs((X - gesture.origin) / self.window.size).max(axis=1)
        if 0 <= gesture.item < len(X) and distances[gesture.item] <= SEEN_EXACTLY:
            return gesture.item
        return int(distances.argmin()) if distances.min() <= within else None


def dial_slider(name: str, value: float) -> Slider:
    dial = DIALS[name]
    steps = int(dial.high - dial.low) if dial.whole else 360 if dial.log else 200
    return Slider(name, dial.symbol, dial.share_of(value), number(value), steps)
