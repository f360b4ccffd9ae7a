"""Primal or dual: which side to solve, by counting, by measuring and by approximating."""

from svmviz.ui.ideas.page import show_ideas
from svmviz.ui.options import choice
from svmviz.ui.pages.primal_or_dual import fourier, measure, sizes
from svmviz.ui.visit import Visit

IDEAS = {"sizes": sizes.IDEA, "measure": measure.IDEA, "fourier": fourier.IDEA}
VIEW = choice("view", IDEAS)
OPTIONS = (VIEW, *sizes.SIZE.values(), sizes.MODEL, measure.SHAPE, fourier.COUNT, fourier.DRAW)


def show(visit: Visit) -> None:
    seen = measure.progress()
    show_ideas(visit, "primal-or-dual", VIEW, IDEAS)
    if visit[VIEW] == "measure":
        measure.follow(seen)
