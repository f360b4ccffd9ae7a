"""Kernels: the dual needs only dot products, so anything that acts like one will do."""

from svmviz.ui.ideas.page import show_ideas
from svmviz.ui.options import choice
from svmviz.ui.pages.kernels import comparison, gram, lift, pair, probe
from svmviz.ui.visit import Visit

IDEAS = {
    "gram": gram.IDEA,
    "probe": probe.IDEA,
    "lift": lift.IDEA,
    "compare": comparison.COMPARE,
    "map": comparison.MAP,
}
VIEW = choice("view", IDEAS)
OPTIONS = (VIEW, pair.FIRST, pair.SECOND, gram.ANGLE, *probe.PLACE)


def show(visit: Visit) -> None:
    show_ideas(visit, "kernels", VIEW, IDEAS)
