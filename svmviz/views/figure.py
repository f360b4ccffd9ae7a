"""A picture as a Plotly figure, for notebooks and slides."""

import html
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np
import plotly.graph_objects as go

from svmviz.views.axes import Axis
from svmviz.views.marks import Bars, Dots, Image, Labels, Lines, Mark
from svmviz.views.picture import Panel, Picture
from svmviz.views.theme import FILL_OPACITY, PALETTES, Color, Style

Spec = dict[str, Any]
Span = tuple[float, float]

COLORS = PALETTES["light"]
SYMBOLS = {"cross": "x-thin", "ring": "circle"}
DASHES = {"solid": "solid", "dashed": "8px,6px", "dotted": "2px,4px"}
SIDES = {"centre": (0, 0), "above": (0, 1), "below": (0, -1), "left": (-1, 0), "right": (1, 0)}


def figure(picture: Picture) -> go.Figure:
    traces = [
        {"x": [None], "y": [None], "mode": "markers", "marker": _marker(style, 6.0)}
        | {"name": _text(name), "showlegend": True}
        for style, name in picture.legend
    ]
    notes: list[Spec] = []
    title = "<br>".join(map(_text, textwrap.wrap(picture.summary, 125)))
    layout: Spec = {
        "template": "none",
        "height": 640,
        "font": {"size": 16, "color": COLORS["ink"], "family": "Arial, sans-serif"},
        "paper_bgcolor": COLORS["paper"],
        "plot_bgcolor": COLORS["paper"],
        "margin": {"l": 70, "r": 25, "t": 80, "b": 100},
        "title": {"text": title, "font": {"size": 17}, "y": 0.955, "yanchor": "top"},
        "legend": {"orientation": "h", "yref": "container", "y": 0.005, "yanchor": "bottom"},
        "barmode": "overlay",
    }
    for count, (panel, (across, up)) in enumerate(
        zip(picture.panels, _places(picture), strict=True), 1
    ):
        x, y = (f"{letter}{count if count > 1 else ''}" for letter in "xy")
        layout[f"xaxis{count}"] = _axis(panel.x, across, y)
        layout[f"yaxis{count}"] = _axis(panel.y, up, x)
        if panel.square:
            ratio = (panel.x.high - panel.x.low) / (panel.y.high - panel.y.low)
            layout[f"yaxis{count}"] |= {"scaleanchor": x, "scaleratio": ratio}
        heading = {"text": _text(panel.title), "xref": f"{x} domain", "yref": f"{y} domain"}
        notes.append(heading | {"x": 0, "y": 1, "xanchor": "left", "yanchor": "bottom"})
        for mark in panel.marks:
            traces += [{"showlegend": False, "xaxis": x, "yaxis": y} | t for t in _traces(mark)]
            notes += [{"xref": x, "yref": y, "axref": x, "ayref": y} | n for n in _notes(mark)]
    layout["annotations"] = [{"showarrow": False} | note for note in notes]
    return go.Figure(traces, layout)


def _places(picture: Picture) -> Iterator[tuple[Span, Span]]:
    """The first panel on the left, and the rest in rows beside it."""
    yield (0, picture.share - 0.04 if len(picture.panels) > 1 else 1), (0, 1)
    rows: list[Sequence[Panel]] = []
    for wide, group in groupby(picture.panels[1:], lambda panel: panel.wide):
        panels, step = list(group), 1 if wide else 2
        rows += [panels[start : start + step] for start in range(0, len(panels), step)]
    for row, up in zip(rows, _cut(0, len(rows), gap=0.15)[::-1], strict=True):
        yield from ((across, up) for across in _cut(picture.share + 0.03, len(row), gap=0.07))


def _cut(start: float, count: int, gap: float) -> list[Span]:
    pitch = (1 - start + gap) / max(count, 1)
    return [(start + k * pitch, min(start + (k + 1) * pitch - gap, 1)) for k in range(count)]


def _axis(axis: Axis, domain: Span, anchor: str) -> Spec:
    return {
        "range": (axis.low, axis.high),
        "domain": domain,
        "anchor": anchor,
        "constrain": "domain",
        "title": {"text": _text(axis.label), "standoff": 4},
        "tickvals": [value for value, _ in axis.ticks],
        "ticktext": [_text(text) for _, text in axis.ticks],
        "tickfont": {"size": 14, "color": COLORS["muted"]},
        "gridcolor": COLORS["grid"],
        "linecolor": COLORS["grid"],
        "showline": True,
        "mirror": True,
        "zeroline": False,
        "automargin": True,
    }


