"""Explore: edit the scene and watch the solution follow."""

import numpy as np
import streamlit as st

from svmviz.analysis.second_opinion import LARGE_C, ask_scikit_learn
from svmviz.core import Solution, SvmError
from svmviz.ui.options import PRESENT
from svmviz.ui.theatre import show_stage
from svmviz.ui.visit import Visit
from svmviz.ui.widgets import plain
from svmviz.views import formulas
from svmviz.views.numbers import number
from svmviz.views.sentences import INDEFINITE
from svmviz.views.table import point_table

OPTIONS = ()


def show(visit: Visit) -> None:
    bench = visit.bench
    show_stage(visit, bench.still, bench.react)
    if visit[PRESENT]:
        return
    parts = {"From α to the model": _model, "Every point": _table, "scikit-learn": _second_opinion}
    tabs = st.tabs(list(parts), key="explore-tab", on_change="rerun")
    solution = bench.outcome().solution
    # Under the tabs, not in them: a tab searches its whole content on each of the stage's replies.
    if solution:
        next(part for tab, part in zip(tabs, parts.values(), strict=True) if tab.open)(solution)
    else:
        st.write("The numbers appear here once the scene has a solution.")


def _model(solution: Solution) -> None:
    lines = [formulas.weights(solution), formulas.intercept(solution), formulas.balance(solution)]
    words = "Predict +1 where f(x) ≥ 0 and −1 elsewhere. Only points with α > 0 enter f."
    if solution.w is None:
        lines.insert(0, f"k(x, z) = {formulas.kernel_formula(solution.problem.kernel)}")
        words += " With this kernel w lives in feature space, so there is none to read off."
    st.latex(r" \\[0.8em] ".join([*lines, *formulas.objectives(solution)]))
    st.write(words if solution.convex else f"{words} {INDEFINITE}")


def _table(solution: Solution) -> None:
    problem = solution.problem
    place = {"x₁": problem.X[:, 0], "x₂": problem.X[:, 1], "y": problem.y}
    _show_table({"point": np.arange(1, len(problem.y) + 1), **place, **point_table(solution)})
    st.write(
        "α decides the **category** and y·f the **position**. They are separate facts: a point "
        "with α = 0 may lie on the margin, and a bounded one need have no slack. Complementary "
        "slackness makes both products 0; the second is what puts free vectors on the margin."
    )


def _second_opinion(solution: Solution) -> None:
    try:
        with st.spinner("Asking scikit-learn…"):
            opinion = ask_scikit_learn(solution.problem)
    except SvmError as error:
        st.warning(plain(str(error)))
        return
    ours = solution.coefs
    rows = opinion.support + sorted(set(np.flatnonzero(ours).tolist()) - set(opinion.support))
    compared = [("intercept_", "b", opinion.intercept, solution.b)]
    if opinion.coef is not None and solution.w is not None:
        pairs = enumerate(zip(opinion.coef, solution.w, strict=True))
        compared += [(f"coef_[{k}]", f"w{'₁₂'[k]}", theirs, mine) for k, (theirs, mine) in pairs]
    compared += [
        (f"dual_coef_, row {i}", f"αy of point {i + 1}", opinion.dual_coef[i], ours[i])
        for i in rows
    ]
    _show_table(
        dict(
            zip(("attribute", "meaning", "SVC", "svmviz"), zip(*compared, strict=True), strict=True)
        )
    )
    words = [
        "`dual_coef_` is neither α nor w: it is α·y for the support vectors, grouped by class, and "
        "for a linear kernel `coef_ = dual_coef_ @ support_vectors_`. Its rows count from 0. "
        "`SVC` stops at a tolerance of 0.001, so late digits differ."
    ]
    if np.isinf(solution.problem.C):
        words.append(f"It has no hard margin, and was given C = {number(LARGE_C)}.")
    if not solution.unique:
        words.append("Several α are optimal here, so it may have found another.")
    if not opinion.finished:
        words.append("**It was stopped before it converged.**")
    st.write(" ".join(words))


def _show_table(columns: dict[str, object]) -> None:
    import pandas as pd

    table = pd.DataFrame(columns)
    digits = st.column_config.NumberColumn(format="%.6g")
    st.dataframe(
        table, hide_index=True, column_config=dict.fromkeys(table.select_dtypes(float), digits)
    )
