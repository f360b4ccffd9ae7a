"""One module per page. Each has `OPTIONS`, its fields in the link, and `show(visit)`."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from svmviz.ui.options import HIDE, Option
from svmviz.ui.pages import question
from svmviz.ui.visit import Visit

# By address. A page's module has the same name, with underscores.
TITLES = {
    "explore": "Explore",
    "solver": "Solver",
    "sweep": "Sweep",
    "duality": "Duality",
    "kernels": "Kernels",
    "primal-or-dual": "Primal or dual",
    "lessons": "Lessons",
}
HOME, LESSONS = "explore", "lessons"


class Page(Protocol):
    OPTIONS: Sequence[Option[Any]]

    def show(self, visit: Visit) -> None: ...


def page_at(address: str) -> Page:
    """Pages are imported when first visited, so the first screen waits for none of the others."""
    return cast(Page, import_module(f"{__name__}.{address.replace('-', '_')}"))


def show_page(address: str, visit: Visit) -> None:
    visit.draw = None
    if "answers" in visit[HIDE] and address != LESSONS:
        question.show(visit)
    else:
        page_at(address).show(visit)
