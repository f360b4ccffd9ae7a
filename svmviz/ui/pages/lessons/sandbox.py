"""A visit within a visit, so that a lesson never touches the user's own scene."""

from collections.abc import Callable
from typing import Any

from svmviz.data.link import Opened
from svmviz.ui.options import FPS, HIDE, PRESENT, Option
from svmviz.ui.pages import page_at
from svmviz.ui.visit import Visit


class Sandbox(Visit):
    """It stays out of the address, and shares only presenter mode with its `host`."""

    def __init__(self, host: Visit, opened: Opened, address: str) -> None:
        self.host: Visit | None = None
        super().__init__(opened, page_at(address).OPTIONS)
        self[FPS], self[PRESENT] = self[FPS] or host[FPS], host[PRESENT]
        self[HIDE] |= host[HIDE] - {"answers"}
        self.host, self.bench.narrator = host, lambda: ""

    def __setitem__(self, option: Option[Any], value: Any) -> None:
        super().__setitem__(option, value)
        if option is PRESENT and self.host:
            self.host[PRESENT] = value

    def write_address(self) -> None:
        pass


def sandbox_for(visit: Visit, what: object, address: str, opened: Callable[[], Opened]) -> Sandbox:
    """The visitor's one sandbox, which starts afresh when `what` it is for changes."""
    kept = visit.keep("sandbox", dict[object, Sandbox])
    if what not in kept:
        kept.clear()
        kept[what] = Sandbox(visit, opened(), address)
    kept[what][PRESENT] = visit[PRESENT]
    return kept[what]
