"""What the stage shows: panels of marks, with words around them, still or as a film."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from numpy.typing import ArrayLike

from svmviz.views.axes import Axis
from svmviz.views.marks import Mark
from svmviz.views.theme import Style


@dataclass(frozen=True)
class Panel:
    """`open` panels report taps on empty space. A `wide` side panel takes a whole row."""

    name: str
    title: str
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    square: bool = False
    wide: bool = True
    open: bool = False

    def plus(self, *marks: Mark) -> Panel:
        return replace(self, marks=(*self.marks, *marks))


@dataclass(frozen=True)
class Tips:
    """What pointing at an item of `id` says: `{0}` is its entry in column 0, and so on.

    A column listed in `words` holds indices into those words.
    """

    id: str
    text: str
    columns: Sequence[ArrayLike]
    words: Mapping[int, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Picture:
    """The first panel leads, `share` of the width wide, over `legend`; the rest, over `lines`."""

    panels: Sequence[Panel]
    summary: str
    caption: str = ""
    legend: Sequence[tuple[Style, str]] = ()
    lines: Sequence[str] = ()
    tips: Tips | None = None
    share: float = 0.54


@dataclass(frozen=True)
class Film:
    """Frames at positions 0 to `length` − 1, over `backdrop` marks that never change.

    Next and previous go to the `stops`, which may lie between frames, or without any by one frame.
    """

    length: int
    frame: Callable[[float], Picture]
    fps: float
    backdrop: Sequence[Panel] = ()
    stops: Sequence[float] = ()
    nbytes: int = 0  # what it keeps in memory, for the cache
    # A link holds the step or the swept value, which outlasts any numbering of the frames.
    position_of: Callable[[float], float] = round
    value_at: Callable[[float], float] = round
