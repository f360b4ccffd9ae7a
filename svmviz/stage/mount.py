"""The stage as a Streamlit component.

Streamlit sends a component's script again with every update. So one component carries the large
script, outside the fragment, and a tiny one carries each reply.
"""

from typing import Any

import streamlit as st

from svmviz.stage.bundle import script, source

# One key for every picture: under a new one, Streamlit would show the old stage too for a moment.
KEY = "stage"

_loader = st.components.v2.component(
    "svmviz_loader", js=script() + source("loader.js"), isolate_styles=False
)
_stage = st.components.v2.component("svmviz_stage", js=source("mount.js"), isolate_styles=False)


def load_script() -> None:
    _loader(key="stage-loader", on_rung_change=lambda: None)


def outbox() -> dict[str, Any] | None:
    sent: dict[str, Any] | None = st.session_state.get(KEY, {}).get("outbox")
    return sent


def mount(reply: bytes) -> None:
    # The outbox is state, not a trigger: triggers get lost while a fragment is busy.
    _stage(key=KEY, data=reply, on_outbox_change=lambda: None)
