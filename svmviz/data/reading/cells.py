"""What the text in a cell means: a number, a name, or nothing."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from svmviz.core import Floats
from svmviz.core.arrays import Mask
from svmviz.data.link import MAX_NAME_LENGTH
from svmviz.data.reading.grid import CELLS_PER_BATCH

MISSING = r"(?i)^(|na|n/a|n\.a\.|nan|null|<na>|\?|#n/a|#[a-z/0]+[!?])$"
# Names grow later by a word such as "(standardised)".
LONGEST_NAME = MAX_NAME_LENGTH - 20
# What a spreadsheet would run, unless an apostrophe goes before it.
FORMULA_START = "'*[-=+@]"

_RESPELLINGS = {
    r"[−‐‑‒–—]": "-",
    r"\s*\p{Sc}\s*|^\+": "",
    r"\s*%$": "e-2",
    "’": "'",
    # Accounts write −1.5 as (1.5) or 1.5-.
    r"^\((\d[^()]*)\)$": r"-\1",
    r"^(\d[^-]*)-$": r"-\1",
}


@dataclass(frozen=True, eq=False)
class Readings:
    """Every text as a number in both conventions, 1,234.5 and 1.234,5, or NaN where it is none."""

    texts: pa.Array
    with_point: Floats
    with_comma: Floats
    missing: Mask

    @classmethod
    def of(cls, texts: pa.Array) -> Self:
        with_point, with_comma = np.empty((2, len(texts)))
        for start in range(0, len(texts), CELLS_PER_BATCH):  # each step copies what it is given
            batch = slice(start, start + CELLS_PER_BATCH)
            spelled = _respelled(texts[batch])
            with_point[batch] = _numbers(spelled, ".", ",")
            with_comma[batch] = _numbers(spelled, ",", ".")
        missing = np.asarray(pc.match_substring_regex(texts, MISSING))
        return cls(texts, with_point, with_comma, missing)

    @property
    def numeric(self) -> Mask:
        return ~(np.isnan(self.with_point) & np.isnan(self.with_comma))

    def name(self, index: int) -> str:
        return name_in(self.texts[int(index)].as_py())


def name_in(text: str) -> str:
    """A cell's text on one line, without an apostrophe that only guards it from a spreadsheet."""
    visible = re.sub(r"\x1b\[[\d;]*m", "", text[: 4 * LONGEST_NAME])
    line = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", visible).split())
    return unicodedata.normalize("NFC", re.sub(f"^'(?={FORMULA_START})", "", line))[:LONGEST_NAME]


def folded(name: str) -> str:
    """The same for names that differ only in case, width, kind of dash or a closing full stop."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("−", "-")
    return plain.strip().removesuffix(".")


def _respelled(texts: pa.Array) -> pa.Array:
    """In ASCII digits and signs, without currency, and with per cent as a power of ten."""
    unusual = pc.match_substring_regex(texts, r"^\+|-$|[^-+0-9.,eE]")
    # Superscripts and fractions are not digits, though normalising would make them so.
    others = pc.replace_substring_regex(texts.filter(unusual), r"\p{No}", "?")
    others = pc.utf8_normalize(others, "NFKC")
    for pattern, plain in _RESPELLINGS.items():
        others = pc.replace_substring_regex(others, pattern, plain)
    return pc.replace_with_mask(texts, unusual, others)


def _numbers(texts: pa.Array, decimal: str, grouping: str) -> Floats:
    whole = rf"(\d+|[1-9]\d{{0,2}}([{grouping} ']\d{{3}})+)"
    pattern = rf"^-?({whole}([{decimal}]\d*)?|[{decimal}]\d+)([eE][-+]?\d+)?$"
    valid = pc.match_substring_regex(texts, pattern)
    digits = texts.filter(valid)
    for old, new in ((grouping, ""), (" ", ""), ("'", ""), (decimal, ".")):
        digits = pc.replace_substring(digits, old, new)
    values = np.full(len(texts), np.nan)
    values[np.asarray(valid)] = digits.cast(pa.float64())
    return values
