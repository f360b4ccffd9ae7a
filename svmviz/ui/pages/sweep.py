"""Sweep: play C or the kernel from one end to the other."""

from dataclasses import replace
from functools import partial

from svmviz.analysis.sweep import sweep_blend, sweep_setting
from svmviz.core import KERNELS
from svmviz.data.dials import DIALS
from svmviz.data.scene import Scene
from svmviz.stage.gestures import Gesture
from svmviz.ui.options import amount, choice
from svmviz.ui.showing import QUICK_POINTS, Screening
from svmviz.ui.theatre import show_film_stage
from svmviz.ui.visit import Visit
from svmviz.views.controls import Choice, Control
from svmviz.views.picture import Film, Picture
from svmviz.views.solved import solved_picture
from svmviz.views.sweep.film import SHARE, sweep_film

# The kernel that sweeping a parameter switches to, where the scene's own lacks it: the simplest.
KERNEL_WITH = {
    parameter: name
    for name, kernel in sorted(KERNELS.items(), key=lambda item: -len(item[1]().parameters))
    for parameter in kernel().parameters
} | {"coef0": "poly"}
SWEEPS = {
    "C": "C",
    **{name: DIALS[name].symbol for name in DIALS if name in KERNEL_WITH},
    "blend": "Blend",
}

SWEEP = choice("sweep", SWEEPS)
INTO = choice("into", ("rbf", *(name for name in KERNELS if name != "rbf")))
UNSET = -1e300
AT = amount("at", UNSET, -1e300, 1e300)
OPTIONS = (SWEEP, INTO, AT)


def show(visit: Visit) -> None:
    visit.keep("sweep opened", lambda: _choose(visit, visit[SWEEP]))
    show_film_stage(visit, "sweep", partial(_screen, visit), partial(_react, visit))


def _choose(visit: Visit, swept: str) -> None:
    visit[SWEEP], scene = swept, visit.bench.scene
    if swept in KERNEL_WITH and swept not in scene.settings:
        visit.bench.change(scene.with_kernel(KERNEL_WITH[swept]))


def _screen(visit: Visit) -> Screening | None:
    bench = visit.bench
    scene, window = bench.scene, bench.window
    if visit[SWEEP] not in (*scene.settings, "blend"):
        visit[SWEEP], visit[AT] = "C", UNSET
    swept = visit[SWEEP]
    if swept == "C" and scene.hard and bench.outcome().error:
        return None
    others = {name: kernel.title for name, kernel in KERNELS.items() if name != scene.kernel.name}
    into = visit[INTO] if visit[INTO] in others else next(iter(others))

    def make() -> Film:
        if swept == "blend":
            return sweep_film(sweep_blend(scene, scene.with_kernel(into).kernel), window)
        return sweep_film(sweep_setting(scene, swept), window)

    def poster() -> Picture:
        picture = solved_picture(bench.outcome(), window, editable=False)
        return replace(picture, caption="Working out the whole sweep…", share=SHARE)

    controls: list[Control] = [Choice("sweep", "Sweep", SWEEPS, swept)]
    if swept == "blend":
        controls.append(Choice("into", "into", others, into))
    return Screening(
        ("sweep", _without(scene, swept).key, window, swept, into),
        make,
        poster,
        quick=len(scene.points) <= QUICK_POINTS and swept == "C",
        start=visit[AT],
        on_rest=partial(visit.__setitem__, AT),
        controls=controls,
    )


def _without(scene: Scene, swept: str) -> Scene:
    """A sweep is the same film whatever the swept setting happens to be."""
    return scene.with_setting(swept, 1) if swept in scene.settings else scene


def _react(visit: Visit, gesture: Gesture) -> None:
    if gesture.target == "sweep" and gesture.text in SWEEPS:
        _choose(visit, gesture.text)
        visit[AT] = UNSET
    elif gesture.target == "into" and gesture.text in KERNELS:
        visit[INTO] = gesture.text
