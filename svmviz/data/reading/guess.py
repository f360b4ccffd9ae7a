"""What a person would choose from a table: its label, its features and two classes."""

import re
from collections.abc import Sequence

import numpy as np

from svmviz.core import SvmError
from svmviz.data.points import Points
from svmviz.data.reading.cells import folded
from svmviz.data.reading.column import Classes, Column
from svmviz.data.reading.table import Table

LABEL_NAME = re.compile(
    r"(.*[ _.])?(label|class|target|species|outcome|diagnosis)(e?s)?|category|klasse|classe|clase"
)
COORDINATE_NAME = re.compile(r"[xyz][ _]?\d*|feature \d+")
ID_NAME = re.compile(r"(?i:(.*[ _.-])?id)|.*[a-z](Id|ID)")
COUNTER_NAME = re.compile(
    r"(.*[ _.])?(no|nr|number)|#|index|idx|rows?|row.?names?|point|unnamed: \d+|编号|序号"
)
# In svmviz's own table of points, these and what follows them are results.
FIRST_RESULTS = ["α", "αy"]
MOST_GUESSED_CLASSES = 30
# With fewer rows than this, a pattern in a column may be chance.
MANY_ROWS = 20
FEW_VALUES = 10


def guess_label(table: Table, features: Sequence[Column] = ()) -> Column:
    """Prefers a telling name, then values like labels, the first or last place, and two classes."""
    columns = [
        column
        for column in _inputs(table)
        if column not in features and (column.cells != column.cells[0]).any()
    ]
    inner = [column for column in columns if not _is_id(column, table)]
    has_x = any(folded(column.name) == "x" for column in columns)
    merits = {}
    for place, column in enumerate(inner):
        name = folded(column.name)
        telling = bool(LABEL_NAME.fullmatch(name))
        classes = column.classes() if telling else column.classes(MOST_GUESSED_CLASSES)
        if classes is None or len(classes.names) < 2 or 2 * classes.sizes.sum() < len(table.lines):
            continue
        two, worded = len(classes.names) == 2, not column.is_numeric
        values = np.nan_to_num(column.numbers)
        whole, repeated = (values % 1 == 0).all(), classes.sizes.mean() >= 2
        if two or telling or (repeated and whole):
            merits[column] = (
                telling,
                name == "y" and not has_x,
                not COORDINATE_NAME.fullmatch(name),
                worded or (whole and np.abs(values).max() <= MOST_GUESSED_CLASSES),
                place in (0, len(inner) - 1),
                two,
                column in (columns[0], columns[-1]),
                worded,
                place,
            )
    constant = [column for column in table.columns if column not in (*columns, *features)]
    named = [column for column in constant if LABEL_NAME.fullmatch(folded(column.name))]
    if named and not any(merit[0] for merit in merits.values()):
        return named[-1]  # better to hear that it has one class than to get another column
    if not merits:
        raise SvmError(
            "No column looks like a label, with two or a few values that repeat. "
            "Choose the label column, or add one that gives each row's class."
        )
    return max(merits, key=merits.__getitem__)


def guess_features(table: Table, label: Column) -> list[Column]:
    return [
        column
        for column in _inputs(table)
        if column is not label and column.is_numeric and not _is_id(column, table)
    ]


def guess_classes(classes: Classes) -> tuple[str, str]:
    """The two largest, the later in sort order as +1."""
    negative, positive = sorted(np.argsort(-classes.sizes, kind="stable")[:2])
    return classes.names[negative], classes.names[positive]


def best_two(points: Points) -> list[str]:
    """The two features that part the classes most, preferring those with many values to draw."""
    negative, positive = (points.X[points.y == label] for label in (-1, 1))
    spread = points.X.std(axis=0)
    parting = np.abs(positive.mean(axis=0) - negative.mean(axis=0)) / np.where(spread, spread, 1)
    varied = [len(np.unique(values)) > FEW_VALUES for values in points.X.T]
    return [points.feature_names[k] for k in sorted(np.lexsort((parting, varied))[-2:])]


def _inputs(table: Table) -> Sequence[Column]:
    names = [column.name for column in table.columns]
    starts = (k for k in range(len(names)) if names[k : k + 2] == FIRST_RESULTS)
    return table.columns[: next(starts, None)]


def _is_id(column: Column, table: Table) -> bool:
    """Whether a column only numbers or identifies its rows."""
    name, values = folded(column.name), column.numbers
    values = values[np.isfinite(values)]
    if COORDINATE_NAME.fullmatch(name) or len(values) == 0 or (values % 1 != 0).any():
        return False
    if ID_NAME.fullmatch(column.name):
        return True
    if len(np.unique(values)) < 0.9 * len(values):
        return False
    leads = not any(other.cells.any() for other in table.columns[:1] if other is not column)
    if COUNTER_NAME.fullmatch(name) or (leads and not column.named and table.columns[-1].named):
        return True
    many, span = len(values) >= MANY_ROWS, np.ptp(values)
    counts_rows = span < 1.1 * len(values) and (many or (leads and values.min() in (0, 1)))
    serial = leads and many and values.min() > max(10_000, 5 * span)
    # Where it would leave a single feature, a short run like 1, 2, 3 is more likely a coordinate.
    return bool((counts_rows or serial) and (many or len(table.columns) > 3))
