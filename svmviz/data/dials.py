"""Every number a user can set. One table drives the sliders, the typed fields and the link."""

import math
from dataclasses import dataclass

from svmviz.core import SvmError

MAX_GENERATED = 2_000


@dataclass(frozen=True)
class Dial:
    """A slider runs from `low` to `high`. A logarithmic dial may be typed far beyond them."""

    symbol: str
    low: float
    high: float
    log: bool = False
    whole: bool = False
    may_be_infinite: bool = False

    @property
    def limits(self) -> tuple[float, float]:
        return (1e-15, 1e15) if self.log else (self.low, self.high)

    def value_at(self, share: float) -> float:
        """The value this far along the slider, short enough to read out."""
        if self.log:
            return float(f"{self.low * (self.high / self.low) ** share:.3g}")
        value = self.low + share * (self.high - self.low)
        return round(value) if self.whole else round(value, 2)

    def share_of(self, value: float) -> float:
        scale = math.log if self.log else float
        value = min(max(value, self.low), self.high)
        return (scale(value) - scale(self.low)) / (scale(self.high) - scale(self.low))

    def parse(self, text: str) -> float:
        """Read a value as people type it: 0.5, 0,5, 1e-3, 1/24, or inf where that is allowed."""
        top, _, bottom = text.replace("−", "-").replace("∞", "inf").partition("/")
        if top.count(",") == 1 and (top.strip().startswith("0,") or len(top.split(",")[1]) != 3):
            top = top.replace(",", ".")  # 1,000 could mean two things, so it is left to fail
        try:
            value = float(top) / float(bottom or 1)
        except (ValueError, ZeroDivisionError):
            value = math.nan
        low, high = self.limits
        if value == math.inf and self.may_be_infinite:
            return value
        if not low <= value <= high or (self.whole and value != round(value)):
            kind = "a whole number" if self.whole else "a number"
            raise SvmError(f"{self.symbol} must be {kind} from {exactly(low)} to {exactly(high)}")
        return round(value) if self.whole else value


DIALS = {
    "C": Dial("C", 1e-3, 1e6, log=True, may_be_infinite=True),
    "gamma": Dial("γ", 1e-3, 1e3, log=True),
    "degree": Dial("degree", 1, 8, whole=True),
    "coef0": Dial("coef0", -5, 5),
    "n": Dial("n", 4, MAX_GENERATED, whole=True),
    "noise": Dial("noise", 0, 2),
    "seed": Dial("seed", 0, 2**32 - 1, whole=True),
}


def exactly(value: float) -> str:
    """The shortest text that reads back as this very number."""
    plain, brief = repr(float(value)).removesuffix(".0"), f"{value:g}"
    return (brief if len(plain) > 10 and float(brief) == value else plain).replace("e+", "e")
