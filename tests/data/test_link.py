import json
import math
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from svmviz import RBF, Linear, Polynomial, Sigmoid, SvmError
from svmviz.data import scene_file
from svmviz.data.dials import DIALS
from svmviz.data.link import from_query, to_query
from svmviz.data.presets import PRESETS
from svmviz.data.scene import Scene

FROZEN = Path(__file__).parents[1] / "frozen"

PRESET_SCENES = {name: Scene.preset(name) for name in PRESETS}

positive = st.floats(1e-15, 1e15)
places = st.tuples(*[st.floats(-1e100, 1e100)] * 2).map(np.array)
names = st.tuples(st.text(max_size=12), st.text(max_size=12))
kernels = st.one_of(
    st.just(Linear()),
    st.builds(RBF, gamma=positive),
    st.builds(Sigmoid, gamma=positive, coef0=st.floats(-5, 5)),
    st.builds(Polynomial, degree=st.integers(1, 8), gamma=positive, coef0=st.floats(-5, 5)),
)


@st.composite
def scenes(draw):
    scene = PRESET_SCENES[draw(st.sampled_from(list(PRESETS)))]
    scene = scene.with_draw("n", draw(st.integers(4, 30))).with_draw(
        "seed", draw(st.integers(0, 2**32 - 1))
    )
    points = (
        scene.with_draw("noise", draw(st.floats(0, 2))).points
        if draw(st.booleans())
        else scene.points
    )
    for edit in draw(
        st.lists(st.sampled_from(["add", "twin", "move", "flip", "delete"]), max_size=6)
    ):
        if edit == "add" or not len(points):
            points = points.added(draw(places), draw(st.sampled_from([-1.0, 1.0])))
            continue
        row = draw(st.integers(0, len(points) - 1))
        points = {
            "twin": points.added(points.X[row], points.y[row]),
            "move": points.moved(row, draw(places)),
            "flip": points.flipped(row),
            "delete": points.without(row),
        }[edit]
    if draw(st.booleans()):
        points = replace(points, feature_names=draw(names), class_names=draw(names))
    recipe = draw(st.sampled_from([scene.recipe, None]))
    return Scene(points, draw(kernels), draw(positive | st.just(math.inf)), recipe)


def opened(text):
    return from_query(dict(parse_qsl(text, keep_blank_values=True)))


def assert_same(a, b):
    assert np.array_equal(a.points.X, b.points.X)
    assert np.array_equal(a.points.y, b.points.y)
    assert (a.points.feature_names, a.points.class_names) == (
        b.points.feature_names,
        b.points.class_names,
    )
    assert (a.kernel, a.C) == (b.kernel, b.C)


@given(scenes())
def test_scene_to_link_to_scene_is_the_identity(scene):
    back = opened(urlencode(to_query(scene)))
    assert (back.ignored, back.rest, back.scene.recipe) == ([], {}, scene.recipe)
    assert_same(back.scene, scene)


@given(scenes())
def test_scene_to_file_to_scene_is_the_identity(scene):
    assert_same(scene_file.load(scene_file.dump(scene).encode()), scene)


def test_an_edited_preset_keeps_a_short_link():
    scene = Scene.preset("moons").with_draw("n", 2000)
    scene = replace(scene, points=scene.points.without(5).moved(99, np.array([0.25, -1])))
    assert urlencode(to_query(scene)) == (
        "v=1&data=moons&n=2000&points=1to5~7to100~0.25_-1_p~102to2000&kernel=rbf&C=10&gamma=1"
    )


def test_frozen_links_of_version_1():
    scene = opened(
        "v=1&data=eight&points=2to3~0.5_-1e-3_n&pos=cats&kernel=poly&C=inf&degree=2"
    ).scene
    assert np.column_stack([scene.points.X, scene.points.y]).tolist() == [
        [2, 3, 1],
        [3, 2, 1],
        [0.5, -0.001, -1],
    ]
    assert (scene.kernel, scene.C) == (Polynomial(degree=2, gamma=1, coef0=1), math.inf)
    assert scene.points.class_names == ("−1", "cats")
    scene = opened("data=moons&n=300&kernel=rbf&gamma=1&C=10").scene
    assert (len(scene.points), scene.kernel, scene.C) == (300, RBF(gamma=1), 10)


def test_the_frozen_scene_file_of_version_1():
    scene = scene_file.load((FROZEN / "scene-v1.json").read_bytes())
    assert (scene.points.X.tolist(), scene.points.y.tolist()) == (
        [[23, 31000], [0.1, -2.5e-7]],
        [-1, 1],
    )
    assert (scene.points.feature_names, scene.points.class_names) == (
        ("age", "salary"),
        ("no", "yes"),
    )
    assert (scene.kernel, scene.C, scene.private) == (
        Polynomial(degree=2, gamma=0.5, coef0=-1),
        math.inf,
        True,
    )


@pytest.mark.parametrize(
    "damage",
    [
        "C=0",
        "C=nan",
        "gamma=-1",
        "n=1e9",
        "n=4.5",
        "seed=-1",
        "kernel=<b>",
        "v=2",
        "points=1_2",
        "points=nan_1_p",
        "points=1e999_0_n",
        "points=0to3",
        "points=" + "1to100~" * 50_000,
        "xname=" + "x" * 999,
    ],
    ids=lambda damage: damage[:16],
)
def test_a_damaged_field_is_named_and_the_rest_opens(damage):
    result = opened(f"data=moons&noise=0.5&{damage}")
    (notice,) = result.ignored
    assert notice.startswith(damage[:8])
    assert len(notice) < 200
    assert (len(result.scene.points), result.scene.recipe.draw.noise) == (100, 0.5)


@given(
    st.dictionaries(
        st.sampled_from(["v", "data", "points", "kernel", "pos", *DIALS]),
        st.text("0123456789_~topn.,e-/ moons"),
    )
)
def test_any_link_opens_a_sound_scene(query):
    scene = from_query(query).scene
    assert np.isfinite(scene.points.X).all()
    assert scene.C > 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "version 1"),
        ({"format": "other"}, "not a scene file"),
        ({"points": [[1, 2, 0]]}, "points"),
        ({"points": [[1, "x", 1]]}, "points"),
        ({"kernel": {"name": ["rbf"]}}, "kernel"),
        ({"kernel": {"name": "linear", "gamma": 1}}, "gamma"),
        ({"C": -1}, "C must be"),
        ({"classes": None}, "classes"),
    ],
)
def test_a_damaged_scene_file_names_the_cause(change, cause):
    saved = json.loads((FROZEN / "scene-v1.json").read_bytes()) | change
    with pytest.raises(SvmError, match=cause):
        scene_file.load(json.dumps(saved).encode())


def test_numbers_are_read_as_people_type_them():
    assert [DIALS["C"].parse(text) for text in (" 0,5 ", "1/4", "1e3", "∞", "0,125")] == [
        0.5,
        0.25,
        1000,
        math.inf,
        0.125,
    ]
    with pytest.raises(SvmError):
        DIALS["C"].parse("1,000")


def test_half_a_character_in_a_scene_files_name_becomes_a_question_mark():
    saved = scene_file.dump(Scene.preset("eight")).replace("x₁", "\\ud800x")
    assert scene_file.load(saved.encode()).points.feature_names[0] == "?x"
