"""Every idea of the theory pages on every kind of scene, up to the bytes that the stage gets."""

import math
import re
from dataclasses import replace

import numpy as np
import pytest
from plotly.graph_objects import Figure

from svmviz.core import KERNELS, Linear, Polynomial
from svmviz.data.link import from_query
from svmviz.data.points import Points
from svmviz.data.presets import PRESETS
from svmviz.data.scene import Scene
from svmviz.stage.gestures import Gesture
from svmviz.stage.payload import encode
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.pages import duality, kernels, primal_or_dual
from svmviz.ui.visit import Visit
from svmviz.views.controls import Button, Choice
from svmviz.views.duality.derivation import STEPS, derivation_notes

IDEAS = duality.IDEAS | kernels.IDEAS | primal_or_dual.IDEAS
EIGHT = Scene.preset("eight")


def own(X, y, C=1.0, **names):
    return Scene(Points(np.array(X, float), np.array(y, float), **names), Linear(), C)


AWKWARD = {
    "one class": own([[0, 0], [1, 1]], [1, 1]),
    "two points": own([[0, 0], [1, 1]], [1, -1], math.inf),
    "all at the origin": own([[0, 0]] * 4, [1, -1, 1, -1]),
    "w is 0": own([[0, 0], [1, 1], [0, 1], [1, 0]], [1, 1, -1, -1]),
    "on a line": own([[0, 0], [1, 0], [3, 0], [4, 0]], [1, 1, -1, -1], feature_names=("age", "")),
    "unequal scales": own([[20, 2e4], [30, 9e4], [50, 3e4], [60, 1e5]], [1, 1, -1, -1]),
    "huge": own(EIGHT.points.X * 1e60, EIGHT.points.y),
    "tiny": own(EIGHT.points.X * 1e-9, EIGHT.points.y, math.inf),
    "no free vector": EIGHT.with_setting("C", 0.75),
    "many optima": EIGHT.with_setting("C", 0.3),
    "hard": EIGHT.with_setting("C", math.inf),
    "not separable": Scene.preset("overlap").with_setting("C", math.inf),
    "indefinite": replace(EIGHT, kernel=Polynomial(coef0=-2)),
}
SCENES = AWKWARD | {
    f"{name}, {kernel}": Scene.preset(name).with_kernel(kernel)
    for name in PRESETS
    for kernel in KERNELS
}


def desk_with(scene):
    return Desk(Visit(replace(from_query({}), scene=scene), ()))


def shown(idea, desk):
    still, notes = idea.still(desk), idea.notes(desk)
    picture = still.picture
    assert encode(picture) and picture.caption
    assert picture.summary.startswith(f"{len(desk.scene.points)} point")
    assert "nan" not in " ".join([picture.caption, picture.summary, *notes.formulas]).split()
    assert all(formula.count("{") == formula.count("}") for formula in notes.formulas)
    assert not any(re.search(r"\^\{[^{}]*\}\^", formula) for formula in notes.formulas)
    if notes.chart:
        assert Figure(notes.chart).data  # Plotly refuses any property it does not know
    return still, notes


@pytest.mark.parametrize("name", SCENES)
def test_every_idea_is_shown_or_lends_a_scene_that_shows_it(name):
    for view, idea in IDEAS.items():
        desk = desk_with(SCENES[name])
        still, notes = shown(idea, desk)
        if not notes.formulas:
            assert name in AWKWARD or "empty" in name or idea.needs, view
            idea.route(desk, Gesture("press", still.controls[-1].id))
            assert shown(idea, desk)[1].formulas, view
            idea.route(desk, Gesture("press", "give back"))
        assert desk.scene is SCENES[name]


@pytest.mark.parametrize("view", IDEAS)
def test_random_gestures_leave_a_picture(view):
    idea, random = IDEAS[view], np.random.default_rng(0)
    desk = desk_with(EIGHT.with_kernel("rbf") if view == "fourier" else EIGHT)
    for grab in range(1, 26):
        still, _ = shown(idea, desk)
        controls = [one for one in still.controls if one.id != "measure"]
        if controls and random.random() < 0.4:
            control = controls[random.integers(len(controls))]
            text = random.choice(list(control.options)) if isinstance(control, Choice) else ""
            kind = "press" if isinstance(control, Button | Choice) else "drop"
            idea.route(desk, Gesture(kind, control.id, x=random.random(), text=text))
            continue
        panel = still.picture.panels[random.integers(len(still.picture.panels))]
        x, y = (random.uniform(axis.low, axis.high) for axis in (panel.x, panel.y))
        gesture = Gesture("tap", "", panel.name, x=x, y=y)
        if held := [mark for mark in panel.marks if getattr(mark, "drag", False)]:
            mark, item = held[0], int(random.integers(len(held[0].x)))
            origin = (mark.x[item], mark.y[item])
            gesture = Gesture("drop", mark.id, panel.name, item, x, y, origin, grab)
        idea.route(desk, gesture)


def test_a_loan_ends_when_the_visitor_changes_their_own_scene():
    desk = desk_with(Scene.preset("moons"))
    desk.borrow(EIGHT)
    assert desk.scene is EIGHT
    desk.visit.bench.load(Scene.preset("xor"))
    assert not desk.borrowing and desk.scene.recipe.name == "xor"


@pytest.mark.parametrize("step", range(len(STEPS)))
def test_only_the_soft_derivation_has_slack(step):
    soft, hard = (
        " ".join(derivation_notes(desk_with(scene).solution, step).formulas)
        for scene in (EIGHT, AWKWARD["hard"])
    )
    assert "C" in soft and "C" not in hard
