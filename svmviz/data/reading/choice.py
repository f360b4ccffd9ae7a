"""Points from a table, given which columns and classes are wanted."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from numbers import Integral, Real
from typing import Any

import numpy as np

from svmviz.core import Floats, SvmError
from svmviz.core.arrays import Mask
from svmviz.data.link import MAX_COORDINATE
from svmviz.data.points import Points
from svmviz.data.reading.cells import folded
from svmviz.data.reading.column import MOST_CLASSES, Classes, Column
from svmviz.data.reading.guess import guess_classes, guess_features, guess_label
from svmviz.data.reading.table import Table, left_out

Key = str | int  # a column's name, or its position from 0
MOST_LISTED = 8


def choose_points(
    table: Table,
    features: Iterable[Key] | Key | None = None,
    label: Key | None = None,
    classes: object = None,
) -> Points:
    """Whatever is None is guessed. `classes` is (−1's, +1's), or one to set against the rest."""
    chosen = None if features is None else [column_at(table, key) for key in _several(features)]
    labels = guess_label(table, chosen or ()) if label is None else column_at(table, label)
    notes = table.notes
    if chosen is None:
        chosen = guess_features(table, labels)
        used = {labels, *chosen}
        unused = [one.name for one in table.columns if one not in used and one.cells.any()]
        if unused:
            notes += (f"Not used, as they hold text, IDs or too few numbers: {_listed(unused)}.",)
    _check_features(chosen, labels, table)
    found = classes_in(labels)
    y, class_names = _signs(found, guess_classes(found) if classes is None else classes)
    X = np.column_stack([column.numbers for column in chosen])
    others = [found.names[k] for k in np.unique(found.of_row[(y == 0) & (found.of_row >= 0)])]
    notes += left_out(table.lines[found.of_row < 0], f"with no label in “{labels.name}”")
    notes += left_out(table.lines[(y == 0) & (found.of_row >= 0)], f"of class {_listed(others)}")
    unfit = ~(np.abs(X) <= MAX_COORDINATE) & (y != 0)[:, None]
    notes += (*_unfit_note(unfit, chosen, table), *_thousands_notes(chosen))
    kept = (y != 0) & ~unfit.any(axis=1)
    for sign, name in zip((-1, 1), class_names, strict=True):
        if sign not in y[kept]:
            raise SvmError(" ".join([f"No row of class “{name}” is left.", *notes]))
    return Points(X[kept], y[kept], tuple(column.name for column in chosen), class_names, notes)


def sampled(points: Points, size: int) -> Points:
    """At most `size` of the points, the same ones every time, with the classes in proportion."""
    if len(points) <= size:
        return points
    sample = points.rows(points.stratified_rows(size / len(points)))
    note = f"Took a sample of {len(sample):,} of the {len(points):,} rows, classes in proportion."
    return replace(sample, notes=(*points.notes, note))


def column_at(table: Table, key: Key) -> Column:
    names = [column.name for column in table.columns]
    if isinstance(key, Integral) and -len(names) <= int(key) < len(names):
        return table.columns[int(key)]
    return table.columns[_place_of(key, names, "column")]


def classes_in(label: Column) -> Classes:
    classes = label.classes()
    if classes is None:
        raise SvmError(
            f"“{label.name}” has over {MOST_CLASSES} different values, too many for classes. "
            "Choose another label column."
        )
    if len(classes.names) < 2:
        held = f"only one class, {_listed(classes.names)}" if classes.names else "no labels"
        raise SvmError(f"“{label.name}” holds {held}. An SVM needs rows of two classes.")
    return classes


def _check_features(features: list[Column], label: Column, table: Table) -> None:
    if not features:
        raise SvmError(
            f"There is no feature to go with the label “{label.name}”. "
            "Each row needs at least one number, in a column that is not an ID."
        )
    if label in features:
        raise SvmError(f"“{label.name}” cannot be both the label and a feature.")
    for column in features:
        column.check_decimal(table.lines)


def _signs(classes: Classes, wanted: object) -> tuple[Floats, tuple[str, str]]:
    """±1 for each row, or 0 where it is in neither class, and the names of the two."""
    places = [_place_of(name, classes.names, "class") for name in _several(wanted)]
    if len(places) not in (1, 2) or len(set(places)) < len(places):
        raise SvmError("Choose two different classes, or one to set against the rest.")
    positive = places[-1]
    negatives = places[:-1] or [k for k in range(len(classes.names)) if k != positive]
    y = (classes.of_row == positive) - np.isin(classes.of_row, negatives).astype(float)
    name = classes.names[positive]
    return y, (classes.names[negatives[0]] if len(negatives) == 1 else f"not {name}", name)


def _unfit_note(unfit: Mask, features: list[Column], table: Table) -> tuple[str, ...]:
    if not unfit.any():
        return ()
    row, place = np.unravel_index(unfit.argmax(), unfit.shape)
    text = features[place].text(int(row))[:30]
    example = f"{f'“{text}”' if text else 'an empty cell'} in “{features[place].name}”"
    return left_out(table.lines[unfit.any(axis=1)], f"without a usable number, such as {example}")


def _thousands_notes(features: list[Column]) -> list[str]:
    """Taking 1.234 for a whole number is a guess that its owner should see."""
    firsts = ((column, int(column.two_way.argmax())) for column in features if column.two_way.any())
    return [
        f"In “{column.name}”, “{column.text(row)}” was read as {column.numbers[row]:g}."
        for column, row in firsts
        if column.decimal not in column.text(row)
    ][:MOST_LISTED]


def _place_of(wanted: object, names: Sequence[str], kind: str) -> int:
    if wanted in names:
        return names.index(str(wanted))
    is_number = isinstance(wanted, Real) and not isinstance(wanted, bool)
    text = str(wanted).removesuffix(".0") if is_number else str(wanted)
    loose = [folded(name).removeprefix("+") for name in (*names, text)]
    if loose[-1] not in loose[:-1]:
        raise SvmError(f"There is no {kind} “{text}”. The choices are {_listed(names)}.")
    return loose.index(loose[-1])


def _several(wanted: Any) -> list[Any]:
    several = isinstance(wanted, Iterable) and not isinstance(wanted, str)
    return list(wanted) if several else [wanted]


def _listed(names: Sequence[str]) -> str:
    shown = ", ".join(f"“{name}”" for name in names[:MOST_LISTED])
    return shown + (f" and {len(names) - MOST_LISTED:,} more" if len(names) > MOST_LISTED else "")
