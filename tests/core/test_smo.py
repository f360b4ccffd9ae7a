import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from svmviz.core import RBF, RULES, Linear, Sigmoid, Solution, smo, solve


def test_the_eight_points_take_four_steps(eight):
    trace = smo(*eight, C=10)
    assert trace.status == "converged"
    assert trace.dual_objectives == pytest.approx([0, 0.25, 0.5, 0.75, 1])
    assert trace[0].pair is None and not trace[0].alpha.any()
    assert len(smo(*eight, C=10, rule="second order")) == 2


def test_smo_may_end_at_another_optimal_alpha(eight):
    last, exact = smo(*eight, C=0.3)[-1].solution, solve(*eight, C=0.3)
    assert (np.count_nonzero(last.alpha), np.count_nonzero(exact.alpha)) == (4, 6)
    assert last.w == pytest.approx(exact.w)


@pytest.mark.parametrize("kernel", [Linear(), RBF()])
@pytest.mark.parametrize("rule", RULES)
def test_each_move_explains_its_step(moons, rule, kernel):
    trace = smo(*moons, 1, kernel, rule)
    y, K = trace.problem.y, kernel(moons[0], moons[0])
    for number in range(1, len(trace), len(trace) // 25):
        before, after = trace[number - 1], trace[number]
        move, pair = after.move, list(after.pair)
        wanted = y - K @ (before.alpha * y)
        assert move.wanted_b == pytest.approx(wanted[pair], abs=1e-9) and move.slope > 0
        assert move.curvature == pytest.approx([1, -1] @ K[np.ix_(pair, pair)] @ [1, -1])
        assert move.length == pytest.approx(min(move.unclipped, move.room[1]))
        assert move.room[0] <= 0 <= move.room[1]
        assert move.before == tuple(before.alpha[pair]) and move.after == tuple(after.alpha[pair])
        change = np.zeros(len(y))
        change[pair] = move.length * y[pair] * [1, -1]
        assert after.alpha == pytest.approx(before.alpha + change, abs=1e-12)
        assert after.dual_objective == pytest.approx(before.dual_objective + move.gain)
        assert after.solution.dual_objective == pytest.approx(after.dual_objective)
    assert trace.status == "converged" and not trace[-1].solution.violators.any()


def test_a_long_run_is_small_and_reads_the_same_in_any_order(moons):
    trace = smo(*moons, C=1e6, max_steps=5000)
    assert (trace.status, len(trace)) == ("step limit", 5001)
    assert trace.moves.nbytes + sum(alpha.nbytes for alpha in trace.snapshots) < 70 * len(trace)
    numbers = [0, 1023, 1024, 1025, 2048, 4999, 5000]
    forwards = [trace[k].solution.f for k in numbers]
    with ThreadPoolExecutor(3) as pool:
        backwards = list(pool.map(lambda k: trace[k].solution.f, numbers[::-1]))
    assert np.array_equal(forwards, backwards[::-1])
    for k in numbers:
        again = Solution.at(trace.problem, trace[k].alpha)
        assert again.dual_objective == pytest.approx(trace.dual_objectives[k])


def test_the_seed_fixes_a_random_run(moons):
    one, same, other = (smo(*moons, rule="random", seed=seed, max_steps=50) for seed in (1, 1, 2))
    assert np.array_equal(one.moves, same.moves) and not np.array_equal(one.moves, other.moves)


def test_hand_picked_pairs(eight):
    trace = smo(*eight, C=10, pairs=[(0, 1), (4, 0)])
    assert trace.status == "waiting"
    assert trace[1].move.length == 0 and not trace[1].alpha.any()
    assert trace[2].pair == (0, 4)
    assert smo(*eight, C=10, pairs=[(7, 0)]).status == "converged"


@pytest.mark.parametrize(
    ("X", "y", "kernel"),
    [
        ([[0, 0], [4, 0], [2, 4], [2, 1]], [1, 1, 1, -1], Linear()),
        ([[1, 1], [1, 1], [3, 2]], [1, -1, 1], RBF()),
        ([[1, 0], [3, 0], [0, 2], [0, 5]], [1, -1, 1, -1], Sigmoid()),
    ],
)
def test_w_grows_without_bound_where_no_hard_margin_exists(X, y, kernel):
    trace = smo(X, y, math.inf, kernel)
    objectives = trace.dual_objectives
    assert trace.status == "unbounded" and np.isfinite(objectives).all()
    assert objectives[-1] > 1.8 * objectives[len(trace) // 2]
    assert trace[-1].solution.primal_objective == math.inf
