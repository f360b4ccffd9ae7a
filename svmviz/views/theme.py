"""One meaning per channel: hue and shape are class, size is α, and fill is category."""

from dataclasses import dataclass
from typing import Literal

Color = Literal["positive", "negative", "accent", "ink", "muted", "grid", "paper"]

# Every colour but the grid has WCAG AA contrast as text on its paper.
PALETTES: dict[str, dict[Color, str]] = {
    "light": {
        "positive": "#1560bd",
        "negative": "#bf4700",
        "accent": "#08754d",
        "ink": "#1b1f27",
        "muted": "#596070",
        "grid": "#e3e6ec",
        "paper": "#ffffff",
    },
    "dark": {
        "positive": "#6db1ff",
        "negative": "#ff9a57",
        "accent": "#4fd6a0",
        "ink": "#f1f3f7",
        "muted": "#a6aebd",
        "grid": "#2a303b",
        "paper": "#10141b",
    },
}

# How much of its colour fills a dot, a bar or a strip.
Fill = Literal["none", "light", "solid"]
FILL_OPACITY: dict[Fill, float] = {"none": 0.0, "light": 0.36, "solid": 1.0}


@dataclass(frozen=True)
class Style:
    """The look of a dot or a bar. A lightly filled dot also has a pip; a ring is see-through."""

    color: Color = "ink"
    shape: Literal["circle", "square", "diamond", "cross", "ring"] = "circle"
    fill: Fill = "solid"


# Indexed by `point_styles`: the three categories of class −1, then those of class +1.
POINT_STYLES = (
    *(Style("negative", "square", fill) for fill in FILL_OPACITY),
    *(Style("positive", "circle", fill) for fill in FILL_OPACITY),
)
RING = Style("accent", "ring")


def class_color(label: float) -> Color:
    return "positive" if label > 0 else "negative"
