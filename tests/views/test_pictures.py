import math
import tomllib
from pathlib import Path

import numpy as np
import pytest

from svmviz import smo
from svmviz.analysis.outcome import attempt
from svmviz.analysis.sweep import sweep_blend, sweep_setting
from svmviz.core import KERNELS, RBF, certify
from svmviz.data.presets import PRESETS
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.stage.payload import encode, encode_backdrop
from svmviz.views import formulas
from svmviz.views.marks import Lines
from svmviz.views.numbers import number, tex
from svmviz.views.solved import solved_picture
from svmviz.views.solver.film import smo_film
from svmviz.views.sweep.film import sweep_film
from svmviz.views.theme import PALETTES


@pytest.mark.parametrize("C", [0.01, 10, math.inf])
@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("preset", PRESETS)
def test_every_scene_has_a_picture(preset, kernel, C):
    scene = Scene.preset(preset).with_kernel(kernel).with_setting("C", C)
    outcome = attempt(scene)
    picture = solved_picture(outcome, Window.around(scene.points.X))
    assert picture.summary.startswith(f"{len(scene.points)} points")
    assert b"nan" not in encode(picture).partition(b'"sizes"')[0][4:]
    if outcome.solution and not outcome.solution.convex:
        assert "· margin" not in picture.summary
        assert "gap" not in "".join(formulas.objectives(outcome.solution))


def test_the_boundary_is_drawn_where_f_is_zero():
    scene = Scene.preset("moons")
    outcome = attempt(scene)
    marks = solved_picture(outcome, Window.around(scene.points.X)).panels[0].marks
    (boundary,) = (mark for mark in marks if isinstance(mark, Lines) and mark.color == "ink")
    places = np.column_stack([boundary.x, boundary.y])
    assert np.abs(outcome.solution.decision_function(places[np.isfinite(boundary.x)])).max() < 0.02


@pytest.mark.parametrize("swept", ["C", "gamma", "degree", "coef0", "blend"])
def test_every_frame_of_a_sweep_is_a_true_solution(swept):
    scene = Scene.preset("xor").with_draw("n", 24)
    sweep = sweep_blend(scene, RBF()) if swept == "blend" else sweep_setting(scene, swept)
    film = sweep_film(sweep, Window.around(scene.points.X))
    for position, value in enumerate(sweep.course.values):
        outcome = sweep.outcome_at(position)
        certify(outcome.solution)
        problem = outcome.solution.problem
        shown = (
            problem.C
            if swept == "C"
            else getattr(problem.kernel, "t" if swept == "blend" else swept)
        )
        assert shown == pytest.approx(value)
    assert film.length / film.fps == pytest.approx(8)
    assert encode_backdrop(film)
    for position in (0, film.length - 1, *film.stops[:3]):
        assert film.position_of(film.value_at(position)) == position
        assert encode(film.frame(position))


def test_a_step_is_spelled_out_with_its_numbers():
    scene = Scene.preset("eight").with_setting("C", 0.1)
    trace = smo(scene.points.X, scene.points.y, scene.C)
    step = smo_film(scene, Window.around(scene.points.X), trace, "most violating").frame(1)
    assert "The box stops the move when α₁ reaches C" in step.caption
    assert step.lines[1] == "t = slope / curvature = 2 / 8 = 0.25, clipped to 0.1"


def test_numbers_read_well():
    values = [0.25, -3.0, 1 / 3, 12345.6, 1.5e-7, -0.0, math.inf]
    assert [number(v) for v in values] == ["0.25", "−3", "0.3333", "12346", "1.5e−7", "0", "∞"]
    assert [tex(v) for v in (-1 / 24, 0.3, 0.3333, 2e-9)] == [
        r"-\tfrac{1}{24}",
        "0.3",
        "0.3333",
        r"2\times 10^{-9}",
    ]


def luminance(color):
    channels = np.array(list(bytes.fromhex(color[1:]))) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("mode", PALETTES)
def test_the_palette_has_contrast_and_matches_the_page(mode):
    palette = PALETTES[mode]
    for name in palette.keys() - {"paper", "grid"}:
        darker, lighter = sorted(luminance(palette[one]) + 0.05 for one in (name, "paper"))
        assert lighter / darker >= 4.5, name
    config = tomllib.loads((Path(__file__).parents[2] / ".streamlit/config.toml").read_text())
    page = [config["theme"][mode][f"{part}Color"] for part in ("primary", "background", "text")]
    assert page == [palette["accent"], palette["paper"], palette["ink"]]
