import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from svmviz import SvmError
from svmviz.analysis.outcome import attempt
from svmviz.data.link import from_query
from svmviz.export.worked import by_hand
from svmviz.lessons.challenges import GOALS, Attempt, judge
from svmviz.lessons.course import Card, built_in, read, verify
from svmviz.lessons.facts import fill
from svmviz.lessons.practice import mark, practice_scene
from svmviz.ui.pages.lessons.card import check_link

ROOT = Path(__file__).parents[2]
FROZEN = (ROOT / "tests/frozen/lessons-v1.toml").read_text()
CARDS = [card for lesson in built_in().values() for card in lesson.cards]


def test_every_link_fact_and_claim_of_the_course_holds():
    verify(built_in(), check_link)
    assert sum(len(card.claims) for card in CARDS) > 20
    assert max(len(fill(card.text, card.query).split()) for card in CARDS) <= 70


def test_the_lecture_plan_visits_every_lesson_in_fifty_minutes():
    plan = (ROOT / "docs/teaching.md").read_text()
    rows = re.findall(r"^\| (\d+)–(\d+) \|.*?lesson=([\w-]+)", plan, re.MULTILINE)
    assert [name for *_, name in rows] == list(built_in())
    assert [start for start, *_ in rows] == ["0", *(end for _, end, _ in rows[:-1])]
    assert rows[-1][1] == "50"
    for link in re.findall(r"\(http://127\.0\.0\.1:8501(/(?!lessons)\S*?)\)", plan):
        check_link(Card(link, ""))


def test_the_frozen_lesson_file_of_version_1():
    course = read(FROZEN.encode())
    verify(course, check_link)
    ask, challenge = course["two-points"].cards
    assert fill(ask.text, ask.query).endswith("$w$ = (1, 0)")
    assert (fill(ask.right, ask.query), ask.wrong, challenge.goal) == (
        "2",
        ("1", "4"),
        "smallest-hard-C",
    )


def test_the_example_in_the_docs_loads():
    (example,) = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/formats.md").read_text(), re.DOTALL)
    course = read(example.encode("utf-8-sig"))
    verify(course, check_link)
    assert course


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ('title = "', "title = ", r"line 6"),
        ("version = 1", "version = 2", "top of the file.*version = 1"),
        ('id = "two-points"', 'id = "Two points"', "Lesson 1: its id"),
        ('goal = "small', 'goal = "large', "card 2: its goal is unknown"),
        ('goal = "', 'gaol = "', "card 2: “gaol” is not"),
        ('["1", "4"]', "[1, 4]", "card 1: “wrong” must be a list"),
        ("{{w}}", "{{alpha 3}}", "card 1: “alpha 3”: alpha has no entry 3"),
        ("{{w}}", "{{__import__('os')}}", "card 1: .*write a fact like"),
        ("margin = 2", "margin = 3", "card 1: the claim .* is false: the solver finds 2 and 3"),
        ("&C=5", "&C=-5", "card 2: in its link, C=-5"),
        ('"/?points=0_0_n~2_0_p&C=5', '"/lessons?C=5', "card 2: its link names no page"),
    ],
)
def test_a_mistake_in_a_lesson_file_is_placed(good, bad, message):
    with pytest.raises(SvmError, match=message):
        verify(read(FROZEN.replace(good, bad).encode()), check_link)


