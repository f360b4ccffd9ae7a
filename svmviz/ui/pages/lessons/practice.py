"""Practice: solve a small problem on paper, and have it marked."""

from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from svmviz.core import SvmError
from svmviz.data.dials import Dial
from svmviz.data.link import Opened
from svmviz.data.scene import Scene
from svmviz.export.worked import by_hand, worked_solution
from svmviz.lessons.challenges import Verdict
from svmviz.lessons.facts import written
from svmviz.lessons.practice import mark, practice_scene
from svmviz.ui.options import amount
from svmviz.ui.pages import HOME
from svmviz.ui.pages.lessons.card import show_verdict
from svmviz.ui.pages.lessons.sandbox import sandbox_for
from svmviz.ui.showing import Still
from svmviz.ui.theatre import show_stage
from svmviz.ui.visit import Visit
from svmviz.views.numbers import sub
from svmviz.views.solved import points_picture, solved_picture

PROBLEM = amount("problem", 1, 1, 1e9, whole=True)
ADVICE = "Guess the support vectors, put them on their margins, then check the rest."


def show_practice(visit: Visit, words: DeltaGenerator, stage: DeltaGenerator) -> None:
    seed = int(visit[PROBLEM])
    scene = practice_scene(seed)
    sandbox = sandbox_for(visit, seed, HOME, lambda: Opened(scene, {}, []))
    verdicts = sandbox.keep("verdicts", list[Verdict])
    with words:
        st.markdown(_statement(seed, scene))
        if verdict := _answer_form(seed, scene):
            verdicts[:] = [verdict]
        for verdict in verdicts:
            show_verdict(verdict)
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
            st.button(
                "Another problem", on_click=visit.__setitem__, args=(PROBLEM, seed % 10**9 + 1)
            )
            revealed = st.toggle("Solution", key=f"solution-{seed}")
    revealed |= any(verdict.passed for verdict in verdicts)

    def draw() -> Still:
        if revealed:
            picture = solved_picture(sandbox.bench.outcome(), sandbox.bench.window, editable=False)
            return Still(replace(picture, caption="The working is below the picture."))
        return Still(points_picture(scene, sandbox.bench.window, ADVICE, editable=False))

    with stage:
        show_stage(sandbox, draw, lambda gesture: None)
        if revealed:
            st.markdown(by_hand(scene))
            st.expander("In full, with SMO's steps").markdown(worked_solution(scene))


def _statement(seed: int, scene: Scene) -> str:
    rows = list(enumerate(zip(scene.points.X, scene.points.y, strict=True)))
    classes = (
        f"**{name}**: "
        + ", ".join(f"x{sub(row)} = {written(x)}" for row, (x, y) in rows if y == label)
        for label, name in ((1, "+1"), (-1, "−1"))
    )
    margin = "a hard margin" if scene.hard else f"C = {written(scene.C)}"
    return "  \n".join([f"**Problem {seed}.** Solve with {margin}.", *classes])


def _answer_form(seed: int, scene: Scene) -> Verdict | None:
    names = [*(f"α{sub(row)}" for row in range(len(scene.points))), "w₁", "w₂", "b"]
    with st.form(f"answer-{seed}", border=False):
        with st.container(horizontal=True, gap="xsmall"):
            texts = [st.text_input(name, key=f"{name}-{seed}", width=68) for name in names]
        if not st.form_submit_button("Check", help="Fractions such as 2/3 are fine."):
            return None
    if blank := [name for name, text in zip(names, texts, strict=True) if not text.strip()]:
        return Verdict(False, f"Fill in {blank[0]}, with a number such as 0 or 2/3.")
    try:
        numbers = [
            Dial(name, -1e6, 1e6).parse(text) for name, text in zip(names, texts, strict=True)
        ]
    except SvmError as error:
        return Verdict(False, f"{error}, such as 0 or 2/3.")
    return mark(scene, numbers)
