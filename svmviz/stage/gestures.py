"""What the stage reports, and the bookkeeping that applies each report exactly once."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from svmviz.core import Floats


@dataclass(frozen=True)
class Gesture:
    """`target` is the id of a mark or a control, or empty for bare ground in `panel`.

    | kind       | what happened                                                            |
    |------------|--------------------------------------------------------------------------|
    | tap        | a click, a touch or Enter; `direct` if right on the mark, not just near  |
    | drag, drop | a mark or slider on its way, and let go; `grab` numbers the whole motion |
    | key        | the key `text` was pressed with the mark selected                        |
    | press      | a button, or the option `text` of a choice                               |
    | seek, want | the player of the film `text` rests at `x`, or needs `positions`         |

    `x` and `y` are in the panel's units. `origin` is where the item was when it was taken.
    """

    kind: str
    target: str = ""
    panel: str = ""
    item: int = -1
    x: float = 0.0
    y: float = 0.0
    origin: tuple[float, float] = (0.0, 0.0)
    grab: int = 0
    direct: bool = False
    alternate: bool = False  # Shift or the right button
    text: str = ""
    positions: tuple[float, ...] = ()

    @property
    def place(self) -> Floats:
        return np.array([self.x, self.y], dtype=float)

    @property
    def moves(self) -> bool:
        return self.kind in ("drag", "drop")

    @property
    def final(self) -> bool:
        return self.kind != "drag"


class Inbox:
    """The stage resends every gesture until it is acknowledged, so none is lost.

    The `token` is the visitor's secret. A restarted server has a new one: it ignores what was sent
    to the old, and the stage sends again only what was never acknowledged.
    """

    def __init__(self) -> None:
        self.token = secrets.token_hex(16)
        self._latest: Sequence[tuple[int, Mapping[str, Any]]] = ()
        self._posted = self._done = 0

    @property
    def receipt(self) -> dict[str, object]:
        return {"token": self.token, "done": self._done}

    @property
    def only_wants_film(self) -> bool:
        return all(fields["kind"] == "want" for _, fields in self._latest)

    def post(self, outbox: Mapping[str, Any] | None) -> None:
        """An outbox holds all that still matters of the earlier ones, which may arrive after it."""
        if outbox and outbox["token"] == self.token and outbox["gestures"][-1][0] > self._posted:
            self._latest, self._posted = outbox["gestures"], outbox["gestures"][-1][0]

    def take(self) -> Iterator[Gesture]:
        for serial, fields in self._latest:
            if serial > self._done:
                self._done = serial
                yield Gesture(**fields)
