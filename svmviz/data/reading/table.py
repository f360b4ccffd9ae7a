"""Finds the table in a grid of cells: its header, its rows, and what is neither."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from svmviz.core import SvmError
from svmviz.core.arrays import Mask
from svmviz.data.reading.cells import Readings, folded, name_in
from svmviz.data.reading.column import Column
from svmviz.data.reading.grid import BLANK, Grid, Indices

MOST_ROWS_ABOVE = 100
MOST_LINES_NAMED = 5
SUMMARY_ROWS = 3
SUMMARIES = {"total", "totals", "grand total", "sum", "mean", "average", "summe", "gesamt", "合计"}


@dataclass(frozen=True, eq=False)
class Table:
    """`lines` says where each row is in the file. `sheets` starts with the one that was read."""

    columns: Sequence[Column]
    lines: Indices
    notes: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()

    @property
    def nbytes(self) -> int:
        texts, cells = self.columns[0].readings.texts, len(self.lines) * (len(self.columns) + 1)
        return int(texts.nbytes + 17 * len(texts) + 4 * cells)


def left_out(lines: Indices, reason: str) -> tuple[str, ...]:
    """A note that says how many rows are not used, why, and where they are."""
    if len(lines) == 0:
        return ()
    places = ", ".join(map(str, lines[:MOST_LINES_NAMED])) + ", …" * (len(lines) > MOST_LINES_NAMED)
    s = "s" * (len(lines) > 1)
    return (f"Left out {len(lines):,} row{s} {reason} (line{s} {places}).",)


def table_in(grid: Grid, decimal: str | None = None) -> Table:
    if len(grid.lines) == 0:
        raise SvmError(" ".join(["The file has no rows.", *grid.notes]))
    readings = Readings.of(grid.texts)
    numeric = readings.numeric[grid.cells]
    if not numeric.any():
        raise SvmError(
            f"No cell holds a number; line {grid.lines[-1]:,} starts "
            f"“{readings.name(grid.cells[-1, 0])[:40]}”. Each point needs a row of numbers and a "
            "label, parted by commas, semicolons, tabs or spaces."
        )
    header = _header_row(grid, readings, numeric)
    below = np.arange(len(grid.lines)) > header
    extents = grid.cells.shape[1] - (grid.cells[:, ::-1] != BLANK).argmax(axis=1)
    rows = below & numeric.any(axis=1)
    usual = int(np.median(extents[rows]))
    names, naming = _names(grid, readings, header, rows, usual)
    reasons = {
        "above the header": np.arange(len(grid.lines)) < header,
        "with no numbers": below & ~rows,
        "of totals or averages": _summaries(grid, readings),
        "with more or fewer cells than the rest": (grid.widths < usual)
        | (extents > max(usual, len(names))),
    }
    kept, notes = np.arange(len(grid.lines)) != header, (*grid.notes, *naming)
    for reason, unfit in reasons.items():
        notes += left_out(grid.lines[kept & unfit], reason)
        kept &= ~unfit
    if not kept.any():
        raise SvmError(" ".join(["No row of points is left.", *notes]))
    names += [""] * (extents[kept].max() - len(names))
    cells = np.ascontiguousarray(grid.cells[kept].T)
    columns = [
        Column(name, cells[place], readings, named=bool(names[place]))
        for place, name in enumerate(_distinct(names))
    ]
    return Table(_with_decimals(columns, decimal, grid.separator), grid.lines[kept], notes)


def _header_row(grid: Grid, readings: Readings, numeric: Mask) -> int:
    """The row above the data that best names its columns of numbers, or −1."""
    counts = numeric.sum(axis=1)
    full = counts >= np.median(counts[counts > 0])
    first, of_numbers = int(full.argmax()), 2 * numeric[full].sum(axis=0) >= full.sum()
    worded = ~numeric[: first + 1] & ~readings.missing[grid.cells[: first + 1]]
    naming = [
        row
        for row in range(max(first - MOST_ROWS_ABOVE, 0), first)
        if worded[row, of_numbers].sum() > numeric[row].sum()
        and 2 * worded[row].sum() > of_numbers.sum()
        and worded[row].sum() > 1
    ]

    def merit(row: int) -> tuple[int, bool]:
        touches_data = grid.lines[first] - grid.lines[row] == first - row
        return min(len(set(grid.cells[row]) - {BLANK}), grid.widths[first]), touches_data

    if naming:
        return max(naming, key=merit)
    top = int((counts > 1).argmax())
    return top if _numbers_its_columns(grid.cells[top:], readings) else -1


def _numbers_its_columns(cells: Indices, readings: Readings) -> bool:
    """Whether the first row is a header such as 0,1,2: it counts up, and has no known label."""
    values = readings.with_point[cells[0]]
    steps = np.diff(values[np.isfinite(values)])
    if len(steps) == 0 or (steps != 1).any():
        return False
    for column in (cells[:, 0], cells[:, np.flatnonzero(cells[0])[-1]]):
        labels, sizes = np.unique(column[1:], return_counts=True)
        if column[0] not in labels and len(labels) > 1 and sizes.min() > 2:
            return True
    return False


def _names(
    grid: Grid, readings: Readings, header: int, rows: Mask, usual: int
) -> tuple[list[str], tuple[str, ...]]:
    """What the file calls its columns, and a note where that could not be used."""
    width = int(np.median(grid.widths[rows]))
    if header < 0:
        fits = usual <= len(grid.commented_names) <= width
        return [name_in(name) for name in grid.commented_names] if fits else [], ()
    cells, line = grid.cells[header], grid.lines[header]
    names = [readings.name(cell) for cell in cells[: np.flatnonzero(cells)[-1] + 1]]
    given = grid.widths[header]
    if grid.separator == " " and given > width:
        return [], (f"Line {line} has more words than there are columns, so they go by number.",)
    if given >= usual:
        return names, ()
    # R and pandas leave the column of row names out of the header.
    first = grid.cells[rows, 0]
    if given == usual - 1 and len(set(first)) == len(first):
        values = readings.with_point[first]
        if np.isnan(values).all() or (values == values.round()).all():
            return ["", *names], ()
    if not grid.separator or (2 * given <= usual and grid.separator != ","):
        return [], left_out(grid.lines[[header]], "above the table")
    raise SvmError(
        f"Line {line} names {given} columns, but the rows have {usual} cells. Name every column, "
        "and put quotation marks around any cell that holds the separator, as 1,5 may."
    )


def _summaries(grid: Grid, readings: Readings) -> Mask:
    """Closing rows that start with a word such as Total, which no other row does."""
    found = np.zeros(len(grid.lines), bool)
    for row in range(len(found))[-SUMMARY_ROWS:]:
        column = int((grid.cells[row] != BLANK).argmax())
        cell = grid.cells[row, column]
        if folded(readings.name(cell)).removesuffix(":") in SUMMARIES:
            found[row] = (grid.cells[:, column] == cell).sum() == 1
    return found


def _distinct(names: list[str]) -> list[str]:
    seen, distinct = Counter[str](), []
    for place, name in enumerate(names, 1):
        name = name or f"column {place}"
        while seen[name]:
            name = f"{name} (column {place})"
        seen[name] += 1
        distinct.append(name)
    return distinct


def _with_decimals(columns: list[Column], decimal: str | None, separator: str) -> list[Column]:
    """A column's own numbers decide its mark; failing that the file's, then its separator."""
    leans = [column.lean for column in columns]
    customary = "," if separator == ";" else "."

    def mark(column: Column, lean: int) -> str:
        if lean := lean or overall:
            return "." if lean > 0 else ","
        two_way = np.flatnonzero(column.two_way)
        return customary if len(two_way) and customary in column.text(two_way[0]) else ""

    overall = sum(leans)
    return [
        replace(column, decimal=decimal or mark(column, lean))
        for column, lean in zip(columns, leans, strict=True)
    ]
