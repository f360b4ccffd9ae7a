import csv
import io

import pytest

from svmviz import read_points, solve
from svmviz.data.reading.guess import best_two

# The rows kept, the number of features, the two to draw, and the classes.
FILES = {
    "esl_mixture.txt": (200, 2, ["x1", "x2"], ("0", "1")),
    "ex6data1.txt": (51, 2, ["column 1", "column 2"], ("−1", "+1")),
    "ex6data2.csv": (863, 2, ["X_1", "X_2"], ("0", "1")),
    "testSet.txt": (100, 2, ["column 1", "column 2"], ("−1", "+1")),
    "Social_Network_Ads.csv": (400, 2, ["Age", "EstimatedSalary"], ("0", "1")),
    "iris_r.csv": (100, 4, ["Petal.Length", "Petal.Width"], ("setosa", "versicolor")),
    "penguins.csv": (274, 5, ["bill_length_mm", "flipper_length_mm"], ("Adelie", "Gentoo")),
    "banana.csv": (5300, 2, ["column 1", "column 2"], ("−1", "+1")),
    "watermelon3_0_Ch.csv": (17, 2, ["密度", "含糖率"], ("否", "是")),
    "heart_scale": (270, 13, ["feature 8", "feature 10"], ("−1", "+1")),
    "Raisin_Dataset.xlsx": (900, 7, ["MajorAxisLength", "Perimeter"], ("0", "1")),
}
# Separator, decimal mark, encoding, line end and title.
WAYS = [
    (";", ",", "utf-8-sig", "\r\n", ""),
    ("\t", ",", "utf-16", "\r\n", ""),
    (",", ".", "utf-8", "\r", "Data for week 3\r\r"),
    (";", ".", "gb18030", "\n", "Measurements, spring term\n"),
    (" ", ".", "utf-8", "\n", ""),
    (" ", ",", "utf-8", "\n", ""),
]


@pytest.mark.parametrize("name", FILES)
def test_a_real_file_loads_with_sensible_defaults_and_solves(shared_files, name):
    points = read_points(shared_files / name)
    assert (*points.X.shape, best_two(points), points.class_names) == FILES[name]
    solution = solve(points.X, points.y)
    assert solution.gap <= 1e-6 * solution.dual_objective


@pytest.mark.parametrize("way", WAYS, ids=repr)
@pytest.mark.parametrize("name", [name for name in FILES if name.endswith((".csv", ".txt"))])
def test_a_real_file_saved_another_way_reads_the_same(shared_files, name, way):
    separator, mark, encoding, end, title = way
    text = (shared_files / name).read_text("gbk" if "watermelon" in name else "utf-8-sig")
    rows = csv.reader(text.replace("\t", ",").splitlines(), skipinitialspace=True)
    csv.writer(file := io.StringIO(), delimiter=separator, lineterminator=end).writerows(
        [cell.replace(".", mark) if cell[-1].isdigit() else cell for cell in row] for row in rows
    )
    clean = read_points(shared_files / name)
    again = read_points((title + file.getvalue()).encode(encoding))
    assert (again.X.tolist(), again.y.tolist()) == (clean.X.tolist(), clean.y.tolist())
    assert (again.feature_names, again.class_names) == (clean.feature_names, clean.class_names)
