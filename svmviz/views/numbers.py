"""Numbers as people read them."""

import math
from fractions import Fraction

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SMALL_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def number(value: float, digits: int = 4, noise: float = 0.0) -> str:
    """A few significant digits. Anything within `noise` of 0 is rounding error, and reads 0."""
    if abs(value) <= noise:
        return "0"
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    text = f"{value:.0f}" if 10**digits - 1 <= abs(value) < 1e7 else f"{value:.{digits}g}"
    mantissa, _, exponent = text.partition("e")
    return (f"{mantissa}e{int(exponent)}" if exponent else text).replace("-", "−")


def simple_fraction(value: float) -> Fraction | None:
    """The value as a fraction, where it is exactly one that reads better than its decimal."""
    if not 0 < abs(value) < 100:
        return None
    fraction = Fraction(value).limit_denominator(64)
    is_short_decimal = fraction.denominator in (1, 5, 10, 20, 25, 40, 50)
    return (
        fraction if math.isclose(fraction, value, rel_tol=1e-11) and not is_short_decimal else None
    )


def tex(value: float, digits: int = 4, noise: float = 0.0) -> str:
    """A number for a formula."""
    if abs(value) > noise and (fraction := simple_fraction(value)):
        return (
            "-" * (fraction < 0) + rf"\tfrac{{{abs(fraction.numerator)}}}{{{fraction.denominator}}}"
        )
    text = number(value, digits, noise).replace("−", "-").replace("∞", r"\infty")
    mantissa, _, exponent = text.partition("e")
    return rf"{mantissa}\times 10^{{{exponent}}}" if exponent else text


def operand(text: str) -> str:
    """A number made safe to follow an operator."""
    return f"({text})" if text.startswith(("-", "−")) else text


def sub(index: int) -> str:
    """The subscript of a row. On screen, points count from 1."""
    return str(index + 1).translate(SUBSCRIPTS)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def in_words(count: int) -> str:
    return SMALL_COUNTS[count] if count < len(SMALL_COUNTS) else str(count)
