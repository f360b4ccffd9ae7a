"""Text whose cells are parted by commas, semicolons, tabs, bars or spaces."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from clevercsv import Detector

from svmviz.core import SvmError
from svmviz.data.reading.grid import Grid, Row, grid_of

SEPARATORS = [",", ";", "\t", "|", " "]
SAMPLE_LINES = 60
SAMPLE_WIDTH = 400
LINE = re.compile(r"[^\n]*\n|[^\n]+")
# A spreadsheet's error values, such as #N/A and #REF!, are cells.
COMMENT = re.compile(r"^ *(?:#(?!N/A|[A-Z/0]+[!?])|%)+(.*)", re.MULTILINE)
# A comma in a number that stands alone between spaces parts no cells.
DECIMAL_COMMA = re.compile(r"(?<![^ \n])([-−]?\d+),(\d+(?:[eE][-+]?\d+)?)(?![^ \n]| \d{3},)")
EXCEL_HINT = re.compile(r'\A"?sep=.*', re.IGNORECASE)


def delimited_grid(text: str) -> Grid:
    text = EXCEL_HINT.sub("", text)
    body, comments = COMMENT.subn("", text)
    separator = _separator(body)
    grid = grid_of(_rows(body, separator))
    above = islice(lines_of(text), grid.lines[0] - 1 if len(grid.lines) else 0)
    remarks = [found[1] for line in above if (found := COMMENT.match(line))]
    names = [name for _, cells in _rows("".join(remarks[-1:]), separator) for name in cells]
    notes = (f"Comment lines skipped: {comments:,}.",) if comments else ()
    return replace(grid, separator=separator, commented_names=names, notes=notes)


def lines_of(text: str) -> Iterator[str]:
    """One at a time, since a list of them takes several times the memory of the text."""
    return (found[0] for found in LINE.finditer(text))


def _separator(text: str) -> str:
    lines = islice(filter(str.strip, lines_of(text)), SAMPLE_LINES)
    # Padding would make aligned columns look as if each row had its own number of cells.
    sample = "\n".join(re.sub(" +", " ", line[:SAMPLE_WIDTH].strip(" \n")) for line in lines)
    sample = DECIMAL_COMMA.sub(r"\1.\2", sample)
    dialect = Detector().detect(sample, SEPARATORS, method="consistency") if sample else None
    return dialect.delimiter if dialect and dialect.delimiter else ","


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = lines_of(text)
    if separator == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if reader.line_num > line and _swallows_rows(cells, separator):
                raise csv.Error
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise SvmError(
            f"A cell on line {line:,} does not end. Look for an unpaired quotation mark there."
        ) from None


def _swallows_rows(cells: list[str], separator: str) -> bool:
    """A quoted cell may hold a line break, but not what looks like the next row."""
    inner_lines = (line for cell in cells for line in cell.split("\n")[1:])
    return any(line.count(separator) >= max(len(cells) - 1, 1) for line in inner_lines)
