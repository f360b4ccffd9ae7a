"""Long work shows progress and ends on time, so that one visitor cannot stall a class."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from svmviz.core import budget

SECONDS = 12.0


def progress_words(share: float, seconds: float) -> str:
    return f"Solving: {share * seconds:.0f} s of at most {seconds:.0f}"


@contextmanager
def patience(seconds: float = SECONDS) -> Iterator[None]:
    """Solvers called inside raise `OutOfTimeError` after `seconds`. Quick work draws no bar."""

    @cache
    def bar() -> DeltaGenerator:
        return st.empty()

    def report(share: float) -> None:
        bar().progress(min(share, 1.0), progress_words(share, seconds))

    try:
        with budget(seconds, report):
            yield
    finally:
        if bar.cache_info().currsize:
            bar().empty()
