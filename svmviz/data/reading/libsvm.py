"""LIBSVM's sparse format: a label, then index:value for each feature that is not 0."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from svmviz.core import MAX_FEATURES, SvmError
from svmviz.data.reading.delimited import lines_of
from svmviz.data.reading.grid import Grid, Row, check_size, grid_of

SPARSE_ROW = re.compile(r"\s*+[^\s:;|]++(?:\s++(?:qid|[0-9]++):[^\s:;|]++)++\s*+")
INDEX = re.compile(r"\s([0-9]+):")
SAMPLE_LINES = 30


def is_libsvm(text: str) -> bool:
    sample = [
        line for _, line in islice(_lines(text), SAMPLE_LINES) if len(line.split(None, 1)) > 1
    ]
    return 2 * sum(bool(SPARSE_ROW.fullmatch(line)) for line in sample) > len(sample)


def libsvm_grid(text: str) -> Grid:
    lowest, highest, count = 1, 1, 0
    for number, line in _lines(text):
        indices = [float(index) for index in INDEX.findall(line)]
        if max(indices, default=0) > MAX_FEATURES:
            raise SvmError(
                f"Line {number:,} has feature {max(indices):,.0f}, and the limit is "
                f"{MAX_FEATURES:,} features. Keep only those you need."
            )
        if len(set(indices)) < len(indices):
            raise SvmError(f"Line {number:,} gives one feature twice. Remove one of the two.")
        lowest, highest = int(min([lowest, *indices])), int(max([highest, *indices]))
        count += 1
    features = range(lowest, highest + 1)
    check_size(count, len(features) + 1)
    names = ["label", *(f"feature {index}" for index in features)]
    return replace(grid_of(_dense_rows(text, features)), commented_names=names)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    uncommented = (line.partition("#")[0].strip() for line in lines_of(text))
    return ((number, line) for number, line in enumerate(uncommented, 1) if line)


def _dense_rows(text: str, features: range) -> Iterator[Row]:
    for number, line in _lines(text):
        label, *pairs = line.split()
        if pairs and not SPARSE_ROW.fullmatch(line):
            yield number, [line]  # to be counted among the rows left out
            continue
        values = ["0"] * len(features)
        for index, _, value in (pair.partition(":") for pair in pairs):
            if index != "qid":
                values[int(float(index)) - features.start] = value
        yield number, [label, *values]
