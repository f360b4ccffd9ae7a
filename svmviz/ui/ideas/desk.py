"""What an idea works on: the visitor's scene, or one borrowed in its place."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from svmviz.analysis.outcome import Outcome
from svmviz.core import Solution, SvmError
from svmviz.data.scene import Scene
from svmviz.stage.gestures import Gesture
from svmviz.ui.options import Option
from svmviz.ui.visit import Visit
from svmviz.ui.workbench import Workbench, dial_slider
from svmviz.views.controls import Button, Control

T = TypeVar("T")


class Desk:
    """`desk[OPTION]` reads a field of the address, or where a drag has taken it so far."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self._loan: tuple[str, Workbench] | None = None
        self._moving: dict[Option[Any], Any] = {}
        self._remembered: dict[str, tuple[Hashable, Any]] = {}

    def __getitem__(self, option: Option[T]) -> T:
        value: T = self._moving.get(option, self.visit[option])
        return value

    def set(self, option: Option[T], value: T, final: bool = True) -> None:
        """Only the end of a drag reaches the address, or it would flood the browser's history."""
        if final:
            self._moving.pop(option, None)
            self.visit[option] = value
        else:
            self._moving[option] = value

    @property
    def bench(self) -> Workbench:
        """A loan ends as soon as the visitor changes their own scene."""
        if self._loan and self._loan[0] != self.visit.bench.scene.key:
            self.give_back()
        return self._loan[1] if self._loan else self.visit.bench

    @property
    def borrowing(self) -> bool:
        return self.bench is not self.visit.bench

    def borrow(self, scene: Scene) -> None:
        self._loan = (self.visit.bench.scene.key, Workbench(scene))

    def give_back(self) -> None:
        self._loan = None

    @property
    def scene(self) -> Scene:
        return self.bench.scene

    @property
    def solution(self) -> Solution:
        return solution_of(self.bench.outcome())

    def solve_aside(self, name: str, scene: Scene) -> Outcome:
        """Solve a variant of the scene, starting from the last variant of that name."""
        bench = self.visit.keep(f"aside {name}", lambda: Workbench(scene))
        bench.scene = scene
        return bench.outcome()

    def remember(self, name: str, key: Hashable, make: Callable[[], T]) -> T:
        """The last result of this name while its key holds. A failure is not tried twice."""
        if name not in self._remembered or self._remembered[name][0] != key:
            try:
                self._remembered[name] = (key, make())
            except SvmError as error:
                self._remembered[name] = (key, SvmError(str(error)))
        result: T = self._remembered[name][1]
        if isinstance(result, SvmError):
            raise SvmError(str(result))
        return result

    def margin_switch(self) -> Button:
        return Button("hard", "Hard margin", on=self.scene.hard)

    def margin_controls(self) -> list[Control]:
        return [self.margin_switch(), dial_slider("C", self.scene.C)]

    def edit(self, gesture: Gesture) -> None:
        """Let points and dials be dragged, and the margin be switched. A tap changes nothing."""
        bench = self.bench
        if gesture.target == "hard":
            bench.set_hard(not bench.scene.hard)
        elif gesture.moves:
            bench.react(gesture)


def solution_of(outcome: Outcome) -> Solution:
    if outcome.solution is None:
        raise SvmError(str(outcome.error or "This needs points of both classes."))
    return outcome.solution
