import csv
import math
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import svmviz
from svmviz.data.scene import Scene
from svmviz.export.script import python_script
from svmviz.export.spreadsheet import points_csv, table_csv
from svmviz.export.worked import worked_solution

EIGHT = Scene.preset("eight")
FEATURES = ('=1+1;"a", <b>b</b>', "$x^2$ `c` **d** \\")
CLASSES = ("@z ''' \"\"\" {0}", "-</script> | [a](b)")
NAMED = replace(EIGHT, points=replace(EIGHT.points, feature_names=FEATURES, class_names=CLASSES))
LINE = replace(EIGHT.points, X=EIGHT.points.X[:, :1], feature_names=("dose",)).in_the_plane()


@pytest.mark.parametrize("points", [NAMED.points, Scene.preset("moons").points, LINE])
def test_both_tables_read_back_exactly(points):
    for data in (points_csv(points), table_csv(points, svmviz.solve(points.X, points.y))):
        again = svmviz.read_points(data).in_the_plane()
        assert (again.X.tolist(), again.y.tolist()) == (points.X.tolist(), points.y.tolist())
        assert again.feature_names == points.feature_names
        assert again.class_names == points.class_names


def test_no_name_is_a_formula_to_a_spreadsheet():
    rows = list(csv.reader(points_csv(NAMED.points).decode("utf-8-sig").splitlines()))
    assert not any(name[0] in "=+-@" for name in [*rows[0], *(row[2] for row in rows)])


@pytest.mark.parametrize(
    "scene", [NAMED, EIGHT.with_setting("C", math.inf), *map(EIGHT.with_kernel, ("rbf", "poly"))]
)
def test_the_script_runs_and_its_two_solvers_agree(scene, capsys):
    exec(python_script(scene), names := {})
    theirs, ours = map(float, re.findall(r"W = (\S+),", capsys.readouterr().out))
    expected = svmviz.solve(scene.points.X, scene.points.y, scene.C, scene.kernel).dual_objective
    assert [theirs, ours] == pytest.approx([expected] * 2, rel=1e-4)
    assert tuple(names["feature_names"]) == scene.points.feature_names
    assert tuple(names["class_names"].values()) == scene.points.class_names


def test_the_worked_solution_follows_the_textbook_run():
    text = worked_solution(EIGHT)
    assert re.findall(r"\$W = (.*)\$", text) == [
        r"\tfrac{1}{4}",
        r"\tfrac{1}{2}",
        r"\tfrac{3}{4}",
        "1",
    ]
    assert "8 & 10 & 10 & 12 & 0 & 2 & 2 & 4" in text
    assert r"- 4\alpha_{1}^2 - 10\alpha_{1}\alpha_{2}" in text
    assert "= (1, 1)\n" in text and "= -3\n" in text


def test_the_worked_solution_keeps_names_in_code_spans():
    text = worked_solution(NAMED)
    spans = [name for _, name in re.findall(r"(`+) (.*?) \1(?!`)", text)]
    assert sorted(spans) == sorted(FEATURES + CLASSES)


def test_a_large_scene_has_no_worked_solution():
    with pytest.raises(svmviz.SvmError, match="at most 12 points"):
        worked_solution(Scene.preset("moons"))


@pytest.mark.parametrize("run", [svmviz.solve, svmviz.smo, svmviz.c_path])
@pytest.mark.parametrize("features", [1, 2, 3])
def test_plot_draws_every_result(run, features):
    X = np.tile(EIGHT.points.X, 2)[:, :features]
    drawn = svmviz.plot(run(X, ["yes"] * 4 + ["no"] * 4))
    assert drawn.layout.title.text.startswith("8 points")
    assert [trace.name for trace in drawn.data[:2]] == ["yes (+1)", "no (−1)"]
    assert any(len(trace.x) >= 4 for trace in drawn.data)


def test_plot_keeps_names_as_text():
    layout = svmviz.plot(svmviz.solve(NAMED.points.X, NAMED.points.y), NAMED.points).layout
    assert layout.xaxis.title.text.endswith("&lt;b&gt;b&lt;/b&gt;")
    assert "$" not in layout.yaxis.title.text


def test_the_library_page_prints_what_it_says(capsys):
    page = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
    code = "".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"^print\(.*  # (.*)", code, re.M)
