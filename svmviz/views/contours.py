"""Level lines and bands of a function given on a grid."""

import numpy as np
from contourpy import FillType, LineType, SerialContourGenerator, ZInterp

from svmviz.core import Floats


class Contours:
    def __init__(self, xs: Floats, ys: Floats, f: Floats) -> None:
        x, y = np.empty_like(f), np.empty_like(f)
        x[:], y[:] = xs, ys[:, None]
        # Not `contour_generator`, whose search for masked values takes longer than the tracing.
        self._tracer = SerialContourGenerator(
            x,
            y,
            f,
            None,  # type: ignore[arg-type]
            corner_mask=False,
            line_type=LineType.ChunkCombinedNan,
            fill_type=FillType.OuterOffset,
            quad_as_tri=False,
            z_interp=ZInterp.Linear,
        )

    def line(self, level: float) -> Floats:
        """Rows of (x, y), with NaN between strokes."""
        line = self._tracer.lines(level)[0][0]
        return np.empty((0, 2)) if line is None else np.asarray(line)

    def rings(self, low: float, high: float) -> list[Floats]:
        """The outlines and holes of the region between two levels."""
        shapes, offsets = self._tracer.filled(low, high)[:2]
        return [
            ring
            for shape, starts in zip(shapes, offsets, strict=True)
            for ring in np.split(np.asarray(shape), np.asarray(starts)[1:-1])
        ]
