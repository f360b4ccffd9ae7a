import pytest

from svmviz import SvmError
from svmviz.data.reading.typed import rows_of, typed_points
from svmviz.data.scene import Scene

EIGHT = Scene.preset("eight").points


def test_an_untouched_table_keeps_every_digit():
    points = EIGHT.standardised()
    again = typed_points(rows_of(points), points)
    assert (again.X.tolist(), again.y.tolist()) == (points.X.tolist(), points.y.tolist())


def test_numbers_and_labels_are_read_as_people_type_them():
    points = typed_points([["−1,5", " 1.234", "1"], ["", "", ""], ["2e1", "0", "-1"]], EIGHT)
    assert (points.X.tolist(), points.y.tolist()) == ([[-1.5, 1.234], [20, 0]], [1, -1])


def test_two_new_labels_rename_the_classes():
    points = typed_points([["0", "0", "dog"], ["1", "1", "cat"]], EIGHT)
    assert (points.class_names, points.y.tolist()) == (("cat", "dog"), [1, -1])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["1", "", "1"], "Row 9 needs a number"),
        (["1,500", "1", "1"], "two readings"),
        (["1", "1", ""], "Row 9 needs a class"),
        (["1", "1", "2"], "Row 9 has the class “2”"),
    ],
)
def test_a_faulty_row_is_named(row, cause):
    with pytest.raises(SvmError, match=cause):
        typed_points([*rows_of(EIGHT), row], EIGHT)
