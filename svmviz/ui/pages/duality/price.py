"""Pick a point and loosen its constraint."""

from svmviz.analysis.price import MOST_EPSILON, Price, loosened
from svmviz.core import MAX_POINTS
from svmviz.data.dials import Dial
from svmviz.stage.gestures import Gesture
from svmviz.ui.ideas import needs
from svmviz.ui.ideas.desk import Desk
from svmviz.ui.ideas.idea import Idea
from svmviz.ui.options import amount
from svmviz.ui.showing import Still
from svmviz.views.controls import Slider
from svmviz.views.duality.price import Bargain, price_notes, price_picture
from svmviz.views.numbers import number

DIAL = Dial("ε", -MOST_EPSILON, MOST_EPSILON)
POINT = amount("point", 0, 1, MAX_POINTS, whole=True)  # by default, the one of largest α
EPSILON = amount("epsilon", 0.1, DIAL.low, DIAL.high)


def _bargain(desk: Desk) -> Bargain:
    solution, key, epsilon = desk.solution, desk.scene.key, desk[EPSILON]
    i = int(desk[POINT]) - 1
    if not 0 <= i < len(solution.alpha):
        i = int((solution.alpha >= (1 - 1e-9) * solution.alpha.max()).argmax())
    price = desk.remember("price", (key, i), lambda: Price.of(solution, i))
    after = desk.remember("loosened", (key, i, epsilon), lambda: loosened(solution, i, epsilon))
    return Bargain(solution, after, i, epsilon, price)


def _draw(desk: Desk) -> Still:
    epsilon = desk[EPSILON]
    slider = Slider("epsilon", DIAL.symbol, DIAL.share_of(epsilon), number(epsilon), 100)
    return Still(price_picture(desk.scene, desk.bench.window, _bargain(desk)), [slider])


def _react(desk: Desk, gesture: Gesture) -> None:
    if gesture.target == "epsilon":
        desk.set(EPSILON, DIAL.value_at(gesture.x), gesture.final)
    elif gesture.target == "point" and gesture.kind == "tap":
        desk.set(POINT, gesture.item + 1)


IDEA = Idea("α as a price", _draw, _react, lambda desk: price_notes(_bargain(desk)), [needs.convex])
