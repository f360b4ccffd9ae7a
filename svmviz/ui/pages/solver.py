"""Solver: SMO one step at a time."""

import re
from dataclasses import dataclass
from functools import partial

import streamlit as st

from svmviz.analysis.outcome import attempt
from svmviz.core import RULES, SvmError, budget, smo
from svmviz.stage.gestures import Gesture
from svmviz.ui.options import PRESENT, Option, amount, choice
from svmviz.ui.showing import QUICK_POINTS, Screening
from svmviz.ui.theatre import show_film_stage
from svmviz.ui.visit import Visit
from svmviz.views.controls import Button, Choice, Control
from svmviz.views.picture import Film
from svmviz.views.solver.film import smo_film, smo_poster
from svmviz.views.solver.words import BY_HAND

Pairs = tuple[tuple[int, int], ...]

MOST_STEPS = 100_000
SMO_SECONDS = 7
RULE_NAMED = {rule.replace(" ", "-"): rule for rule in (*RULES, BY_HAND)}
RULE_LABELS = {name: rule.capitalize() for name, rule in RULE_NAMED.items()} | {
    "by-hand": "I pick the pair"
}


def _read_pairs(text: str) -> Pairs:
    if not re.fullmatch(r"([1-9]\d{0,4}_[1-9]\d{0,4}(~|$))+", text, re.ASCII):
        raise SvmError("pairs are written like 1_5~2_8")
    rows = [int(digits) - 1 for digits in re.findall(r"\d+", text)]
    return tuple(zip(rows[::2], rows[1::2], strict=True))


def _write_pairs(pairs: Pairs) -> str:
    return "~".join(f"{i + 1}_{j + 1}" for i, j in pairs)


RULE = choice("rule", RULE_NAMED)
STEP = amount("step", 0, 0, MOST_STEPS, whole=True)
LUCK = amount("luck", 0, 0, 1e9, whole=True)
PAIRS: Option[Pairs] = Option("pairs", (), _read_pairs, _write_pairs)
OPTIONS = (RULE, LUCK, PAIRS, STEP)


@dataclass
class Run:
    """The scene that the step and the pairs belong to, and the first half of the next pair."""

    scene_key: str
    picked: int | None = None


def show(visit: Visit) -> None:
    show_film_stage(visit, "solver", partial(_screen, visit), partial(_react, visit))
    if not visit[PRESENT]:
        why = st.expander("Why two at a time?", key="smo-why", on_change="rerun")
        if why.open:
            with why:
                _explain()


def _run(visit: Visit) -> Run:
    key = visit.bench.scene.key
    run = visit.keep("smo run", lambda: Run(key))
    if run.scene_key != key:
        run.scene_key = key
        _restart(visit, run)
    return run


def _restart(visit: Visit, run: Run) -> None:
    run.picked, visit[STEP], visit[PAIRS] = None, 0, ()


def _screen(visit: Visit) -> Screening:
    scene, window, picked = visit.bench.scene, visit.bench.window, _run(visit).picked
    rule, seed, count = RULE_NAMED[visit[RULE]], int(visit[LUCK]), len(scene.points)
    pairs = tuple(pair for pair in visit[PAIRS] if max(pair) < count and pair[0] != pair[1])
    run_smo = partial(smo, scene.points.X, scene.points.y, scene.C, scene.kernel)
    run_smo = (
        partial(run_smo, pairs=pairs) if rule == BY_HAND else partial(run_smo, rule=rule, seed=seed)
    )

    def make() -> Film:
        with budget(SMO_SECONDS):
            trace = run_smo(max_steps=MOST_STEPS)
        return smo_film(scene, window, trace, rule, attempt(scene).solution, picked)

    controls: list[Control] = [Choice("rule", "Pair", RULE_LABELS, visit[RULE])]
    if rule == "random":
        controls.append(Button("luck", f"Seed {seed}: draw again"))
    if scene.hard:
        controls.append(Button("soften", "Use a soft margin"))
    return Screening(
        ("smo", scene.key, window, rule, seed, pairs, picked),
        make,
        lambda: smo_poster(scene, window, run_smo(max_steps=1), rule),
        quick=count <= QUICK_POINTS or rule == BY_HAND,
        start=visit[STEP],
        on_rest=partial(visit.__setitem__, STEP),
        controls=controls,
    )


def _react(visit: Visit, gesture: Gesture) -> None:
    run = _run(visit)
    if gesture.target == "rule" and gesture.text in RULE_NAMED:
        visit[RULE] = gesture.text
        _restart(visit, run)
    elif gesture.target == "luck":
        visit[LUCK] += 1
        _restart(visit, run)
    elif gesture.target == "soften":
        visit.bench.soften()
    elif gesture.kind == "tap" and gesture.target == "point" and RULE_NAMED[visit[RULE]] == BY_HAND:
        _pick(visit, run, gesture.item)


def _pick(visit: Visit, run: Run, row: int) -> None:
    """Picking after going back replaces the steps that came later."""
    visit[PAIRS] = visit[PAIRS][: int(visit[STEP])]
    if run.picked is None:
        run.picked = row
    else:
        visit[PAIRS] += ((run.picked, row),) * (run.picked != row)
        run.picked = None
    visit[STEP] = len(visit[PAIRS])


def _explain() -> None:
    st.write(
        "The dual is not solved by setting its gradient to zero: the box and Σαy = 0 are in the "
        "way. One α alone cannot move without breaking Σαy = 0, but two can, along a line:"
    )
    st.latex(r"\alpha_i \leftarrow \alpha_i + y_i t \qquad \alpha_j \leftarrow \alpha_j - y_j t")
    st.write("Along that line W is a parabola, so its top has a closed form. The box may clip it.")
    st.latex(r"\Delta W = (b_i - b_j)\,t - \tfrac12 \eta t^2 \qquad t = \frac{b_i - b_j}{\eta}")
    st.latex(r"\eta = k_{ii} + k_{jj} - 2k_{ij} \qquad b_i = y_i - \sum_m \alpha_m y_m k_{mi}")
    st.write(
        "Until the run converges, some points' category (from α) and position (from y·f) disagree. "
        "That disagreement is the KKT violation, marked with a cross. Under a hard margin P is "
        "infinite until the line satisfies every constraint."
    )
