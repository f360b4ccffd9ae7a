"""The few rules that fit Streamlit's page around the stage."""

from functools import cache
from importlib.resources import files

from svmviz.views.theme import PALETTES


@cache
def page_style(bare: bool) -> str:
    """A bare page has no header, so the stage has the whole window."""
    names = ["page.css", *["bare.css"] * bare]
    sheets = [(files("svmviz.ui") / name).read_text(encoding="utf-8") for name in names]
    # On one line, since Streamlit dedents it on every run.
    return " ".join(f"<style>{''.join(sheets)}{_formula_colors()}</style>".split())


def _formula_colors() -> str:
    """Formulas are written in the light palette, and must follow the theme without a rerun."""
    return "".join(
        f'.katex [style*="{light}"], .katex [style*="rgb{tuple(bytes.fromhex(light[1:]))}"]'
        f"{{ color: light-dark({light}, {PALETTES['dark'][name]}) !important; }}"
        for name, light in PALETTES["light"].items()
    )
