"""The saddle of L: from above, to be handled, and as a surface."""

from typing import Literal

import numpy as np

from svmviz.analysis.saddle import REACH, Saddle
from svmviz.data.scene import Scene
from svmviz.views.axes import linear_axis
from svmviz.views.cells import SIGNED
from svmviz.views.contours import Contours
from svmviz.views.marks import Dots, Image, Labels, Lines, Mark, joined
from svmviz.views.notation import HANDLE
from svmviz.views.notes import Notes
from svmviz.views.numbers import number, tex
from svmviz.views.picture import Panel, Picture
from svmviz.views.sentences import scene_words
from svmviz.views.space import Chart, Trace, midtone, space
from svmviz.views.theme import Color, Style

AXES = ("t, where w = t·w*", "s, where α = s·α*")


def saddle_picture(scene: Scene, saddle: Saddle, t: float, s: float) -> Picture:
    ts, ss, L = saddle.grid(61)
    best, most = float(saddle.W(1)), saddle.most
    reach = np.abs(L - best).max()
    contours = Contours(ts, ss, L)
    levels = [contours.line(best + reach * share) for share in np.linspace(-1, 1, 17)]
    shading = (127.5 * ((L - best) / reach + 1)).astype(np.uint8)
    here = f"L = {number(float(saddle.L(t, s)), noise=1e-12 * best)}"
    side: Literal["above", "right"] = "above" if most < 1.1 else "right"
    marks: list[Mark] = [
        Image((0, REACH), (0, most), shading, SIGNED, smooth=True),
        Lines(*joined(levels), "muted", 1, opacity=0.6),
        Lines([0, most], [0, most], width=3.2),
        Dots([1], [1], 10, (Style("ink", "cross"),)),
        Dots([t], [s], 10, (HANDLE,), id="stance", drag=True),
        Labels([t], [s], [here], "accent", gap=14, bold=True),
        Labels([1], [1], [f"saddle: L = {number(best)}"], side=side, gap=16, bold=True),
        Labels([0.3], [0.3], ["valley floor W"], side="right", gap=14),
    ]
    if most < REACH:
        marks += [
            Lines([0, REACH], [most, most], dash="dashed"),
            Labels([0.4], [most], ["ceiling α = C"]),
        ]
    top = most * (1.12 if most < REACH else 1)
    x, y = linear_axis(0, REACH, AXES[0]), linear_axis(0, top, AXES[1])
    return Picture(
        [Panel("saddle", "", x, y, marks, square=True, open=True)],
        " · ".join([*scene_words(scene), here]),
        "w lowers L and α raises it. Where do both stay put?",
        [(Style("accent", "square"), "L above the saddle"), (Style("muted", "square"), "below")],
    )


def saddle_notes(saddle: Saddle, t: float, s: float) -> Notes:
    N, best = saddle.norm_squared, float(saddle.W(1))
    value = tex(float(saddle.L(t, s)), noise=1e-12 * best)
    terms = rf"{tex(N / 2)}\,t^2 - {tex(N)}\,s t + {tex(saddle.total)}\,s"
    lines = [
        rf"L(t, s) = {terms} \qquad L({tex(t)}, {tex(s)}) = {value}",
        rf"\min\nolimits_w \max\nolimits_\alpha L = \max\nolimits_\alpha \min\nolimits_w L"
        rf" = {tex(best)}",
    ]
    words = (
        "A slice through the optimum (w\\*, α\\*). For each α the lowest L is W, and the highest "
        "point of that valley floor is the saddle. Drag the surface to turn it."
    )
    if saddle.most == 1:
        words += " Some α has reached C, so the saddle lies against that ceiling."
    return Notes(lines, words, chart=_surface(saddle, t, s))


def _surface(saddle: Saddle, t: float, s: float) -> Chart:
    ts, ss, L = saddle.grid(31)
    above = 0.012 * np.ptp(L)  # or the surface would swallow what lies on it

    def spot(name: str, t: float, s: float, color: Color, symbol: str) -> Trace:
        marker = {"color": midtone(color), "size": 8, "symbol": symbol}
        place = {"x": [t], "y": [s], "z": [float(saddle.L(t, s))]}
        return {"type": "scatter3d", "mode": "markers", "name": name, "marker": marker, **place}

    mesh = {"show": True, "color": midtone("muted"), "highlight": False}
    surface = {
        "type": "surface",
        "x": ts,
        "y": ss,
        "z": L,
        "colorscale": [[0, midtone("muted")], [1, midtone("accent")]],
        "opacity": 0.6,
        "showscale": False,
        "contours": {"x": mesh, "y": mesh},
        "hovertemplate": "t = %{x:.2f}, s = %{y:.2f}<br>L = %{z:.4g}<extra></extra>",
    }
    valley = {
        "type": "scatter3d",
        "mode": "lines",
        "name": "valley floor W",
        "x": ss,
        "y": ss,
        "z": saddle.W(ss) + above,
        "line": {"color": midtone("positive"), "width": 9},
        "hoverinfo": "skip",
    }
    spots = [spot("saddle", 1, 1, "negative", "circle"), spot("you", t, s, "accent", "diamond")]
    return space([surface, valley, *spots], ("t (w)", "s (α)", "L"), (0.55, -1.85, 0.7))
