"""Raise the number of random features."""

from dataclasses import replace

from svmviz.analysis.fourier import COUNTS, MOST_POINTS, Fit, Waves, kernel_errors
from svmviz.analysis.sample import sample
from svmviz.stage.gestures import Gesture
from svmviz.ui.cache import SharedCache
from svmviz.ui.ideas import needs
from svmviz.ui.ideas.desk import Desk, solution_of
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.options import Option, amount, choice
from svmviz.ui.showing import Still
from svmviz.views.controls import Button, Slider
from svmviz.views.primal_or_dual.fourier import Imitation, fourier_notes, fourier_picture

COUNT = Option("waves", "16", choice("waves", tuple(map(str, COUNTS))).read)
DRAW = amount("draw", 0, 0, 9_999, whole=True)

_fits = SharedCache[Fit | None](4, lambda fit: 200 + (fit.w.nbytes + fit.f.nbytes if fit else 0))


def _imitation(desk: Desk) -> Imitation:
    scene = replace(desk.scene, points=sample(desk.scene.points, MOST_POINTS))
    (X, y), gamma = (scene.points.X, scene.points.y), scene.settings["gamma"]
    count, seed = int(desk[COUNT]), int(desk[DRAW])
    exact = solution_of(desk.solve_aside("fourier", scene))
    errors = desk.remember("errors", (scene.key, seed), lambda: kernel_errors(X, gamma, seed))
    waves = Waves.drawn(gamma, count, seed)
    key = (scene.key, count, seed)
    fit = desk.remember("fit", key, lambda: _fits.get(key, lambda: waves.fit(X, y, scene.C)))
    return Imitation(scene, exact, waves, fit, errors)


def _draw(desk: Desk) -> Still:
    share = COUNTS.index(int(desk[COUNT])) / (len(COUNTS) - 1)
    slider = Slider("waves", "D", share, desk[COUNT], len(COUNTS) - 1)
    picture = fourier_picture(desk.scene, desk.bench.window, _imitation(desk))
    return Still(picture, [Button("draw", "Draw again"), slider])


def _react(desk: Desk, gesture: Gesture) -> None:
    if gesture.target == "waves":
        desk.set(COUNT, str(COUNTS[round(gesture.x * (len(COUNTS) - 1))]), gesture.final)
    elif gesture.target == "draw":
        desk.set(DRAW, (desk[DRAW] + 1) % 10_000)


IDEA = Idea(
    "Fourier features",
    _draw,
    _react,
    lambda desk: fourier_notes(_imitation(desk)),
    [needs.kernel("rbf", "These features imitate one kernel"), needs.solved],
    preset="moons",
)
