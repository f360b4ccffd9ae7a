"""What stands beside a picture: formulas in LaTeX, a few words in Markdown, perhaps a chart."""

from collections.abc import Sequence
from dataclasses import dataclass

from svmviz.views.space import Chart


@dataclass(frozen=True)
class Notes:
    formulas: Sequence[str]
    words: str
    heading: str = ""
    chart: Chart | None = None
