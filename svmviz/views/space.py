"""Plotly scenes in three dimensions, in colours that suit both themes."""

from collections.abc import Sequence
from typing import Any

from svmviz.views.theme import PALETTES, Color

Trace = dict[str, Any]
Chart = dict[str, Any]  # a Plotly figure's "data" and "layout"


def midtone(color: Color) -> str:
    """Halfway between the palettes, since the theme can change without a rerun."""
    light, dark = (bytes.fromhex(PALETTES[theme][color][1:]) for theme in ("light", "dark"))
    return "#" + bytes((a + b) // 2 for a, b in zip(light, dark, strict=True)).hex()


def space(traces: Sequence[Trace], titles: tuple[str, str, str], eye: Sequence[float]) -> Chart:
    grid = midtone("grid")
    axes = {
        f"{name}axis": {
            "title": {"text": title, "font": {"size": 17}},
            "tickfont": {"size": 12},
            "nticks": 5,
            "gridcolor": grid,
            "zerolinecolor": grid,
            "showbackground": False,
            "showspikes": False,
        }
        for name, title in zip("xyz", titles, strict=True)
    }
    camera = {"eye": dict(zip("xyz", eye, strict=True)), "center": {"x": 0, "y": 0, "z": -0.18}}
    layout = {
        "scene": {**axes, "aspectmode": "cube", "camera": camera},
        "paper_bgcolor": "rgba(0, 0, 0, 0)",
        "margin": dict.fromkeys("lrtb", 0),
        "legend": {
            "orientation": "h",
            "x": 0,
            "y": 1,
            "yanchor": "bottom",
            "font": {"size": 15},
            "itemsizing": "constant",
        },
        "uirevision": "kept",  # the viewer's camera outlasts a redraw
    }
    return {"data": list(traces), "layout": layout}
