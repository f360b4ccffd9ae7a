"""The “Your data” dialog: open a file, paste text, or edit the points in a table."""

import hashlib
from dataclasses import replace

import pandas as pd
import streamlit as st

from svmviz.core import SvmError
from svmviz.data import scene_file
from svmviz.data.points import Points
from svmviz.data.reading.files import MOST_MEGABYTES
from svmviz.data.reading.typed import rows_of, typed_points
from svmviz.data.scene import Scene
from svmviz.ui.line import current_line
from svmviz.ui.preview import preview
from svmviz.ui.visit import Visit
from svmviz.ui.widgets import plain

EXAMPLE = "height, weight, species\n23, 4.1, cat\n51, 22, dog"


@st.dialog("Your data", width=900)
def own_data_dialog(visit: Visit) -> None:
    parts = {"Open a file": _upload, "Paste": _paste, "Edit the points": _edit}
    for tab, part in zip(st.tabs(list(parts)), parts.values(), strict=True):
        with tab:
            try:
                part(visit)
            except SvmError as error:
                st.error(plain(str(error)))


def _upload(visit: Visit) -> None:
    label = "CSV, TSV, space-aligned text, Excel (.xlsx), LIBSVM, or a saved scene (.json)"
    file = st.file_uploader(label, max_upload_size=MOST_MEGABYTES)
    if file and file.name.lower().endswith(".json"):
        scene = scene_file.load(file.getvalue())
        if st.button(f"Open this scene of {len(scene.points):,} points", type="primary"):
            _load(visit, scene)
    elif file:
        _offer(visit, file.getvalue(), "file")


def _paste(visit: Visit) -> None:
    text = st.text_area("A row for each point, with its class", placeholder=EXAMPLE, height=130)
    st.button("Read")  # leaving the box is what sends its text, and a phone has no Ctrl+Enter
    if text.strip():
        _offer(visit, text.encode("utf-8-sig", "replace"), "pasted")


def _offer(visit: Visit, data: bytes, source: str) -> None:
    key = f"{source}-{hashlib.blake2b(data, digest_size=16).hexdigest()}"
    if points := preview(data, key):
        old = visit.bench.scene
        # A hard margin or a γ chosen for other points would greet most files with a failure.
        scene = Scene(points, old.kernel, 1.0, private=True)
        _load(visit, scene.with_kernel(old.kernel.name))


def _edit(visit: Visit) -> None:
    scene = visit.bench.scene
    st.caption("Type in a cell, or paste rows from a spreadsheet. The last row adds a point.")
    rows = st.data_editor(
        pd.DataFrame(rows_of(scene.points), columns=list(_headings(scene.points)), dtype="string"),
        column_config=_headings(scene.points),
        num_rows="dynamic",
        hide_index=True,
        height=320,
        key=f"points-{scene.key}",
    )
    if st.button("Apply", type="primary"):
        points = typed_points(rows.fillna("").to_numpy().tolist(), scene.points)
        _load(visit, replace(scene, points=points))


def _headings(points: Points) -> dict[str, str]:
    """The columns have keys of their own, since two may share a name."""
    names = [*points.feature_names[: 1 if points.on_a_line else 2], "class"]
    return {f"column {place}": name for place, name in enumerate(names)}


def _load(visit: Visit, scene: Scene) -> None:
    with current_line().turn():
        visit.bench.load(scene)
    st.rerun()
