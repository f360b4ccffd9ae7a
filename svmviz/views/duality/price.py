"""One constraint loosened: the boundary that results, and what it saves against α·ε."""

from dataclasses import dataclass

import numpy as np

from svmviz.analysis.price import MOST_EPSILON, Price
from svmviz.core import Solution
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.views.axes import linear_axis
from svmviz.views.bare_plane import numbered
from svmviz.views.boundary import boundary, grid_of
from svmviz.views.formulas import colored
from svmviz.views.marks import Dots, Labels, Lines, Mark
from svmviz.views.notation import HANDLE
from svmviz.views.notes import Notes
from svmviz.views.numbers import number, operand, sub, tex
from svmviz.views.picture import Panel, Picture
from svmviz.views.plane import legend, plane, point_tips, rings
from svmviz.views.sentences import scene_words


@dataclass(frozen=True)
class Bargain:
    """The optimum `before` and `after` point `i` is let off by `epsilon`."""

    before: Solution
    after: Solution
    i: int
    epsilon: float
    price: Price

    @property
    def noise(self) -> float:
        return 1e-10 * self.before.dual_objective

    @property
    def fall(self) -> float:
        fall = self.before.dual_objective - self.after.dual_objective
        return fall if abs(fall) > self.noise else 0.0

    @property
    def rate(self) -> float:
        rate = self.price.rate(self.epsilon)
        return rate if rate > 1e-9 * self.price.greatest else 0.0


def price_picture(scene: Scene, window: Window, deal: Bargain) -> Picture:
    moved = boundary(deal.after.decision_grid(*grid_of(window)), window, "accent")
    panel = numbered(plane(scene.points, window, deal.before, [moved]), scene.points, [deal.i])
    verb, way = ("Loosen", "falls") if deal.epsilon >= 0 else ("Tighten", "rises")
    size = abs(deal.epsilon)
    caption = (
        f"{verb} point {deal.i + 1} by {number(size)} and the optimum {way} by "
        f"{number(abs(deal.fall))}. Its α foretold {number(deal.rate * size)}. Pick another point."
    )
    return Picture(
        [panel.plus(rings(scene.points, [deal.i])), _curve(deal)],
        " · ".join([*scene_words(scene), f"point {deal.i + 1}", f"ε = {number(deal.epsilon)}"]),
        caption,
        [*legend(scene.points, False), (HANDLE, "solved again")],
        tips=point_tips(deal.before),
        share=0.45,
    )


def _curve(deal: Bargain) -> Panel:
    price = deal.price
    ends = np.array([-MOST_EPSILON, 0, MOST_EPSILON])
    foretold = ends * [price.greatest, 0, price.least]
    reach = max(np.abs(price.falls).max(), np.abs(foretold).max())
    reach = 1.25 * (reach if reach > deal.noise else float(deal.before.alpha.max()) / 2)
    name = f"α{sub(deal.i)}"
    slopes = [number(one, noise=1e-9 * price.greatest) for one in (price.greatest, price.least)]
    texts = [f"{name}·ε, with {name} = {slope}" for slope in slopes]
    shown = slice(0 if price.is_range else 1, 2)
    marks: list[Mark] = [
        Lines(ends, foretold, dash="dashed"),
        Lines(price.epsilons, price.falls, "accent", 3.2),
        Dots([deal.epsilon], [deal.fall], 8, (HANDLE,)),
        Labels([deal.epsilon], [deal.fall], [number(deal.fall)], "accent", "below", 12, True),
        Labels((0.7 * ends[::2])[shown], (0.7 * foretold[::2])[shown], texts[shown], gap=34),
    ]
    x = linear_axis(-1.06 * MOST_EPSILON, 1.06 * MOST_EPSILON, "ε", most=6)
    title = "Fall in the optimum, against α·ε (dashed)"
    return Panel("price", title, x, linear_axis(-reach, reach, most=6), marks)


def price_notes(deal: Bargain) -> Notes:
    price, i, epsilon = deal.price, f"_{{{deal.i + 1}}}", operand(tex(deal.epsilon))
    slack = rf" - \xi{i}" if np.isfinite(deal.before.problem.C) else ""
    optima = " - ".join(tex(one.dual_objective, 6) for one in (deal.before, deal.after))
    foretold = rf"{tex(deal.rate)} \cdot {epsilon} = {tex(deal.rate * deal.epsilon)}"
    words = "α is the rate at which the optimum falls as its constraint gives way, for small ε. "
    if price.is_range:
        ends = (tex(end, noise=1e-9 * price.greatest) for end in (price.least, price.greatest))
        foretold += rf", \quad \alpha{i} \in [{', '.join(ends)}]"
        words += (
            "This α is not unique, so the price is a range: loosening gains the least optimal "
            "value, and tightening costs the greatest."
        )
    else:
        words += "A point with α = 0 is not in the way, so letting it off saves nothing."
    lines = [
        rf"y{i} f(x{i}) \ge 1 - \varepsilon{slack} = {tex(1 - deal.epsilon)}{slack}",
        rf"P^*(0) - P^*(\varepsilon) = {optima} = {colored('accent', tex(deal.fall))}",
        rf"\alpha{i}\, \varepsilon = {foretold}",
    ]
    return Notes(lines, words)
