"""Pictures as bytes. `web/payload.js` reads what this writes.

A packet is a 4-byte length, that much JSON, and then blobs whose sizes the JSON lists. Places are
sent as shares of their panel, so that float32 is enough however large or small the data are.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import orjson
from numpy.typing import ArrayLike, DTypeLike

from svmviz.core import Floats
from svmviz.views.axes import Axis
from svmviz.views.controls import Control
from svmviz.views.marks import Mark
from svmviz.views.picture import Film, Panel, Picture

Json = dict[str, Any]


def pack(head: Json, blobs: Sequence[bytes]) -> bytes:
    sized = {**head, "sizes": [len(blob) for blob in blobs]}
    text = orjson.dumps(sized, option=orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_NON_STR_KEYS)
    return b"".join([len(text).to_bytes(4, "little"), text, *blobs])


def encode(picture: Picture) -> bytes:
    arrays = _Arrays()
    head = {**vars(picture), "panels": [arrays.panel(panel) for panel in picture.panels]}
    if tips := picture.tips:
        columns = [
            arrays.add(column, np.uint8 if place in tips.words else np.float64)
            for place, column in enumerate(tips.columns)
        ]
        head["tips"] = {**vars(tips), "columns": columns}
    return pack(head, arrays.blobs)


def encode_backdrop(film: Film) -> bytes:
    """What the player needs once: the marks under every frame, and the film's measures."""
    arrays = _Arrays()
    panels = [arrays.panel(panel) for panel in film.backdrop]
    head = {"panels": panels, "length": film.length, "fps": film.fps, "stops": list(film.stops)}
    return pack(head, arrays.blobs)


def reply(
    head: Json,
    controls: Sequence[Control] = (),
    picture: bytes = b"",
    backdrop: bytes = b"",
    frames: Sequence[tuple[float, bytes]] = (),
) -> bytes:
    """One message to the stage. Any part of it may be empty."""
    described = [{"kind": type(control).__name__, **vars(control)} for control in controls]
    positions = [position for position, _ in frames]
    blobs = [picture, backdrop, *(frame for _, frame in frames)]
    return pack({**head, "controls": described, "positions": positions}, blobs)


class _Arrays:
    """Collects a picture's arrays, leaving references to them in its JSON."""

    def __init__(self) -> None:
        self.blobs: list[bytes] = []

    def add(self, values: ArrayLike, dtype: DTypeLike) -> Json:
        array = np.asarray(values, dtype=dtype)
        self.blobs.append(array.tobytes())
        return {"blob": len(self.blobs) - 1, "type": array.dtype.char}

    def panel(self, panel: Panel) -> Json:
        return {**vars(panel), "marks": [self.mark(mark, panel) for mark in panel.marks]}

    def mark(self, mark: Mark, panel: Panel) -> Json:
        fields: Json = {"kind": type(mark).__name__}
        for name, value in vars(mark).items():
            if name in ("x", "y"):
                value = self.add(_shares(value, getattr(panel, name)), np.float32)
            elif isinstance(value, np.ndarray):
                if value.ndim == 2:
                    fields["columns"] = value.shape[1]
                value = self.add(value, np.uint8 if value.dtype == np.uint8 else np.float32)
            fields[name] = value
        return fields


def _shares(values: ArrayLike, axis: Axis) -> ArrayLike:
    places: Floats = np.asarray(values, dtype=float)
    return (places - axis.low) / (axis.high - axis.low)
