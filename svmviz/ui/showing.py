"""What a page hands to the stage: a still picture or a film, with its controls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from propcache.api import cached_property

from svmviz.stage.payload import encode
from svmviz.views.controls import Control
from svmviz.views.picture import Film, Picture

QUICK_POINTS = 12  # a film of so few is ready about as soon as its poster would be


@dataclass(frozen=True)
class Still:
    picture: Picture
    controls: Sequence[Control] = ()

    @cached_property
    def encoded(self) -> bytes:
        return encode(self.picture)


@dataclass(frozen=True)
class Screening:
    """A film, not yet made. `key` holds everything that `make` depends on.

    Unless the film is `quick`, the `poster` is painted first and the film follows. It opens at the
    step or value `start`, and `on_rest` hears where the viewer leaves it.
    """

    key: tuple[object, ...]
    make: Callable[[], Film]
    poster: Callable[[], Picture]
    quick: bool
    start: float
    on_rest: Callable[[float], None]
    controls: Sequence[Control] = ()


Showing = Still | Screening
