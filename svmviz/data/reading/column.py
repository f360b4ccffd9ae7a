"""One column of a table, as numbers or as classes."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from svmviz.core import Floats, Ints, SvmError
from svmviz.core.arrays import Mask
from svmviz.data.dials import exactly
from svmviz.data.reading.cells import Readings, folded
from svmviz.data.reading.grid import Indices

MOST_CLASSES = 200
# How svmviz itself writes which class is which.
SIGNED_NAME = re.compile(r"(.*) \(([-−+])1\)")


class DecimalMarkError(SvmError):
    """A number such as 1,234 has two readings, and nothing in the file decides between them."""


@dataclass(frozen=True, eq=False)
class Classes:
    """`names` in sort order, and each row's index into them, or −1 where it has no label."""

    names: list[str]
    of_row: Ints

    @property
    def sizes(self) -> Ints:
        return np.bincount(self.of_row[self.of_row >= 0], minlength=len(self.names))


@dataclass(frozen=True, eq=False)
class Column:
    """`decimal` is the mark by which to read 1,234 and 1.234, or "" where that is unknown."""

    name: str
    cells: Indices
    readings: Readings
    decimal: str = ""
    named: bool = True  # by the file, and not only by its position

    @property
    def numbers(self) -> Floats:
        """NaN where a cell holds none."""
        first, second = self._both_ways()
        if self.decimal == ",":
            first, second = second, first
        return np.where(np.isnan(first), second, first)

    @property
    def is_numeric(self) -> bool:
        return bool(2 * np.isnan(self.numbers).sum() <= len(self.cells))

    @property
    def two_way(self) -> Mask:
        first, second = self._both_ways()
        return (first < second) | (first > second)

    @property
    def lean(self) -> int:
        """How many more cells can only have a decimal point than can only have a decimal comma."""
        with_point, with_comma = self._both_ways()
        return int(np.isnan(with_comma).sum() - np.isnan(with_point).sum())

    def text(self, row: int) -> str:
        return self.readings.name(self.cells[row])

    def check_decimal(self, lines: Indices) -> None:
        if not self.decimal and self.two_way.any():
            row = int(self.two_way.argmax())
            low, high = sorted((values[row] for values in self._both_ways()), key=abs)
            raise DecimalMarkError(
                f"“{self.text(row)}” in “{self.name}” on line {lines[row]:,} could mean "
                f"{exactly(low)} or {exactly(high)}. Say whether the decimal mark is a point or a "
                "comma, or save the numbers without thousands separators."
            )

    def classes(self, most: int = MOST_CLASSES) -> Classes | None:
        """None where there are too many different values for them to be classes."""
        cells, first_rows, of_row, counts = np.unique(
            self.cells, return_index=True, return_inverse=True, return_counts=True
        )
        if len(cells) > 3 * most:  # allowing each a few spellings
            return None
        values = self.numbers[first_rows]
        spellings = {
            int(k): self.readings.name(cells[k]) if np.isnan(values[k]) else float(values[k])
            for k in np.argsort(-counts, kind="stable")
            if not self.readings.missing[cells[k]]
        }
        groups = _grouped(spellings, folded)
        if len(groups) == 1:  # where case is all that tells two classes apart, it is meant to
            groups = _grouped(spellings, str)
        if len(groups) > most:
            return None
        class_of = np.full(len(cells), -1)
        for place, members in enumerate(groups):
            class_of[members] = place
        return Classes(_names([spellings[members[0]] for members in groups]), class_of[of_row])

    def _both_ways(self) -> tuple[Floats, Floats]:
        return self.readings.with_point[self.cells], self.readings.with_comma[self.cells]


def _grouped(spellings: dict[int, str | float], fold: Callable[[str], str]) -> list[list[int]]:
    """The spellings of each class, with numbers in order before words, and + after −."""
    groups = defaultdict(list)
    for index, spelling in spellings.items():
        if isinstance(spelling, float):
            groups[0, spelling, ""].append(index)
        else:
            signed = SIGNED_NAME.fullmatch(spelling)
            positive = (signed[2] if signed else spelling) == "+"
            groups[1 + positive, 0.0, fold(spelling)].append(index)
    return [groups[key] for key in sorted(groups)]


def _names(spellings: list[str | float]) -> list[str]:
    names = [
        spelling if isinstance(spelling, str) else exactly(spelling + 0.0).replace("-", "−")
        for spelling in spellings
    ]
    if "−1" in names:
        names = ["+1" if name == "1" else name for name in names]
    bare = [signed[1] if (signed := SIGNED_NAME.fullmatch(name)) else name for name in names]
    return bare if len(set(bare)) == len(bare) else names
