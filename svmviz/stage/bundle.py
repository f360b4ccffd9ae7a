"""The stage's JavaScript as one script, for Streamlit and for exported pages alike."""

import json
import re
from functools import cache
from importlib.resources import files

from svmviz.views.theme import FILL_OPACITY, PALETTES

# In order of dependence. Joining them is all the building they need.
MODULES = (
    "payload",
    "dom",
    "axes",
    "paint",
    "panel",
    "pointer",
    "keyboard",
    "controls",
    "line",
    "outbox",
    "player",
    "settle",
    "stage",
)


def source(name: str) -> str:
    return (files("svmviz.stage") / "web" / name).read_text(encoding="utf-8")


@cache
def script() -> str:
    """Defines the element `<svmviz-stage>`, whose `receive(bytes)` shows a reply."""
    theme = {"palettes": PALETTES, "fills": FILL_OPACITY, "css": source("stage.css")}
    modules = "\n".join(source(f"{name}.js") for name in MODULES)
    joined = re.sub(r"^import [^;]*;|^export ", "", modules, flags=re.MULTILINE)
    return f"{joined}\ndefineStage({json.dumps(theme)});\n"
