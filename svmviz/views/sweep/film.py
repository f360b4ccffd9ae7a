"""A sweep as a film."""

from bisect import bisect_right

from svmviz.analysis.sweep import Sweep
from svmviz.data.window import Window
from svmviz.views.numbers import counted
from svmviz.views.picture import Film, Picture
from svmviz.views.plane import legend, point_tips, rings
from svmviz.views.sentences import remark, summary
from svmviz.views.solved import outcome_plane
from svmviz.views.sweep.panels import sweep_charts
from svmviz.views.sweep.words import breakpoint_sentence

SECONDS = 8
SHARE = 0.52
QUESTIONS = {
    "C": "C caps every α. As it grows, are there more support vectors or fewer?",
    "gamma": "γ sets how sharply the kernel responds. When does the boundary start to memorise?",
    "coef0": "coef0 shifts every dot product. What does that do to the boundary?",
    "degree": "Each degree lets the boundary bend more. Does it need to?",
    "blend": "k = (1 − t)·k₁ + t·k₂ is a kernel too. How soon does the second take over?",
}
# With more breakpoints than this, their sentences would flash by too fast to read.
MOST_NARRATED = 12


def sweep_film(sweep: Sweep, window: Window) -> Film:
    course, charts, stops = sweep.course, sweep_charts(sweep), sorted(sweep.events)

    def frame(position: float) -> Picture:
        events = sweep.events.get(position)
        outcome = sweep.outcome_at(position)
        solution, points = outcome.solution, outcome.scene.points
        plane = outcome_plane(outcome, window)
        passed = bisect_right(stops, position)
        if events:
            caption = f"{breakpoint_sentence(events)} (Breakpoint {passed} of {len(stops)}.)"
            plane = plane.plus(rings(points, [event.index for event in events]))
        elif solution is None or not solution.convex:
            caption = f"{remark(outcome)} {sweep.note}"
        elif passed and len(stops) <= MOST_NARRATED:
            caption = f"{breakpoint_sentence(sweep.events[stops[passed - 1]])} {remark(outcome)}"
        else:
            hint = f"Next and Back visit the {counted(len(stops), 'breakpoint')}." if stops else ""
            caption = f"{QUESTIONS.get(course.name, '')} {sweep.note or hint}"
        panels = [plane, *(chart.at(solution, position) for chart in charts)]
        tips = point_tips(solution) if solution else None
        return Picture(panels, summary(outcome), caption, legend(points), tips=tips, share=SHARE)

    def position_of(value: float) -> float:
        position = course.position_of(value)
        between_frames = stops and abs(position - round(position)) > 0.01  # a path can show it
        otherwise = position if between_frames else round(position)
        return next((stop for stop in stops if abs(stop - position) < 1e-6), otherwise)

    def value_at(position: float) -> float:
        return float(f"{course.value_at(position):.{12 if position in sweep.events else 5}g}")

    backdrop = [chart.backdrop for chart in charts]
    fps = course.length / SECONDS
    return Film(course.length, frame, fps, backdrop, stops, sweep.nbytes, position_of, value_at)
