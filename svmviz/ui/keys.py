"""The list of keyboard shortcuts."""

import streamlit as st

KEYS = {
    "P": "presenter mode, on or off",
    "Space": "play or pause; reveal a hidden answer",
    "← →": "previous and next step or breakpoint",
    "Home, End": "first and last frame",
    "Page Up, Page Down": "previous and next card of a lesson",
    "Ctrl+Z, Ctrl+Shift+Z": "undo and redo",
    "Shift-click, right-click": "place the other class, or delete the point clicked",
}
KEYS_IN_THE_PLANE = {
    "] and [": "select the next or previous point",
    "Arrows": "move the selected point, or a cross-hair; with Shift, further",
    "Enter": "click there; with Shift, place the other class",
    "Delete, F": "delete or flip the selected point",
    "Escape": "select nothing",
}


def keys_button() -> None:
    if st.button("Keys", width="stretch"):
        _dialog()


@st.dialog("Keyboard shortcuts")
def _dialog() -> None:
    for heading, keys in (("Anywhere", KEYS), ("After Tab to the plane", KEYS_IN_THE_PLANE)):
        rows = (f"| **{key}** | {does} |" for key, does in keys.items())
        st.markdown("\n".join([f"| {heading} | |", "|---|---|", *rows]))
