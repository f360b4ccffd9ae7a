"""Choose among models by clicking them: a kernel, or a cell of the C × γ map."""

from dataclasses import replace

from svmviz.analysis.outcome import Outcome
from svmviz.analysis.sample import sample
from svmviz.analysis.settings_map import CS, SettingsMap
from svmviz.core import KERNELS, RBF, Kernel, budget
from svmviz.data.scene import Scene
from svmviz.stage.gestures import Gesture
from svmviz.ui.cache import SharedCache
from svmviz.ui.ideas import needs
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.showing import Still
from svmviz.views.cells import cell_at
from svmviz.views.kernels.comparison import compare_notes, compare_picture, map_notes, map_picture

MOST_COMPARED = 500
SECONDS_EACH = 2.5
BYTES_PER_MAP = 2_000

_maps = SharedCache[SettingsMap](1, lambda found: BYTES_PER_MAP)


def _with_kernel(desk: Desk, name: str) -> Scene:
    """A kernel keeps its settings while another is tried, and while a point is dragged."""
    scene = desk.scene
    kernels = desk.remember("kernels", desk.bench.window, dict[str, Kernel])
    kernels[scene.kernel.name] = scene.kernel
    return replace(scene, kernel=kernels.setdefault(name, scene.with_kernel(name).kernel))


def _outcomes(desk: Desk) -> list[Outcome]:
    points, outcomes = sample(desk.scene.points, MOST_COMPARED), []
    for name in KERNELS:
        with budget(SECONDS_EACH):
            outcomes.append(
                desk.solve_aside(name, replace(_with_kernel(desk, name), points=points))
            )
    return outcomes


def _draw_kernels(desk: Desk) -> Still:
    picture = compare_picture(desk.scene, desk.bench.window, _outcomes(desk))
    return Still(picture, desk.margin_controls())


def _react_to_kernels(desk: Desk, gesture: Gesture) -> None:
    if gesture.panel not in KERNELS:
        desk.edit(gesture)
    elif gesture.kind == "tap":
        desk.bench.change(_with_kernel(desk, gesture.panel))
    else:
        desk.edit(replace(gesture, panel="plane"))


def _map(desk: Desk) -> SettingsMap:
    scene = replace(desk.scene, kernel=RBF(), C=1.0)  # the map depends on the points alone
    return desk.remember(
        "map", scene.key, lambda: _maps.get(scene.key, lambda: SettingsMap.of(scene))
    )


def _draw_map(desk: Desk) -> Still:
    return Still(map_picture(desk.bench.outcome(), desk.bench.window, _map(desk)))


def _react_to_map(desk: Desk, gesture: Gesture) -> None:
    if gesture.panel in ("support", "errors"):
        found = _map(desk)
        row, column = cell_at(gesture.y, len(found.gammas)), cell_at(gesture.x, len(CS))
        desk.bench.change(found.loaded(desk.scene, row, column))


COMPARE = Idea(
    "Side by side",
    _draw_kernels,
    _react_to_kernels,
    lambda desk: compare_notes(_outcomes(desk)),
    [needs.both_classes],
    preset="moons",
    suggested=True,
)
MAP = Idea(
    "C × γ map",
    _draw_map,
    _react_to_map,
    lambda desk: map_notes(desk.scene, _map(desk)),
    [needs.both_classes],
    preset="moons",
    suggested=True,
)
