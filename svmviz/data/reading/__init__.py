"""Reads users' files: bytes → a grid of cells → a table of columns → points.

The libraries behind it load with the first file, not with this module.
"""

from __future__ import annotations

from collections.abc import Iterable
from numbers import Integral
from typing import TYPE_CHECKING

from svmviz.core import MAX_POINTS, SvmError
from svmviz.data.points import Points

if TYPE_CHECKING:
    from svmviz.data.reading.files import File


def read_points(
    file: File,
    features: Iterable[str | int] | str | int | None = None,
    label: str | int | None = None,
    classes: object = None,
    *,
    sample: int | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> Points:
    """Read labelled points from CSV, TSV, space-aligned text, .xlsx or LIBSVM format.

    `file` is a path, an open file or bytes. Columns go by name or by position from 0. `classes` is
    a pair (−1's, +1's), or one class to set against the rest. Whatever is None is guessed, and the
    result's `notes` account for every row left out. `sample` keeps at most that many rows, and
    `decimal` ("." or ",") settles numbers such as 1,234.
    """
    from svmviz.data.reading.choice import choose_points, sampled
    from svmviz.data.reading.files import read_table

    if not (sample is None or (isinstance(sample, Integral) and 2 <= sample <= MAX_POINTS)):
        raise SvmError(f"sample must be a whole number from 2 to {MAX_POINTS:,}, not {sample!r}.")
    points = choose_points(read_table(file, decimal, sheet), features, label, classes)
    if sample is None and len(points) > MAX_POINTS:
        raise SvmError(
            f"The file has {len(points):,} points, and the solver takes {MAX_POINTS:,}. "
            "Pass sample=2000, say, for a seeded sample with the classes in proportion."
        )
    return sampled(points, sample or MAX_POINTS)
