"""A file's bytes to a table, by what they hold and never by the file's name."""

import os
import re
from dataclasses import replace
from typing import IO

import chardet

from svmviz.core import SvmError
from svmviz.data.reading.delimited import delimited_grid
from svmviz.data.reading.libsvm import is_libsvm, libsvm_grid
from svmviz.data.reading.table import Table, table_in

File = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 2**20
ZIP_SIGNATURE = b"PK\x03\x04"


def read_table(file: File, decimal: str | None = None, sheet: str | None = None) -> Table:
    if decimal not in (None, ".", ","):
        raise SvmError(f'decimal must be "." or ",", not {decimal!r}.')
    content = _content(file)
    if len(content) > MOST_BYTES:
        raise SvmError(f"The file is over the limit of {MOST_MEGABYTES} MB. Keep fewer rows.")
    if isinstance(content, bytes) and content.startswith(ZIP_SIGNATURE):
        from svmviz.data.reading.workbook import workbook_grid  # slow to import

        grid, sheets = workbook_grid(content, sheet)
        return replace(table_in(grid, decimal), sheets=sheets)
    text = content if isinstance(content, str) else _decoded(content)
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff").replace("\0", ""))
    return table_in(libsvm_grid(text) if is_libsvm(text) else delimited_grid(text), decimal)


def _content(file: File) -> bytes | str:
    if isinstance(file, bytes):
        return file
    try:
        if isinstance(file, str | os.PathLike):
            with open(file, "rb") as opened:
                return opened.read(MOST_BYTES + 1)
        return file.read(MOST_BYTES + 1)
    except (OSError, ValueError, AttributeError) as error:
        raise SvmError(f"Could not read the file: {error}. Give a path or an open file.") from error


def _decoded(data: bytes) -> str:
    encoding = chardet.detect(data, max_bytes=MOST_BYTES, prefer_superset=True)["encoding"]
    try:
        return data.decode(encoding or "")
    except (LookupError, UnicodeError):
        raise SvmError(
            "This is neither text nor an .xlsx workbook. Save it as CSV (UTF-8) or .xlsx."
        ) from None
