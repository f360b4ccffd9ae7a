"""Choose n and d."""

from svmviz.analysis.sizes import Sizes
from svmviz.data.dials import Dial
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.options import amount, choice
from svmviz.ui.showing import Still
from svmviz.views.controls import Choice, Slider
from svmviz.views.primal_or_dual.sizes import LARGEST, sizes_notes, sizes_picture

DIAL = Dial("size", 1, LARGEST, log=True)
# The scene's own link already has an `n`.
SIZE = {
    "n": amount("rows", 100_000, 1, LARGEST, whole=True),
    "d": amount("dims", 20, 1, LARGEST, whole=True),
}
MODELS = {"linear": "Linear", "kernel": "With a kernel"}
MODEL = choice("model", ("scene", *MODELS))


def _sizes(desk: Desk) -> Sizes:
    scene, model = desk.scene, desk[MODEL]
    linear = scene.kernel.is_dot_product if model == "scene" else model == "linear"
    return Sizes(int(desk[SIZE["n"]]), int(desk[SIZE["d"]]), scene.hard, linear)


def _draw(desk: Desk) -> Still:
    sizes = _sizes(desk)
    sliders = [
        Slider(name, name, DIAL.share_of(desk[option]), f"{desk[option]:,.0f}", 80)
        for name, option in SIZE.items()
    ]
    models = Choice("model", "Model", MODELS, "linear" if sizes.linear else "kernel", False)
    return Still(sizes_picture(desk.scene, sizes), [models, desk.margin_switch(), *sliders])


def _react(desk: Desk, gesture: Gesture) -> None:
    def choose(name: str, value: float) -> None:
        rounded = round(float(f"{min(max(value, 1), LARGEST):.2g}"))
        desk.set(SIZE[name], rounded, gesture.final)

    if gesture.target in SIZE:
        choose(gesture.target, DIAL.value_at(gesture.x))
    elif gesture.panel == "sizes":
        choose("n", 10**gesture.x)
        choose("d", 10**gesture.y)
    elif gesture.target == "model" and gesture.text in MODELS:
        desk.set(MODEL, gesture.text)
    else:
        desk.edit(gesture)


IDEA = Idea("Count it", _draw, _react, lambda desk: sizes_notes(_sizes(desk)), beside=True)