# For each goal: a change to its card's link that passes, one that fails, and the hint for that.
ATTEMPTS = {
    "delete-unneeded": ({"points": "1to1~8to8"}, {"points": "1to7"}, "boundary moved"),
    "inseparable": ({"points": "1to8~0.5_0.5_p"}, {"points": "1to8~1.5_1.5_p"}, "0.7071 wide"),
    "no-free-vector": ({"C": "0.75"}, {"C": "0.3"}, "4 free vectors"),
    "on-margin-unused": ({"points": "1to8~3_1_p"}, {"points": "1to8~3_1.5_p"}, "y·f = 1.5"),
    "bounded-correct": ({"points": "1to8~1.4_1.4_p"}, {"points": "1to8~0_0.5_p"}, "misclassified"),
    "widen-margin": ({"points": "1to16~18to40"}, {"points": "2to40"}, "not needed"),
    "smallest-hard-C": ({"C": "tallest"}, {"C": "0.1"}, "slack"),
    "no-errors": ({"degree": "2"}, {"C": "100"}, "wrong side"),
    "fewest-steps": ({"pairs": ((0, 7),)}, {"pairs": ((1, 2), (0, 7))}, "1 will do"),
}


@pytest.mark.parametrize("goal", GOALS)
def test_each_challenge_can_be_passed_and_failed(goal):
    (card,) = (card for card in CARDS if card.goal == goal)
    start = from_query(card.query).scene

    def verdict(change):
        if change.get("C") == "tallest":
            change = {"C": str(1.02 * attempt(start).solution.alpha.max())}
        scene = from_query(card.query | change).scene
        return judge(goal, Attempt(start, attempt(scene), change.get("pairs", ())))

    passing, failing, hint = ATTEMPTS[goal]
    assert verdict(passing).passed, verdict(passing).words
    assert not verdict(failing).passed
    assert hint in verdict(failing).words
    assert not verdict({}).passed
    assert not verdict({"points": "none"}).passed


@pytest.mark.parametrize("seed", range(1, 31))
def test_practice_accepts_the_answer_even_rounded_and_no_other_w(seed):
    scene = practice_scene(seed)
    solution = attempt(scene).solution
    answer = np.array([*solution.alpha, *solution.w, solution.b])
    assert mark(scene, answer).passed
    assert mark(scene, answer.round(3)).passed
    answer[-2] += 0.1
    assert "Stationarity" in mark(scene, answer).words


def test_practice_takes_any_optimal_alpha_and_names_each_broken_condition():
    scene = from_query({"C": "0.3"}).scene
    model = [0.5, 0.5, -1.5]
    assert mark(scene, [0.3, 0.05, 0.05, 0, 0, 0.05, 0.05, 0.3, *model]).passed
    assert mark(scene, [0.3, 0.037, 0.063, 0, 0, 0.037, 0.063, 0.3, *model]).passed
    inner = [0, 0, 0, 0, 0, 0]
    assert "above C" in mark(scene, [1, *inner, 1, 1, 1, -3]).words
    assert "Σαy must be 0" in mark(scene, [0.3, *inner, 0.2, *model]).words
    assert "slack needs α = C" in mark(scene, [0.3, *inner, 0.3, 0.3, 0.3, -0.9]).words
    hard = replace(scene, C=np.inf)
    assert "beyond the margin" in mark(hard, [2, *inner, 2, 2, 2, -6]).words
    assert "constraint is broken" in mark(hard, [1, *inner, 1, 1, 1, -4]).words


@pytest.mark.parametrize("seed", range(1, 11))
def test_the_equations_of_the_working_hold_at_the_answer(seed):
    solution = attempt(practice_scene(seed)).solution
    system = by_hand(practice_scene(seed)).split("aligned}")[1].removesuffix(r"\end{")
    for equation in system.split(r"\\"):
        left, right = equation.split("&= ")
        terms = re.findall(r"(-?) ?(\d*)\\alpha_\{(\d)\}", left)
        total = sum(
            int(sign + (size or "1")) * solution.alpha[int(row) - 1] for sign, size, row in terms
        )
        expected = float(Fraction("/".join(re.findall(r"-?\d+", right))))
        assert total + solution.b * ("b" in left) == pytest.approx(expected, abs=1e-9)


def test_practice_problems_keep_their_numbers():
    scene = practice_scene(1)
    assert (scene.points.X.tolist(), scene.C) == ([[3, 0], [4, 0], [4, 1], [2, 4]], 0.5)
