"""A scene as the query of a link, and back. docs/formats.md describes the format."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import groupby

import numpy as np

from svmviz.core import KERNELS, MAX_POINTS, SvmError
from svmviz.data.dials import DIALS, exactly
from svmviz.data.points import Points
from svmviz.data.presets import PRESETS, Recipe
from svmviz.data.scene import Scene

VERSION = "1"
FIRST_PRESET = "eight"
# Common proxies refuse a request line of over 8 kB.
MAX_LINK_LENGTH = 7_500
MAX_NAME_LENGTH = 200
MAX_COORDINATE = 1e100

NAMES = ("xname", "yname", "neg", "pos")
KEPT_ROWS = re.compile(r"(\d{1,5})to(\d{1,5})", re.ASCII)
LABELS = {"p": 1.0, "n": -1.0}


@dataclass(frozen=True)
class Opened:
    """What a link held: a scene, the fields that are not the scene's, and what was ignored."""

    scene: Scene
    rest: dict[str, str]
    ignored: list[str]


def to_query(scene: Scene, with_points: bool = True) -> dict[str, str]:
    """The scene's fields. Without its points, the link says that they were left out."""
    query = {"v": VERSION}
    if not with_points:
        query["omitted"] = "points"
    else:
        query |= _points_query(scene)
    query["kernel"] = scene.kernel.name
    return query | {name: exactly(value) for name, value in scene.settings.items()}


def _points_query(scene: Scene) -> dict[str, str]:
    query = {}
    original = Recipe.of("empty").points
    if recipe := scene.recipe:
        original = recipe.points
        query["data"] = recipe.name
        if recipe.draw and recipe.preset.draw:
            usual = asdict(recipe.preset.draw)
            query |= {k: exactly(v) for k, v in asdict(recipe.draw).items() if v != usual[k]}
    if scene.edited:
        query["points"] = _write_points(scene.points, original)
    names = zip(NAMES, _names(scene.points), _names(original), strict=True)
    return query | {field: name for field, name, usual in names if name != usual}


def _names(points: Points) -> tuple[str, ...]:
    return (*points.feature_names, *points.class_names)


def _rows(points: Points) -> list[tuple[float, float, float]]:
    return [(a, b, y) for (a, b), y in zip(points.X.tolist(), points.y.tolist(), strict=True)]


def _write_points(points: Points, original: Points) -> str:
    """Runs of rows kept from the preset as `1to17`, and every other point as `x_y_p` or `x_y_n`."""
    number_of = {row: number for number, row in enumerate(_rows(original), 1)}
    rows, tokens = _rows(points), []

    def shift(index: int) -> int | None:
        return number_of[rows[index]] - index if rows[index] in number_of else None

    for offset, group in groupby(range(len(rows)), shift):
        run = list(group)
        if offset is not None:
            tokens.append(f"{run[0] + offset}to{run[-1] + offset}")
            continue
        for a, b, label in rows[run[0] : run[-1] + 1]:
            tokens.append(f"{exactly(a)}_{exactly(b)}_{'p' if label > 0 else 'n'}")
    return "~".join(tokens) or "none"


def from_query(query: Mapping[str, str]) -> Opened:
    """Open whatever is sound in a link, and name whatever is not."""
    rest, ignored = dict(query), []
    scene = Scene.preset(FIRST_PRESET)

    def take(field: str, apply: Callable[[Scene, str], Scene]) -> None:
        nonlocal scene
        if field in rest:
            text = rest.pop(field)
            try:
                scene = apply(scene, text)
            except SvmError as error:
                ignored.append(ignoring(field, text, str(error)))

    take("v", _check_version)
    take("omitted", _points_left_out)
    if "points" in rest and "data" not in rest:
        scene = replace(Scene.preset("empty"), recipe=None)
    take("data", _with_preset)
    if scene.recipe and scene.recipe.draw:
        for field in asdict(scene.recipe.draw):
            take(field, partial(_with_draw, field))
    take("points", _with_points)
    for position, field in enumerate(NAMES):
        take(field, partial(_with_name, position))
    take("kernel", _with_kernel)
    for field in scene.settings:
        take(field, partial(_with_setting, field))
    return Opened(scene, rest, ignored)


def ignoring(field: str, text: str, reason: str) -> str:
    shown = f"{field}={text}"
    return f"{shown[:40]}{'…' * (len(shown) > 40)} was ignored: {reason}."


def one_of(choices: Mapping[str, object] | tuple[str, ...], text: str) -> str:
    if text not in choices:
        raise SvmError(f"the choices are {', '.join(choices)}")
    return text


def _check_version(scene: Scene, text: str) -> Scene:
    if text != VERSION:
        raise SvmError(f"this svmviz reads version {VERSION}, so the rest may be misread")
    return scene


def _points_left_out(scene: Scene, text: str) -> Scene:
    raise SvmError("the points were private, or too many for a link. Open their file again")


def _with_preset(scene: Scene, text: str) -> Scene:
    return Scene.preset(one_of(PRESETS, text))


def _with_draw(field: str, scene: Scene, text: str) -> Scene:
    return scene.with_draw(field, DIALS[field].parse(text))


def _with_kernel(scene: Scene, text: str) -> Scene:
    if one_of(KERNELS, text) == scene.kernel.name:
        return scene
    return replace(scene, kernel=KERNELS[text]())


def _with_setting(field: str, scene: Scene, text: str) -> Scene:
    return scene.with_setting(field, DIALS[field].parse(text))


def _with_name(position: int, scene: Scene, text: str) -> Scene:
    if len(text) > MAX_NAME_LENGTH:
        raise SvmError(f"a name has at most {MAX_NAME_LENGTH} characters")
    names = list(_names(scene.points))
    names[position] = text
    first, second, negative, positive = names
    named = replace(scene.points, feature_names=(first, second), class_names=(negative, positive))
    return replace(scene, points=named)


def _with_points(scene: Scene, text: str) -> Scene:
    original, rows = _rows(scene.points), []
    for token in [] if text == "none" else text.split("~", MAX_POINTS):
        rows += _read_token(token, original)
        if len(rows) > MAX_POINTS:
            raise SvmError(f"a scene has at most {MAX_POINTS:,} points")
    table = np.array(rows, dtype=float).reshape(-1, 3)
    return replace(scene, points=replace(scene.points, X=table[:, :2].copy(), y=table[:, 2].copy()))


def _read_token(
    token: str, original: list[tuple[float, float, float]]
) -> list[tuple[float, float, float]]:
    if (kept := KEPT_ROWS.fullmatch(token)) and 1 <= int(kept[1]) <= int(kept[2]) <= len(original):
        return original[int(kept[1]) - 1 : int(kept[2])]
    try:
        a, b, label = token.split("_")
        if abs(float(a)) <= MAX_COORDINATE and abs(float(b)) <= MAX_COORDINATE:
            return [(float(a), float(b), LABELS[label])]
    except (ValueError, KeyError):
        pass
    raise SvmError(f"“{token[:30]}” is neither a point like 1.5_2_p nor rows of data=… like 1to8")
