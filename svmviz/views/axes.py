"""Axes and their ticks."""

import math
from dataclasses import dataclass
from functools import lru_cache

from svmviz.data.window import round_step
from svmviz.views.numbers import number

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Axis:
    """A range, with a grid line at each tick. A tick's text may be empty."""

    low: float
    high: float
    label: str = ""
    ticks: tuple[tuple[float, str], ...] = ()


@lru_cache(maxsize=512)
def linear_axis(
    low: float, high: float, label: str = "", most: int = 5, least_step: float = 0
) -> Axis:
    step = max(round_step((high - low) / most), least_step)
    digits = max(4, math.ceil(math.log10(max(abs(low), abs(high)) / step)) + 1)
    multiples = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    return Axis(low, high, label, tuple((k * step, number(k * step, digits)) for k in multiples))


def log_axis(low: float, high: float, label: str = "", most: int = 5) -> Axis:
    """An axis for marks placed at the log₁₀ of their values."""
    start, end = math.log10(low), math.log10(high)
    stride = math.ceil((end - start) / most)
    factors = (1, 3) if end - start < 2.5 else (1,)
    powers = (
        power for power in range(math.floor(start), math.ceil(end) + 1) if power % stride == 0
    )
    values = (factor * 10.0**power for power in powers for factor in factors)
    ticks = tuple((math.log10(value), _brief(value)) for value in values if low <= value <= high)
    return Axis(start, end, label, ticks)


def _brief(value: float) -> str:
    if 1e-3 <= value < 1e4:
        return number(value)
    mantissa, exponent = f"{value:.0e}".split("e")
    power = f"10{str(int(exponent)).translate(SUPERSCRIPTS)}"
    return power if mantissa == "1" else f"{mantissa}·{power}"


def height_axis(top: float, label: str = "") -> Axis:
    """From 0 to `top`, with room for dots at both ends and a label above."""
    return linear_axis(-0.07 * top, 1.22 * top, label, most=4)
