"""One card: its text, its prediction or challenge, and its page."""

import re

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from svmviz.core import SvmError
from svmviz.data.link import from_query, one_of
from svmviz.lessons.challenges import Attempt, Verdict, judge
from svmviz.lessons.course import Card
from svmviz.lessons.facts import fill
from svmviz.ui.cache import SharedCache
from svmviz.ui.pages import HOME, LESSONS, TITLES, page_at, show_page
from svmviz.ui.pages.lessons.sandbox import sandbox_for
from svmviz.ui.pages.solver import PAIRS
from svmviz.ui.patience import patience
from svmviz.ui.visit import Visit
from svmviz.ui.widgets import plain

# All the Markdown that a card may use: formulas, code, emphasis and paragraphs.
MARKUP = re.compile(r"(\$[^$\n`<\[]+\$|`[^`\n]+`|\*+|\n\s*\n)")

_texts = SharedCache[list[str]](2, lambda texts: 200 + 4 * sum(map(len, texts)))


def show_card(visit: Visit, card: Card, words: DeltaGenerator, stage: DeltaGenerator) -> None:
    address = card.page or HOME
    sandbox = sandbox_for(visit, card, address, lambda: from_query(card.query))

    def verdict() -> Verdict:
        tried = Attempt(from_query(card.query).scene, sandbox.bench.outcome(), sandbox[PAIRS])
        return judge(card.goal, tried)

    # Where the stage has a caption to spare, the hints go there and follow the hand.
    narrated = bool(card.goal) and address == HOME
    if narrated:
        sandbox.bench.narrator = lambda: verdict().words
    with stage:
        show_page(address, sandbox)
    with words:
        try:
            with patience():
                text, *choices = _texts.get(card, lambda: _filled(card))
                st.markdown(text)
                if choices:
                    _prediction(card, dict(zip(card.choices, choices, strict=True)))
                if card.goal and ((found := verdict()).passed or not narrated):
                    show_verdict(Verdict(True, "Challenge met.") if narrated else found)
        except SvmError as error:
            st.warning(plain(str(error)))


def _filled(card: Card) -> list[str]:
    return [markdown(fill(text, card.query)) for text in (card.text, *card.choices)]


def markdown(text: str) -> str:
    """A lesson's text with everything but its formulas, code and emphasis made plain."""
    parts = MARKUP.split(text.strip())
    for index in range(1, len(parts), 2):  # or the stop after a formula could start a new line
        formula, after = parts[index : index + 2]
        if formula[0] == "$" and after.startswith((".", ",", ":", "?")):
            parts[index : index + 2] = rf"{formula[:-1]}\text{{{after[0]}}}$", after[1:]
    parts[::2] = [re.sub(r"\S+", lambda word: plain(word[0]), part) for part in parts[::2]]
    return "".join(parts)


def _prediction(card: Card, labels: dict[str, str]) -> None:
    guess = st.pills(
        "Your prediction", card.choices, format_func=labels.__getitem__, key=f"guess-{hash(card)}"
    )
    if guess == card.right:
        st.success("Yes. The next card shows why.")
    elif guess:
        st.info("Many people think so. Try it out, or turn to the next card.")


def show_verdict(verdict: Verdict) -> None:
    (st.success if verdict.passed else st.info)(plain(verdict.words))


def check_link(card: Card) -> None:
    try:
        address = one_of(tuple(name for name in TITLES if name != LESSONS), card.page or HOME)
    except SvmError as error:
        raise SvmError(f"its link names no page: {error}") from error
    if notices := Visit(from_query(card.query), page_at(address).OPTIONS).notices:
        raise SvmError(f"in its link, {notices[0]}")
