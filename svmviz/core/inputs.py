"""Turn what a caller passed into clean arrays, or say what is wrong with it."""

import math
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svmviz.core.arrays import MAX_ENTRIES, MAX_FEATURES, MAX_POINTS, Floats, read_only
from svmviz.core.errors import SvmError


def numbers(values: ArrayLike, name: str, dimensions: int) -> Floats:
    """A private, finite, read-only copy with the given number of axes."""
    try:
        if np.iscomplexobj(values):
            raise TypeError("complex numbers")
        array = np.array(values, dtype=np.float64, order="C")
    except (TypeError, ValueError, OverflowError) as error:
        raise SvmError(f"{name} must hold only real numbers, in rows of equal length.") from error
    if array.ndim != dimensions:
        shape = "a table with one row per point" if dimensions == 2 else "a flat list of numbers"
        raise SvmError(f"{name} must be {shape}, but its shape is {array.shape}.")
    if np.count_nonzero(np.isfinite(array)) < array.size:
        row = np.argwhere(~np.isfinite(array))[0, 0]
        raise SvmError(f"{name} has NaN or infinity in row {row}. Remove or fill that row.")
    return read_only(array)


def training_points(X: ArrayLike) -> Floats:
    points = numbers(X, "X", 2)
    count, width = points.shape
    if points.size == 0:
        raise SvmError("X is empty. Add at least one point of each class.")
    if count > MAX_POINTS or width > MAX_FEATURES or points.size > MAX_ENTRIES:
        raise SvmError(
            f"X has {count:,} points and {width:,} features. The limits are {MAX_POINTS:,} points, "
            f"{MAX_FEATURES:,} features and {MAX_ENTRIES:,} numbers in all. Use a sample."
        )
    return points


def signs_and_classes(y: ArrayLike, count: int) -> tuple[Floats, tuple[Any, Any]]:
    """The labels as ±1, and the two classes. The later in sort order is +1."""
    try:
        labels = np.asarray(y)
        values = _distinct(labels.ravel())
        classes = sorted(set(values.tolist()))
    except (TypeError, ValueError) as error:
        raise SvmError("y has missing labels, or labels of mixed kinds. Use two labels.") from error
    if labels.shape != (count,):
        raise SvmError(f"y needs one label for each of {count} points, not shape {labels.shape}.")
    if any(isinstance(label, float) and not math.isfinite(label) for label in classes):
        raise SvmError("y has NaN or infinity among its labels. Remove those rows.")
    if len(classes) == 1:
        raise SvmError(f"y has only one class, {classes[0]!r}. Add a point of a second class.")
    if len(classes) > 2:
        shown = ", ".join(map(repr, classes[:5])) + (", …" if len(classes) > 5 else "")
        raise SvmError(f"y has {len(classes)} classes ({shown}). Keep exactly two classes.")
    positive = labels == values[values.tolist().index(classes[1])]
    return read_only(2.0 * positive - 1.0), (classes[0], classes[1])


def _distinct(labels: NDArray[Any]) -> NDArray[Any]:
    """Every kind of label, without looking at each in Python where there are only two."""
    if len(labels) == 0:
        return labels
    other = labels != labels[:1]
    two = labels[[0, other.argmax()]]
    return np.concatenate((two, labels[other & (labels != two[1:])]))


def penalty(C: object, name: str = "C") -> float:
    if not (isinstance(C, Real) and float(C) > 0):
        raise SvmError(f"{name} must be a number above 0 (math.inf: hard margin), not {C!r}.")
    return float(C)
