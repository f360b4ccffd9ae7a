"""Fields of the address that are not the scene's: a step, a rule, what is hidden."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from svmviz.data.dials import Dial, exactly
from svmviz.data.link import one_of

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    """`read` raises `SvmError` on text it cannot use. At its default, an option is left out."""

    name: str
    default: T
    read: Callable[[str], T]
    write: Callable[[T], str] = str


def choice(name: str, choices: Mapping[str, object] | tuple[str, ...]) -> Option[str]:
    """One of `choices`, the first by default."""
    return Option(name, next(iter(choices)), partial(one_of, choices))


def amount(
    name: str, default: float, low: float, high: float, whole: bool = False
) -> Option[float]:
    return Option(name, default, Dial(name, low, high, whole=whole).parse, exactly)


def _read_hidden(text: str) -> frozenset[str]:
    return frozenset(one_of(("controls", "answers"), part) for part in text.split(","))


FPS = amount("fps", 0, 0.1, 240)  # by default each film sets its own pace
HIDE = Option("hide", frozenset[str](), _read_hidden, lambda parts: ",".join(sorted(parts)))
PRESENT = amount("present", 0, 0, 1, whole=True)
ON_EVERY_PAGE: tuple[Option[Any], ...] = (FPS, HIDE, PRESENT)
