"""A file's cells as a rectangle of text, whatever format they came from."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from svmviz.core import MAX_FEATURES, SvmError
from svmviz.core.arrays import MAX_ENTRIES

Row = tuple[int, Sequence[str]]  # its line in the file, and its cells
Indices = NDArray[np.int32]

BLANK = 0
MOST_COLUMNS = MAX_FEATURES + 1
CELLS_PER_BATCH = 100_000


@dataclass(frozen=True, eq=False)
class Grid:
    """Each cell is an index into `texts`, which lists each different text once."""

    texts: pa.Array
    cells: Indices
    lines: Indices
    widths: Indices  # how many cells each row had before it was padded
    separator: str = ""
    commented_names: Sequence[str] = ()  # the last comment above the rows, which may name them
    notes: tuple[str, ...] = ()


def grid_of(rows: Iterable[Row]) -> Grid:
    """Empty rows are left out."""
    lines, widths, widest = array("i"), array("i"), 1
    batches, batch = [], [""]  # which makes the empty text BLANK
    for line, cells in rows:
        if not any(cells):
            continue
        lines.append(line)
        widths.append(len(cells))
        widest = max(widest, len(cells))
        batch += cells
        if len(batch) > CELLS_PER_BATCH:
            check_size(len(lines), widest)
            batches.append(_trimmed(batch))
            batch = []
    check_size(len(lines), widest)
    coded = pa.concat_arrays([*batches, _trimmed(batch)]).dictionary_encode()
    batches.clear()
    pa.default_memory_pool().release_unused()  # Arrow would keep several times the file's size
    counts = np.array(widths, np.int32)
    padded = np.full((len(lines), widest), BLANK, np.int32)
    padded[np.arange(widest) < counts[:, None]] = coded.indices.to_numpy()[1:]
    filled = padded.any(axis=1)
    return Grid(coded.dictionary, padded[filled], np.array(lines, np.int32)[filled], counts[filled])


def check_size(rows: int, columns: int) -> None:
    if columns > MOST_COLUMNS:
        raise SvmError(
            f"The file has {columns:,} columns, and the limit is a label and "
            f"{MAX_FEATURES:,} features. Keep only those you need."
        )
    if rows * columns > MAX_ENTRIES:
        raise SvmError(
            f"The file has over {MAX_ENTRIES:,} cells, which is the limit. "
            "Keep fewer rows or columns."
        )


def _trimmed(cells: list[str]) -> pa.Array:
    # Besides spaces: the byte-order marks, zero-width spaces and NULs that nobody can see.
    return pc.utf8_trim(pa.array(cells, pa.string()), " \t\n\xa0\u202f\u3000\ufeff\u200b\x00\x1a")
