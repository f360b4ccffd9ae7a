"""A scene's points as rows of text to edit, and back."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from svmviz.core import MAX_POINTS, SvmError
from svmviz.data.dials import exactly
from svmviz.data.link import MAX_COORDINATE
from svmviz.data.points import PLAIN_CLASSES, Points
from svmviz.data.reading.cells import Readings, folded, name_in
from svmviz.data.reading.column import Column
from svmviz.data.reading.grid import grid_of


def rows_of(points: Points) -> list[list[str]]:
    places = points.X[:, : 1 if points.on_a_line else 2].tolist()
    return [
        [*map(exactly, place), points.class_names[int(label > 0)]]
        for place, label in zip(places, points.y, strict=True)
    ]


def typed_points(rows: Sequence[Sequence[str]], old: Points) -> Points:
    """A row that cannot be used is an error here, since its owner is at hand to mend it."""
    grid = grid_of(enumerate(rows, 1))
    if len(grid.lines) > MAX_POINTS:
        raise SvmError(f"A scene holds at most {MAX_POINTS:,} points. Delete some rows.")
    X = np.zeros((len(grid.lines), 2))
    if len(X) == 0:
        return replace(old, X=X, y=np.zeros(0))
    readings = Readings.of(grid.texts)
    for place, cells in enumerate(grid.cells.T[:-1]):
        column = Column(old.feature_names[place], cells, readings, ".")
        X[:, place] = column.numbers
        for row in np.flatnonzero(column.two_way | ~(np.abs(X[:, place]) <= MAX_COORDINATE)):
            text, line = column.text(int(row)), grid.lines[row]
            if not column.two_way[row]:
                raise SvmError(f"Row {line} needs a number for “{column.name}”, not “{text}”.")
            if "," in text:
                raise SvmError(f"“{text}” in row {line} has two readings. Write it with no comma.")
    labels = {int(line): name_in(rows[line - 1][-1]) for line in grid.lines}
    return _labelled(replace(old, X=X), labels)


def _labelled(points: Points, labels: dict[int, str]) -> Points:
    """Labels are the scene's class names or ±1. Any other two become its new names."""
    if blank := [line for line, label in labels.items() if not label]:
        raise SvmError(f"Row {blank[0]} needs a class.")
    negative, positive = map(name_in, points.class_names)
    signs = {"-1": -1, "1": 1, "+1": 1, folded(negative): -1, folded(positive): 1}
    signs |= {negative: -1, positive: 1}
    y = [signs.get(label, signs.get(folded(label), 0)) for label in labels.values()]
    if all(y):
        return replace(points, y=np.array(y, float))
    spelling = {folded(label): label for label in labels.values()}
    if len(spelling) != 2:
        line, label = list(labels.items())[y.index(0)]
        signed = "" if points.class_names == PLAIN_CLASSES else ", or −1 and +1"
        raise SvmError(
            f"Row {line} has the class “{label}”. Use “{negative}” and “{positive}”{signed}, "
            "or two new names throughout."
        )
    low, high = sorted(spelling, key=lambda name: (signs.get(name, 0), name))
    y = [1 if folded(label) == high else -1 for label in labels.values()]
    return replace(points, y=np.array(y, float), class_names=(spelling[low], spelling[high]))
