"""A Plotly figure that is updated in place.

`st.plotly_chart` starts again on any change. For a 3-D figure that freezes the page while WebGL is
set up, and loses the viewer's camera.
"""

from functools import cache
from importlib.resources import files

import numpy as np
import orjson
import streamlit as st
from streamlit.components.v1 import declare_component

from svmviz.views.space import Chart

_chart = st.components.v2.component(
    "svmviz_chart",
    js=(files(__package__) / "chart.js").read_text(encoding="utf-8"),
    isolate_styles=False,
)


def show_chart(chart: Chart) -> None:
    figure = orjson.dumps(chart, default=np.ndarray.tolist, option=orjson.OPT_SERIALIZE_NUMPY)
    _chart(key="chart", data={"library": _library_address(), "figure": figure.decode()})


@cache
def _library_address() -> str:
    """Streamlit serves a component's folder on every host, so it can serve Plotly's own script."""
    folder = declare_component("plotly", path=str(files("plotly") / "package_data"))
    return f"component/{folder.name}/plotly.min.js"
