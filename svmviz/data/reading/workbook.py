"""Excel workbooks."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

import numpy as np
from openpyxl import load_workbook

from svmviz.core import SvmError
from svmviz.data.dials import exactly
from svmviz.data.reading.grid import Grid, Row, grid_of

MOST_UNPACKED_BYTES = 40_000_000
# Real sheets shrink about tenfold in the archive. Far more than that is one thing repeated.
MOST_SHRINKAGE = 100
EXCEL_ROWS = 1_048_576
SAMPLE_ROWS = 20


def workbook_grid(data: bytes, sheet: str | None) -> tuple[Grid, tuple[str, ...]]:
    """One sheet's cells, and the names of all the sheets with that one first."""
    try:
        _check_unpacked_size(data)
        with (
            warnings.catch_warnings(action="ignore", category=UserWarning),  # about styling
            closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as book,
        ):
            sheets = {one.title: one for one in book.worksheets if one.sheet_state == "visible"}
            if sheet is None:
                sheet = max(sheets, key=lambda name: _rows_with_numbers(sheets[name]))
            if sheet not in sheets:
                raise SvmError(f"There is no sheet “{sheet}”. The sheets are {', '.join(sheets)}.")
            grid = grid_of(_rows(sheets[sheet]))
    except SvmError:
        raise
    except Exception as error:  # a damaged archive can fail in almost any way
        raise SvmError(
            "This is not an Excel workbook, or it is damaged. Save it again as .xlsx or CSV."
        ) from error
    notes = (f"Read the sheet “{sheet}”, one of {len(sheets)}.",) if len(sheets) > 1 else ()
    # A sheet stores no empty cells, so a short row has not slipped out of its columns.
    grid = replace(grid, widths=np.full_like(grid.widths, grid.cells.shape[1]), notes=notes)
    return grid, (sheet, *(name for name in sheets if name != sheet))


def _check_unpacked_size(data: bytes) -> None:
    """The sizes an archive declares can be trusted, as `zipfile` reads no further than them."""
    with ZipFile(BytesIO(data)) as archive:
        size = sum(part.file_size for part in archive.infolist())
    if size > min(MOST_UNPACKED_BYTES, MOST_SHRINKAGE * len(data)):
        raise SvmError(
            f"This workbook unpacks to {size / 1e6:,.1f} MB. The limit is "
            f"{MOST_UNPACKED_BYTES // 10**6} MB, and {MOST_SHRINKAGE} times its own size. "
            "Save the sheet you need as CSV."
        )


def _rows_with_numbers(sheet: Any) -> int:
    rows = (cells for _, cells in islice(_rows(sheet), 2 * SAMPLE_ROWS) if len(cells) > 1)
    return min(sum(any(cell[-1:].isdigit() for cell in cells) for cells in rows), SAMPLE_ROWS)


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # many programs record a wrong size
    size = 0
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = [_text(value) for value in values]
        size += len(cells) + sum(map(len, cells))
        if size > MOST_UNPACKED_BYTES or line > EXCEL_ROWS:
            raise SvmError(f"The sheet “{sheet.title}” is too large. Save what you need as CSV.")
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield line, cells


def _text(value: object) -> str:
    if not isinstance(value, float):
        return "" if value is None else str(value)
    text = exactly(value)
    # A fourth decimal keeps 1.234 from ever being taken for a thousand and more.
    return f"{text}0" if text[-4:-3] == "." and "e" not in text else text
