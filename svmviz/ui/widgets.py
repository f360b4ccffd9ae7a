"""Streamlit widgets that show state kept elsewhere, and text that stays text."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st

from svmviz.ui.line import current_line

T = TypeVar("T")


def mirror(name: str, value: T, apply: Callable[[T], None]) -> dict[str, Any]:
    """The `key` and `on_change` for a widget that shows `value` and hands changes to `apply`.

    When the value changes elsewhere, the widget gets a new key. Setting it through session state
    would let a message already on its way from the browser put the old value back.
    """
    record = st.session_state.setdefault(f"mirror {name}", {"shown": value, "generation": 0})
    if record["shown"] != value:
        record.update(shown=value, generation=record["generation"] + 1)
    key = f"{name}-{record['generation']}"

    def on_change() -> None:
        record["shown"] = st.session_state[key]
        with current_line().turn():
            apply(record["shown"])

    return {"key": key, "on_change": on_change}


def plain(text: str) -> str:
    """Text that Markdown will show as it is."""
    # A word joiner keeps addresses from turning into links, and :names: into icons.
    unlinked = re.sub(r"(:(?=\S)|@|www(?=\.))", "\\1\u2060", " ".join(text.split()), flags=re.I)
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", unlinked)
