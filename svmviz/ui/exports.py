"""The “Export” dialog. A file is made only when its button is pressed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from svmviz.core import SvmError
from svmviz.data import scene_file
from svmviz.export.offline import MOST_FRAMES, offline_page
from svmviz.export.script import python_script
from svmviz.export.spreadsheet import points_csv, table_csv
from svmviz.export.worked import worked_solution
from svmviz.ui.patience import patience
from svmviz.ui.projector import Projector
from svmviz.ui.showing import Screening, Still
from svmviz.ui.theatre import staged
from svmviz.ui.visit import Visit
from svmviz.ui.widgets import plain
from svmviz.views.figure import figure
from svmviz.views.picture import Film, Picture
from svmviz.views.solved import solved_picture

Make = Callable[[], str | bytes]
SLIDE = {"width": 1280, "height": 720}
# Plotly saves the proportions it shows, so on a phone the preview scrolls instead of shrinking.
PREVIEW_STYLE = """<style>
[class*="st-key-picture-"] { overflow-x: auto !important; }
[class*="st-key-picture-"] > div { min-width: 1000px; }
[class*="st-key-picture-"] .modebar { right: auto !important; left: 0; }
</style>"""
UNSOLVED = "Needs a scene with a solution."


@st.dialog("Export", width=1100)
def export_dialog(visit: Visit) -> None:
    with patience():
        picture, film = _on_stage(visit)
        tabs = st.tabs(["Files", "Picture"], key="export-tab", on_change="rerun")
        with tabs[0]:
            _files(visit, film)
    if tabs[1].open:
        with tabs[1]:
            _picture(picture)


def _on_stage(visit: Visit) -> tuple[Picture, Film | None]:
    """A page without a stage gives the scene as Explore shows it."""
    match staged(visit):
        case Still(picture):
            return picture, None
        case Screening() as screening:
            film = visit.keep("projector", Projector).reel(screening).film
            position = min(max(film.position_of(screening.start), 0), film.length - 1)
            return _over_backdrop(film, position), film
    return solved_picture(visit.bench.outcome(), visit.bench.window), None


def _over_backdrop(film: Film, position: float) -> Picture:
    picture, under = film.frame(position), {panel.name: panel.marks for panel in film.backdrop}
    panels = [replace(one, marks=(*under.get(one.name, ()), *one.marks)) for one in picture.panels]
    return replace(picture, panels=panels)


def _files(visit: Visit, film: Film | None) -> None:
    scene, solution = visit.bench.scene, visit.bench.outcome().solution
    points = scene.points
    _offer("Points", "points.csv", partial(points_csv, points), "Coordinates and classes.")
    table = partial(table_csv, points, solution) if solution else None
    about = "Each point with its α, y·f, slack and category."
    _offer("Table of results", "results.csv", table, about if table else UNSOLVED)
    about = f"One page that plays and scrubs offline, in up to {MOST_FRAMES} frames."
    page = partial(offline_page, film) if film else None
    _offer("Film", "film.html", page, about if page else "Open Solver or Sweep to export its film.")
    try:
        worked, about = worked_solution(scene), "From the Gram matrix to the KKT check, with LaTeX."
    except SvmError as error:
        worked, about = "", str(error) if solution else UNSOLVED
    _offer("Worked solution", "solution.md", (lambda: worked) if worked else None, about)
    script = partial(python_script, scene) if solution else None
    about = "Solves this scene with scikit-learn and with svmviz."
    _offer("Python script", "scene.py", script, about if script else UNSOLVED)
    about = "Points, kernel and C, to open again under “Your data”."
    _offer("Scene", "scene.json", partial(scene_file.dump, scene), about)


def _offer(label: str, name: str, make: Make | None, about: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        title = f"{label} (.{name.partition('.')[2]})"
        st.download_button(title, make or "", name, on_click="ignore", disabled=not make, width=210)
        st.caption(plain(about))


def _picture(picture: Picture) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        kind = st.radio("Format", ("PNG", "SVG"), horizontal=True, label_visibility="collapsed")
        if st.toggle("Main panel only", disabled=len(picture.panels) == 1):
            picture = replace(picture, panels=picture.panels[:1])
        st.caption("Press the camera above the picture to save it at the size of a slide.")
    saving = {"format": kind.lower(), "filename": "svmviz", "scale": 2 if kind == "PNG" else 1}
    config = {
        "displayModeBar": True,
        "displaylogo": False,
        "modeBarButtons": [["toImage"]],
        "toImageButtonOptions": saving | SLIDE,
    }
    drawn = figure(picture).update_layout(dragmode=False)
    st.html(PREVIEW_STYLE)
    st.plotly_chart(drawn, theme=None, config=config, key=f"picture-{kind}")
