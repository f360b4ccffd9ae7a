"""A scene being worked on, with its window and its history."""

from collections import deque
from dataclasses import replace

from svmviz.data.points import Points
from svmviz.data.scene import Scene
from svmviz.data.window import Window

UNDO_DEPTH = 100


class Editor:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.window = Window.around(scene.points.X)
        self.past: deque[tuple[Scene, Window]] = deque(maxlen=UNDO_DEPTH)
        self.future: deque[tuple[Scene, Window]] = deque()
        self.in_motion = False

    def change(self, scene: Scene, final: bool = True) -> None:
        """Edit the scene and keep the window. A drag, final only at its end, undoes as one step."""
        if not self.in_motion:
            self.past.append((self.scene, self.window))
            self.future.clear()
        self.scene, self.in_motion = scene, not final

    def change_points(self, points: Points, final: bool = True) -> None:
        self.change(replace(self.scene, points=points), final)

    def load(self, scene: Scene) -> None:
        """Open other points, in a window of their own."""
        self.change(scene)
        self.fit()

    def fit(self) -> None:
        self.window = Window.around(self.scene.points.X)

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(
        self, source: deque[tuple[Scene, Window]], other: deque[tuple[Scene, Window]]
    ) -> None:
        if source:
            other.append((self.scene, self.window))
            self.scene, self.window = source.pop()
            self.in_motion = False
