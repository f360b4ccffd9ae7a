"""What happens at a breakpoint, in a sentence."""

from collections.abc import Sequence

from svmviz.core import Event
from svmviz.views.numbers import in_words, number, simple_fraction

# What one point does, and what several do, by their category before and afterwards.
CHANGES = {
    ("free", "non-support"): ("stops being a support vector", "stop being support vectors"),
    ("bounded", "non-support"): ("stops being a support vector", "stop being support vectors"),
    ("non-support", "free"): (
        "reaches the margin, free from then on",
        "reach the margin, free from then on",
    ),
    ("non-support", "bounded"): (
        "becomes a bounded support vector",
        "become bounded support vectors",
    ),
    ("bounded", "free"): (
        "leaves the ceiling, free from then on",
        "leave the ceiling, free from then on",
    ),
    ("free", "bounded"): (
        "reaches the ceiling and is bounded",
        "reach the ceiling and are bounded",
    ),
}
MOST_NAMED = 6


def breakpoint_sentence(events: Sequence[Event]) -> str:
    groups: dict[tuple[str, str], list[int]] = {}
    for event in events:
        groups.setdefault(CHANGES[event.before, event.after], []).append(event.index + 1)
    clauses = [f"{_named(rows)} {verbs[len(rows) > 1]}" for verbs, rows in groups.items()]
    C, fraction = number(events[0].C), simple_fraction(events[0].C)
    if fraction and float(C) != float(fraction):
        C = f"{fraction} ≈ {C}"
    return f"At C = {C} {'; '.join(clauses)}."


def _named(rows: list[int]) -> str:
    *others, last = (str(row) for row in sorted(rows))
    if not others:
        return f"point {last}"
    if len(rows) > MOST_NAMED:
        return f"{in_words(len(rows))} points"
    listed = f"points {', '.join(others)} and {last}"
    return f"the {in_words(len(rows))} {listed}" if len(rows) > 2 else listed
