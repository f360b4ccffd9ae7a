"""Points and their numbers as CSV, which `read_points` reads back."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from svmviz.core import Solution
from svmviz.data.points import PLAIN_CLASSES, Points
from svmviz.data.reading.cells import FORMULA_START
from svmviz.views.plane import class_names
from svmviz.views.table import point_table

Columns = list[tuple[str, Sequence[Any]]]


def points_csv(points: Points) -> bytes:
    return _csv(_point_columns(points))


def table_csv(points: Points, solution: Solution) -> bytes:
    results = [(name, np.asarray(one).tolist()) for name, one in point_table(solution).items()]
    return _csv([("point", range(1, len(points) + 1)), *_point_columns(points), *results])


def _point_columns(points: Points) -> Columns:
    """A class's name carries its sign, so that +1 is still +1 when the file is read."""
    labels = (-1, 1) if points.class_names == PLAIN_CLASSES else class_names(points)
    features = list(zip(points.feature_names, points.X.T.tolist(), strict=True))
    classes = ("class", [labels[int(label > 0)] for label in points.y])
    return [*features[: -1 if points.on_a_line else None], classes]


def _csv(columns: Columns) -> bytes:
    text = io.StringIO()
    names, values = zip(*columns, strict=True)
    # Quoting every name keeps a semicolon in one from starting a new cell in Excel.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_cell, row) for row in (names, *zip(*values, strict=True))
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles α


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    return re.sub(f"^(?={FORMULA_START})", "'", " ".join(value.split()))
