"""Duality: why maximising W over α solves the problem we started with."""

from svmviz.ui.ideas.page import show_ideas
from svmviz.ui.options import choice
from svmviz.ui.pages.duality import derivation, game, geometry, price, saddle
from svmviz.ui.visit import Visit

IDEAS = {
    "derivation": derivation.IDEA,
    "game": game.IDEA,
    "saddle": saddle.IDEA,
    "price": price.IDEA,
    "arrows": geometry.ARROWS,
    "hulls": geometry.HULLS,
}
VIEW = choice("view", IDEAS)
OPTIONS = (VIEW, derivation.STEP, saddle.T, saddle.S, price.POINT, price.EPSILON, geometry.ORIGIN)


def show(visit: Visit) -> None:
    show_ideas(visit, "duality", VIEW, IDEAS)
