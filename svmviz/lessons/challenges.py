"""Goals that the solver checks. Each answers an attempt with praise or with a hint."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from svmviz.analysis.errors import wrong_count
from svmviz.analysis.outcome import Outcome, attempt
from svmviz.core import RULES, NotSeparableError, Solution, SvmError, smo
from svmviz.data.scene import Scene
from svmviz.views.numbers import counted, number
from svmviz.views.sentences import b_is_interval, remark

# On a phone, one pixel of the slider changes C by about a tenth.
CLOSE_ENOUGH = 1.3


@dataclass(frozen=True)
class Attempt:
    """The card's scene, what the student has made of it, and the SMO pairs they picked."""

    start: Scene
    outcome: Outcome
    pairs: tuple[tuple[int, int], ...] = ()

    @property
    def placed(self) -> list[int]:
        """The rows that the card's scene does not have."""
        before, now = (
            np.column_stack([scene.points.X, scene.points.y]).tolist()
            for scene in (self.start, self.outcome.scene)
        )
        known = set(map(tuple, before))
        return [index for index, row in enumerate(now) if tuple(row) not in known]

    @property
    def deleted(self) -> int:
        return len(self.start.points) - len(self.outcome.scene.points)


@dataclass(frozen=True)
class Verdict:
    passed: bool
    words: str


class Hint(Exception):
    """Why an attempt does not yet meet its goal."""


def judge(goal: str, tried: Attempt) -> Verdict:
    try:
        return Verdict(True, GOALS[goal](tried))
    except (Hint, SvmError) as hint:
        return Verdict(False, str(hint))


def _need(met: object, hint: str) -> None:
    if not met:
        raise Hint(hint)


def _solution(outcome: Outcome) -> Solution:
    if outcome.solution is None:
        raise Hint(remark(outcome))
    return outcome.solution


def _only_deleting(tried: Attempt) -> tuple[Solution, Solution]:
    _need(not tried.placed, "Only deleting is allowed here. Undo what you placed or moved.")
    _need(tried.outcome.scene.settings == tried.start.settings, "Leave the sliders as they were.")
    _need(tried.deleted, "Choose Delete, then click a point.")
    return _solution(attempt(tried.start)), _solution(tried.outcome)


def _same_points(tried: Attempt) -> Solution:
    _need(not tried.placed and not tried.deleted, "Keep the points as they were: use the sliders.")
    return _solution(tried.outcome)


def _newest(tried: Attempt) -> tuple[Solution, int]:
    _need(tried.placed, "Click the plane to place a point, then drag it.")
    return _solution(tried.outcome), tried.placed[-1]


def delete_unneeded(tried: Attempt) -> str:
    before, now = _only_deleting(tried)
    moved = not np.allclose(now.decision_function(before.problem.X), before.f, atol=1e-6)
    _need(not moved, "The boundary moved, so you deleted a point that mattered. Undo it.")
    idle = int(np.count_nonzero(now.alpha == 0))
    _need(not idle, f"Nothing has moved. {counted(idle, 'more point')} can go.")
    return f"{counted(tried.deleted, 'point')} gone, and the boundary has not moved."


def widen_margin(tried: Attempt) -> str:
    before, now = (one.margin_width or 0 for one in _only_deleting(tried))
    _need(tried.deleted == 1, f"You deleted {tried.deleted}. Undo until only one is gone.")
    _need(
        now > before * (1 + 1e-6),
        "No change: that point was not needed. Undo, and try one with α > 0.",
    )
    return f"The margin widens from {number(before)} to {number(now)}."


def on_margin_unused(tried: Attempt) -> str:
    solution, row = _newest(tried)
    alpha, reach = solution.alpha[row], number(solution.margins[row])
    _need(
        alpha == 0,
        f"Its α is {number(alpha)}: it pushes on the margin. Move it back, with Snap on.",
    )
    on_margin = solution.positions[row] == "on the margin"
    _need(
        on_margin, f"Its α is 0, but y·f = {reach}. Turn Snap on and drag it onto the dashed line."
    )
    return f"Point {row + 1} has y·f = 1 and α = 0."


def bounded_correct(tried: Attempt) -> str:
    solution, row = _newest(tried)
    alpha, reach = number(solution.alpha[row]), number(solution.margins[row])
    wrong = solution.positions[row] == "misclassified"
    _need(not wrong, f"Too far: y·f = {reach}, so it is misclassified. Drag it back a little.")
    _need(
        solution.categories[row] == "bounded",
        f"Its α is only {alpha}. Drag it towards the other class.",
    )
    return f"Point {row + 1} has α = C and y·f = {reach}: bounded, and on the right side."


def inseparable(tried: Attempt) -> str:
    _need(tried.outcome.scene.hard, "Keep the hard margin: undo the change to C.")
    if isinstance(tried.outcome.error, NotSeparableError):
        return "The hulls overlap, so there is no hard margin and W has no maximum."
    width = number(_newest(tried)[0].margin_width or 0)
    raise Hint(f"A margin {width} wide still fits. Try among the points of the other class.")


def no_free_vector(tried: Attempt) -> str:
    solution = _same_points(tried)
    free = int(np.count_nonzero(solution.categories == "free"))
    advice = "Lower C until their α reach it."
    if (solution.categories == "bounded").any():
        advice = "They took up the load when others hit the ceiling. Raise C a little."
    _need(not free, f"There are still {counted(free, 'free vector')}. {advice}")
    _need(b_is_interval(solution), "None is free, but b is only just pinned. Go a little lower.")
    low, high = (number(end) for end in solution.b_interval)
    return f"No vector is free, and every b from {low} to {high} is optimal."


def smallest_hard_C(tried: Attempt) -> str:
    solution = _same_points(tried)
    C, tallest = (
        solution.problem.C,
        _solution(attempt(tried.start.with_setting("C", math.inf))).alpha.max(),
    )
    _need(
        not solution.slack.any(),
        f"At C = {number(C)} the ceiling squashes some α, so there is slack.",
    )
    room = "No α reaches the ceiling, so it has room to fall."
    _need(CLOSE_ENOUGH * tallest >= C, f"This is the hard-margin answer. {room}")
    return f"Yes. The threshold is the largest hard-margin α, {number(tallest)}."


def no_errors(tried: Attempt) -> str:
    wrong = wrong_count(_same_points(tried))
    _need(not wrong, f"{counted(wrong, 'point')} on the wrong side. Let the boundary bend more.")
    return "Every point is on its own side."


def fewest_steps(tried: Attempt) -> str:
    _same_points(tried)
    _need(tried.pairs, "Click two points to move their α.")
    problem = (tried.start.points.X, tried.start.points.y, tried.start.C, tried.start.kernel)
    mine, best = (
        smo(*problem, pairs=tried.pairs),
        min(len(smo(*problem, rule=rule)) for rule in RULES),
    )
    steps, W = counted(len(mine) - 1, "step"), number(mine[-1].dual_objective)
    _need(mine.status == "converged", f"W = {W} after {steps}. Which points matter in the end?")
    _need(len(mine) <= best, f"Done in {steps}, but {best - 1} will do. Press ⇤ and pick again.")
    return f"Finished in {steps}: no built-in rule does better."


GOALS: dict[str, Callable[[Attempt], str]] = {
    goal.__name__.replace("_", "-"): goal
    for goal in (
        delete_unneeded,
        widen_margin,
        on_margin_unused,
        bounded_correct,
        inseparable,
        no_free_vector,
        smallest_hard_C,
        no_errors,
        fewest_steps,
    )
}
