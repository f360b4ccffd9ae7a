"""Shows how a file was understood, and lets its owner change each guess."""

from contextlib import nullcontext
from dataclasses import replace
from threading import Lock

import streamlit as st

from svmviz.core import MAX_POINTS, SvmError
from svmviz.data.points import Points
from svmviz.data.reading.choice import choose_points, classes_in, column_at, sampled
from svmviz.data.reading.files import read_table
from svmviz.data.reading.guess import best_two, guess_classes, guess_features, guess_label
from svmviz.data.reading.table import Table
from svmviz.data.window import Window
from svmviz.ui.cache import SharedCache
from svmviz.ui.widgets import plain
from svmviz.views.figure import figure
from svmviz.views.picture import Picture
from svmviz.views.plane import legend, plane

# No name is empty or starts with a space, so these cannot be mistaken for one.
NO_FEATURE, THE_REST = " (none)", " (all the rest)"
DECIMALS = {"Point: 1,234.5": ".", "Comma: 1.234,5": ","}
SAMPLE_SIZES = (500, 2_000, MAX_POINTS)
MOST_DRAWN = 1_000
# Reading takes many times a file's size in memory, so large files take turns.
LARGE_BYTES = 2_000_000

_turn = Lock()
_tables = SharedCache[Table](100, lambda table: table.nbytes)


def preview(data: bytes, key: str) -> Points | None:
    """The chosen points, once the user has accepted them. `key` stands for the data."""
    controls, picture = st.columns([5, 4])
    with controls:
        table, key = _table(data, key)
        points = _sized(_chosen(table, key), key)
        if st.toggle("Standardise: mean 0, standard deviation 1", key=f"{key} standardise"):
            points = points.standardised()
        points = points.in_the_plane()
        accepted = st.button(f"Use these {len(points):,} points", type="primary", key=key)
        for note in points.notes:
            st.caption(plain(note))
    picture.plotly_chart(
        _thumbnail(points), theme=None, config={"staticPlot": True}, key=f"{key} 2"
    )
    return points if accepted else None


def _table(data: bytes, key: str) -> tuple[Table, str]:
    def read(sheet: str | None = None, decimal: str | None = None) -> Table:
        with st.spinner("Reading the file…"), _turn if len(data) > LARGE_BYTES else nullcontext():
            return _tables.get((key, sheet, decimal), lambda: read_table(data, decimal, sheet))

    table, sheet = read(), None
    if len(table.sheets) > 1:
        chosen = st.selectbox("Sheet", table.sheets, key=f"{key} sheet")
        if chosen != table.sheets[0]:
            table, sheet = read(chosen), chosen
    if any(not column.decimal and column.two_way.any() for column in table.columns):
        mark = st.radio("Decimal mark", list(DECIMALS), None, horizontal=True, key=f"{key} mark")
        table = read(sheet, DECIMALS[mark]) if mark else table
    return table, f"{key} {table.sheets[:1]}"


def _chosen(table: Table, key: str) -> Points:
    names = [column.name for column in table.columns]
    try:
        guess, doubt = names.index(guess_label(table).name), None
    except SvmError as error:
        guess, doubt = None, error
    label = st.selectbox("Label column", names, guess, key=f"{key} label")
    if label is None:
        raise doubt or SvmError("Choose the label column.")
    labels, key = column_at(table, label), f"{key} {label}"
    classes = classes_in(labels)
    negative, positive = guess_classes(classes)
    left, right = st.columns(2)
    positive = left.selectbox(
        "Class +1", classes.names, classes.names.index(positive), key=f"{key} positive"
    )
    others = [name for name in classes.names if name != positive]
    start = others.index(negative) if negative in others else 0
    others += [THE_REST] * (len(others) > 1)
    negative = right.selectbox("Class −1", others, start, key=f"{key} against {positive}")
    wanted = [positive] if negative == THE_REST else [negative, positive]

    numeric = [one.name for one in table.columns if one is not labels and one.is_numeric]
    likely = [column.name for column in guess_features(table, labels)] or numeric
    if len(likely) > 2:
        likely = _most_telling(table, likely, label)
    if not likely:
        return choose_points(table, [], label, wanted)  # which says what is missing
    left, right = st.columns(2)
    first = left.selectbox("Across", numeric, numeric.index(likely[0]), key=f"{key} across")
    rest = [*(name for name in numeric if name != first), NO_FEATURE]
    second = next(name for name in (*likely[::-1], NO_FEATURE) if name in rest)
    second = right.selectbox("Up", rest, rest.index(second), key=f"{key} up {first}")
    return choose_points(table, [first, second][: 1 + (second != NO_FEATURE)], label, wanted)


def _most_telling(table: Table, features: list[str], label: str) -> list[str]:
    try:
        return best_two(sampled(choose_points(table, features, label), MOST_DRAWN))
    except SvmError:  # a fault in some column, which matters only if that one is chosen
        return features[:2]


def _sized(points: Points, key: str) -> Points:
    if len(points) <= MAX_POINTS:
        return points
    label = f"A scene holds {MAX_POINTS:,} points, and these are {len(points):,}. Take a sample of"
    return sampled(points, st.radio(label, SAMPLE_SIZES, 1, horizontal=True, key=f"{key} sample"))


def _thumbnail(points: Points) -> object:
    panel = plane(sampled(points, MOST_DRAWN), Window.around(points.X))
    panel = replace(panel, x=replace(panel.x, label=points.feature_names[0]))
    drawn = figure(Picture([panel], "", legend=legend(points, categories=False)))
    return drawn.update_layout(height=380, font_size=14, margin={"l": 10, "r": 10, "t": 5, "b": 75})
