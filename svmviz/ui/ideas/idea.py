"""One idea: how it is drawn, handled and explained, and what to show where it cannot be."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from svmviz.core import SvmError
from svmviz.data.presets import PRESETS
from svmviz.data.scene import Scene
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.needs import Lack, Need
from svmviz.ui.showing import Still
from svmviz.views.controls import Button, Control
from svmviz.views.notes import Notes
from svmviz.views.picture import Picture
from svmviz.views.plane import legend
from svmviz.views.sentences import summary
from svmviz.views.solved import outcome_plane

REMEDIES = ("soften", "standardise")
BORROWING = "Borrowing leaves your own scene as it is, and one click brings it back."


@dataclass(frozen=True)
class Idea:
    """`preset` is a scene that suits it. It is offered where needed, or always if `suggested`."""

    title: str
    draw: Callable[[Desk], Still]
    react: Callable[[Desk, Gesture], None]
    explain: Callable[[Desk], Notes]
    needs: Sequence[Need] = ()
    beside: bool = False  # whether the notes stand beside the stage, not below it
    preset: str = "eight"
    suggested: bool = False

    def still(self, desk: Desk) -> Still:
        lack = self._lack(desk)
        try:
            still = _obstacle(desk, lack) if lack else self.draw(desk)
        except SvmError as error:
            lack = Lack(str(error))
            still = _obstacle(desk, lack)
        offers = self._offers(desk, lack)
        controls = [Button(f"borrow {label}", label, primary=bool(lack)) for label in offers]
        picture = still.picture
        if desk.borrowing:
            controls.append(Button("give back", "Back to my scene"))
            picture = replace(picture, summary=f"{picture.summary} · borrowed")
        return Still(picture, [*still.controls, *controls])

    def route(self, desk: Desk, gesture: Gesture) -> None:
        lack = self._lack(desk)
        if gesture.target == "give back":
            desk.give_back()
        elif gesture.target.startswith("borrow "):
            offers = self._offers(desk, lack or Lack(""))
            if scene := offers.get(gesture.target.removeprefix("borrow ")):
                desk.borrow(scene)
        elif gesture.target in REMEDIES or (lack and not desk.scene.has_both_classes):
            desk.bench.react(gesture)
        elif lack:
            desk.edit(gesture)
        else:
            try:
                self.react(desk, gesture)
            except SvmError:  # the picture says what is wrong, and editing is the way out
                desk.edit(gesture)

    def notes(self, desk: Desk) -> Notes:
        try:
            return Notes([], BORROWING) if self._lack(desk) else self.explain(desk)
        except SvmError:
            return Notes([], BORROWING)

    def _lack(self, desk: Desk) -> Lack | None:
        return next(filter(None, (need(desk.bench) for need in self.needs)), None)

    def _offers(self, desk: Desk, lack: Lack | None) -> dict[str, Scene]:
        recipe = desk.scene.recipe
        if not lack and (not self.suggested or (recipe and recipe.name == self.preset)):
            return {}
        label = f"Borrow the {PRESETS[self.preset].title.lower()}"
        return {**(lack.offers if lack else {}), label: Scene.preset(self.preset)}


def _obstacle(desk: Desk, lack: Lack) -> Still:
    bench, outcome = desk.bench, desk.bench.outcome()
    placing = not bench.scene.has_both_classes
    panel = replace(outcome_plane(outcome, bench.window, editable=True), open=placing)
    controls: list[Control] = [*(bench.tools()[:1] if placing else ()), *bench.remedies()]
    picture = Picture([panel], summary(outcome), lack.reason, legend(bench.scene.points, False))
    return Still(picture, controls)
