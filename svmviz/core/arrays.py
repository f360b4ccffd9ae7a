"""Array types, the size of rounding, and the limits that keep memory bounded."""

from collections.abc import Iterator
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]
Codes = NDArray[np.uint8]

EPSILON = float(np.finfo(np.float64).eps)
TINY = 1e-200  # added to a divisor that may be 0

MAX_POINTS = 10_000
MAX_FEATURES = 10_000
MAX_ENTRIES = 10_000_000  # numbers in any one matrix: 80 MB
BLOCK_ENTRIES = 65_536  # numbers in a temporary that should stay in the processor's cache

Scalar = TypeVar("Scalar", bound=np.generic)


def blocks(count: int, width: int) -> Iterator[slice]:
    """Cut `count` rows of `width` numbers into slices of modest size."""
    height = max(32, BLOCK_ENTRIES // max(width, 1))
    return (slice(top, min(top + height, count)) for top in range(0, count, height))


# The solvers work on short arrays, where these are four times quicker than `max` and `min`.


def largest(values: Floats | Ints) -> float:
    return values.item(values.argmax())


def smallest(values: Floats | Ints) -> float:
    return values.item(values.argmin())


def read_only(array: NDArray[Scalar]) -> NDArray[Scalar]:
    """Results are shared between pages and visitors, so nobody may write to them."""
    array.setflags(write=False)
    return array
