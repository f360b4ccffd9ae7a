"""The same points solved again and again as one thing changes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from svmviz.analysis.errors import can_hold_out, held_out_errors
from svmviz.analysis.outcome import Outcome, attempt
from svmviz.core import (
    Blend,
    Event,
    Floats,
    Kernel,
    OutOfTimeError,
    SvmError,
    budget,
    c_path,
    checkpoint,
)
from svmviz.data.dials import DIALS, Dial
from svmviz.data.scene import Scene

FRAMES = 241
# Large scenes get fewer frames, so that a sweep holds about this many multipliers at most.
MOST_MULTIPLIERS = 250_000
# Charts of so few breakpoints show each sharply. With more, fewer samples look just the same.
FEW_BREAKPOINTS, COARSE_SAMPLES = 40, 61
HELD_OUT_SAMPLES = 11
HELD_OUT_SECONDS = 3.0
MIX = Dial("t", 0, 1)


@dataclass(frozen=True)
class Course:
    """The values a sweep runs through. Positions count frames, and may fall between them."""

    name: str
    dial: Dial
    length: int
    scene_at: Callable[[float], Scene]

    def value_at(self, position: float) -> float:
        dial, share = self.dial, position / (self.length - 1)
        if dial.log:
            return float(dial.low * (dial.high / dial.low) ** share)
        value = dial.low + share * (dial.high - dial.low)
        return round(value) if dial.whole else round(value, 12)

    def position_of(self, value: float) -> float:
        return self.dial.share_of(value) * (self.length - 1)

    @property
    def values(self) -> list[float]:
        return [self.value_at(position) for position in range(self.length)]


@dataclass(frozen=True)
class Sweep:
    """Both by position: `samples`, evenly spread and already solved, and the `events` at each
    breakpoint of an exact path. `outcome_at` gives any other frame."""

    course: Course
    samples: dict[float, Outcome]
    outcome_at: Callable[[float], Outcome]
    events: dict[float, list[Event]] = field(default_factory=dict)
    note: str = ""
    nbytes: int = 0

    def held_out(self) -> tuple[Floats, Floats]:
        """Positions and the held-out error at each; none where the points are too few."""
        course, points = self.course, self.samples[0].scene.points
        count = min(HELD_OUT_SAMPLES, course.length) if can_hold_out(points) else 0
        positions = np.linspace(0, course.length - 1, count).round()
        scenes = (course.scene_at(course.value_at(position)) for position in positions)
        with budget(HELD_OUT_SECONDS):
            errors = np.fromiter(held_out_errors(points, scenes), float) if count else positions
        return positions, errors


def sweep_setting(scene: Scene, name: str) -> Sweep:
    """Sweep C or a parameter of the scene's kernel."""
    if name == "C":
        return _follow_path(scene)
    dial = DIALS[name]
    if name == "gamma":
        dial = replace(dial, low=scene.natural_gamma / 30, high=scene.natural_gamma * 100)
    length = int(dial.high - dial.low + 1) if dial.whole else _length(scene)
    return _sample(Course(name, dial, length, lambda value: scene.with_setting(name, value)))


def sweep_blend(scene: Scene, into: Kernel) -> Sweep:
    def scene_at(t: float) -> Scene:
        return replace(scene, kernel=Blend(scene.kernel, into, t))

    return _sample(Course("blend", MIX, _length(scene), scene_at))


def _length(scene: Scene) -> int:
    return min(FRAMES, MOST_MULTIPLIERS // len(scene.points))


def _sample(course: Course, note: str = "") -> Sweep:
    """Solve every frame from its neighbour's solution. If time runs out, keep what there is."""
    outcomes: list[Outcome] = []
    latest = None
    for value in course.values:
        outcome = attempt(course.scene_at(value), latest)
        if isinstance(outcome.error, OutOfTimeError):
            if len(outcomes) < 2:
                raise outcome.error
            reached = replace(course.dial, high=course.value_at(len(outcomes) - 1))
            course = replace(course, dial=reached, length=len(outcomes))
            note += " Time ran out, so the sweep stops early. Fewer points would go further."
            break
        outcomes.append(outcome)
        latest = outcome.solution or latest
    nbytes = sum(outcome.nbytes for outcome in outcomes)
    samples = {float(position): outcome for position, outcome in enumerate(outcomes)}
    return Sweep(course, samples, lambda at: outcomes[round(at)], note=note.strip(), nbytes=nbytes)


def _follow_path(scene: Scene) -> Sweep:
    path = c_path(scene.points.X, scene.points.y, scene.kernel)
    dial = replace(DIALS["C"], low=path.C_min, high=path.C_max)
    course = Course("C", dial, _length(scene), lambda C: scene.with_setting("C", C))
    if not path.exact:
        return _sample(course, path.reason)
    events: dict[float, list[Event]] = {}
    for event in path.events:
        events.setdefault(course.position_of(event.C), []).append(event)

    samples: dict[float, Outcome] = {}

    def outcome_at(position: float) -> Outcome:
        if position in samples:
            return samples[position]
        C = events[position][0].C if position in events else course.value_at(position)
        C = min(max(C, path.C_min), path.C_max)
        try:
            return Outcome(course.scene_at(C), path.at(C))
        except SvmError:
            return attempt(course.scene_at(C))

    count = course.length if len(events) <= FEW_BREAKPOINTS else min(COARSE_SAMPLES, course.length)
    for position in np.linspace(0, course.length - 1, count).tolist():
        checkpoint()
        samples[position] = outcome_at(position)
    nbytes = count * samples[0].nbytes + path.nbytes
    return Sweep(course, samples, outcome_at, events, nbytes=nbytes)
