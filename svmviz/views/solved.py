"""The picture of a settled scene: the plane, with the bars and the KKT step beside it."""

from dataclasses import replace

import numpy as np

from svmviz.analysis.outcome import Outcome
from svmviz.analysis.outline import outline
from svmviz.core import NotSeparableError
from svmviz.data.points import Points
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views.axes import height_axis, linear_axis
from svmviz.views.marks import Dots, Labels, Lines, Mark, xy
from svmviz.views.multipliers import alpha_bars, kkt_step
from svmviz.views.picture import Panel, Picture
from svmviz.views.plane import legend, plane, point_tips, rings
from svmviz.views.sentences import remark, scene_words, summary
from svmviz.views.theme import Style, class_color

INVITATION = "Drag a point, or click to place one. Which moves change the boundary?"


def solved_picture(outcome: Outcome, window: Window, editable: bool = True) -> Picture:
    scene, solution = outcome.scene, outcome.solution
    caption = remark(outcome) or invitation(scene)
    if solution is None:
        panels = [outcome_plane(outcome, window, editable), *_no_multipliers()]
        return Picture(panels, summary(outcome), caption, legend(scene.points))
    panels = [outcome_plane(outcome, window, editable), alpha_bars(solution), kkt_step(solution)]
    return Picture(
        panels, summary(outcome), caption, legend(scene.points), tips=point_tips(solution)
    )


def points_picture(scene: Scene, window: Window, caption: str, editable: bool = True) -> Picture:
    """The points alone, which gives nothing away and needs no solving."""
    panels = [plane(scene.points, window, editable=editable)]
    return Picture(
        panels, " · ".join(scene_words(scene)), caption, legend(scene.points, categories=False)
    )


def invitation(scene: Scene) -> str:
    """The preset's own question, for as long as the scene is the one it was written for."""
    recipe = scene.recipe
    if recipe and not scene.edited and scene.kernel.name == recipe.preset.kernel.name:
        return recipe.preset.shows if scene.C >= recipe.preset.C else INVITATION
    return INVITATION


def outcome_plane(outcome: Outcome, window: Window, editable: bool = False) -> Panel:
    """The plane with its solution or, where the classes cannot be separated, the evidence."""
    points, error = outcome.scene.points, outcome.error
    if not isinstance(error, NotSeparableError):
        return plane(points, window, outcome.solution, editable=editable)
    if error.point is None:
        witnesses = rings(points, np.flatnonzero(error.weights > 0).tolist())
        return plane(points, window, editable=editable).plus(witnesses)
    shared = xy(np.reshape(error.point, (1, 2)))
    return plane(points, window, under=hull_marks(points), editable=editable).plus(
        Dots(*shared, 15, (Style("accent", "cross"),)),
        Labels(*shared, ["in both hulls"], "accent", "below", 16, bold=True),
    )


def hull_marks(points: Points) -> list[Mark]:
    return [
        Lines(*xy(outline(points.X[points.y == label])), class_color(label), fill=0.14)
        for label in (-1, 1)
    ]


def _no_multipliers() -> list[Panel]:
    """Blank side panels, so that the plane keeps its place while there is no α."""
    x, y = (replace(axis, ticks=()) for axis in (linear_axis(0, 1), height_axis(1)))
    blank = [Labels([0.5], [0.55], ["no α to show"], "muted", "centre")]
    return [
        Panel("bars", "α of each point", x, y, blank),
        Panel("kkt", "α against y·f", x, y, blank),
    ]