def _traces(mark: Mark) -> Iterator[Spec]:
    x, y = np.asarray(mark.x, float), np.asarray(mark.y, float)
    match mark:
        case Dots() | Bars():
            for index, style in enumerate(mark.styles):
                rows = np.broadcast_to(mark.style, x.shape) == index
                trace = {"x": x[rows], "y": y[rows], "hoverinfo": "x+y"}
                if isinstance(mark, Dots):
                    radii = np.broadcast_to(mark.size, x.shape)[rows]
                    yield trace | {"mode": "markers", "marker": _marker(style, radii)}
                else:
                    outline = 1.5 if len(x) <= 60 or style.fill != "none" else 0
                    marker = _paint(style, outline)
                    yield trace | {"type": "bar", "width": 0.72, "marker": marker}
        case Lines():
            color = _rgba(mark.color, mark.opacity)
            line = {"color": color, "width": mark.width, "dash": DASHES[mark.dash]}
            fill = {"fill": "toself", "fillcolor": _rgba(mark.color, mark.fill)}
            trace = {"x": x, "y": y, "mode": "lines", "line": line, "hoverinfo": "skip"}
            yield trace | fill if mark.fill else trace
        case Image():
            stops = np.linspace(0, 1, len(mark.colors)).tolist()
            height, width = mark.levels.shape
            yield {
                "type": "heatmap",
                "x": np.linspace(*mark.x, width + 1),
                "y": np.linspace(*mark.y, height + 1),
                "z": mark.levels,
                "zmin": 0,
                "zmax": 255,
                "zsmooth": "fast" if mark.smooth else False,
                "colorscale": [(s, _rgba(*c)) for s, c in zip(stops, mark.colors, strict=True)],
                "showscale": False,
                "hoverinfo": "skip",
            }


def _notes(mark: Mark) -> Iterator[Spec]:
    x, y = np.asarray(mark.x, float), np.asarray(mark.y, float)
    if isinstance(mark, Labels):
        across, up = SIDES[mark.side]
        for left, bottom, text in zip(x, y, mark.texts, strict=True):
            yield {
                "x": left,
                "y": bottom,
                "text": _text(text),
                "font": {"color": COLORS[mark.color], "weight": 700 if mark.bold else 400},
                "xanchor": ("center", "left", "right")[across],
                "yanchor": ("middle", "bottom", "top")[up],
                "xshift": across * (mark.gap - 2),
                "yshift": up * (mark.gap - 2),
            }
    elif isinstance(mark, Lines) and mark.arrow != "none":
        drawn = np.flatnonzero(np.isfinite(x + y))
        for stroke in np.split(drawn, np.flatnonzero(np.diff(drawn) > 1) + 1):
            ends = [stroke[-2:], stroke[1::-1]][: 1 + (mark.arrow == "both")]
            for tail, tip in ends if len(stroke) > 1 else ():
                place = {"x": x[tip], "y": y[tip], "ax": x[tail], "ay": y[tail], "text": ""}
                head = {"arrowhead": 2, "arrowwidth": mark.width, "arrowcolor": COLORS[mark.color]}
                yield place | head | {"showarrow": True}


def _marker(style: Style, radius: Any) -> Spec:
    symbol = SYMBOLS.get(style.shape, style.shape + "-dot" * (style.fill == "light"))
    size = radius * (1.76 if style.shape == "square" else 2)
    return _paint(style, 1.5) | {"symbol": symbol, "size": size, "opacity": 1}


def _paint(style: Style, outline: float) -> Spec:
    opacity = 0 if style.shape == "ring" else FILL_OPACITY[style.fill]
    line = {"color": COLORS[style.color], "width": outline}
    return {"color": _rgba(style.color, opacity), "line": line}


def _rgba(color: Color, opacity: float) -> str:
    return f"rgba{(*bytes.fromhex(COLORS[color][1:]), round(float(opacity), 3))}"


def _text(text: str) -> str:
    """Plotly reads tags in any text, LaTeX between dollars, and templates after a per cent sign."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%{", "&#37;{")
