"""The floor: a stage that answers each gesture with a blank picture."""

import streamlit as st

from svmviz.ui.stage_socket import ROUTE


def page():
    from svmviz.data.link import from_query
    from svmviz.stage import mount
    from svmviz.ui.line import current_line
    from svmviz.ui.showing import Still
    from svmviz.ui.surroundings import Surroundings
    from svmviz.ui.theatre import show_stage
    from svmviz.ui.visit import Visit
    from svmviz.views.axes import Axis
    from svmviz.views.controls import Slider
    from svmviz.views.picture import Panel, Picture

    visit = st.session_state.setdefault("visit", Visit(from_query({}), ()))
    gestures = visit.keep("gestures", list)
    blank = Panel("plane", "", Axis(-2, 3), Axis(-2, 3), [], square=True, open=True)
    current_line().surround(Surroundings("", visit))
    mount.load_script()

    def draw():
        share = gestures[-1].x if gestures and gestures[-1].moves else 0.5
        sliders = [Slider(name, name, share, f"{share:.3f}", 360) for name in "Cγ"]
        return Still(Picture([blank], f"{len(gestures)} gestures"), sliders)

    show_stage(visit, draw, gestures.append)


app = st.App(page, routes=[ROUTE])
