"""What stands beside a picture: formulas in LaTeX, a few words in Markdown, perhaps a chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Notes:
    formulas: Sequence[str]
    words: str
    heading: str = ""
    chart: Any = None  # a Plotly figure
