import io
import random
import re

import numpy as np
import pytest

from svmviz import SvmError, read_points

ROWS = [
    ("1.5", "-2.25", "café"),
    ("0.75", "3.5", "thé"),
    ("-4.5", "1.125", "café"),
    ("2.5", "0.5", "thé"),
    ("6.25", "-1.5", "café"),
    ("3.5", "2.75", "thé"),
]
NAMES = ("width", "depth", "drink")


def written(separator=",", rows=(NAMES, *ROWS)):
    return "".join(separator.join(row) + "\n" for row in rows)


def read(text, **choices):
    return read_points(text if isinstance(text, bytes) else text.encode(), **choices)


def assert_clean(points):
    assert points.X.tolist() == [[float(a), float(b)] for a, b, _ in ROWS]
    assert points.y.tolist() == [-1, 1] * 3
    assert points.class_names == ("café", "thé")


CLEAN = written()
SAVED = {
    "tabs": written("\t"),
    "bars": written("|"),
    "aligned": "".join(f"{a:>8}{b:>9}  {c}\n" for a, b, c in (NAMES, *ROWS)),
    "padded": written(" ,  "),
    "decimal commas": written(";").replace(".", ","),
    "sep line": "sep=;\n" + written(";"),
    "title": "Drinks, measured in 2020\n\n" + CLEAN,
    "details": "Samples,6\nSource,lab\n" + CLEAN,
    "comments": "# a, b, c\n" + CLEAN.replace("2.5,", "# 9,9,thé\n2.5,"),
    "commented header": "# " + written(" "),
    "empty rows": CLEAN.replace("\n", "\n\n,,\n"),
    "units and total": written(rows=[NAMES, ("cm", "cm", ""), *ROWS, ("Total", "4.1", "6")]),
    "index": written(rows=[("", *NAMES), *((str(k), *row) for k, row in enumerate(ROWS))]),
    "row names": written(" ", [NAMES, *((f'"{k + 1}"', *row) for k, row in enumerate(ROWS))]),
    "minus signs": CLEAN.replace("-", "−"),
    "bracketed negatives": re.sub(r"-([\d.]+)", r"(\1)", CLEAN),
    "trailing minus": re.sub(r"-([\d.]+)", r"\1-", CLEAN),
    "label case": CLEAN.replace("3.5,thé", "3.5, THÉ "),
    "old Mac": CLEAN.replace("\n", "\r"),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")},
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_the_clean_result(way):
    points = read(SAVED[way])
    assert_clean(points)
    assert points.feature_names == NAMES[:2]


@pytest.mark.parametrize("separator", [";", "\t", " "])
@pytest.mark.parametrize("mark", ".,")
def test_headerless_files_lose_no_row(separator, mark):
    assert_clean(read(written(separator, ROWS).replace(".", mark)))


def test_paths_and_open_files_are_read(tmp_path):
    (tmp_path / "points").write_text(CLEAN, encoding="utf-8")
    for file in (tmp_path / "points", io.StringIO(CLEAN), io.BytesIO(CLEAN.encode())):
        assert_clean(read_points(file))
    with pytest.raises(SvmError, match="Could not read"):
        read_points(tmp_path / "absent")


def test_a_header_of_numbers_is_not_a_point():
    rows = [("0", "1", "2"), *((a, b, str(k % 2)) for k, (a, b, _) in enumerate(ROWS))]
    assert len(read(written(rows=rows))) == 6
    assert len(read("0,1,a\n1,2,b\n2,0,a\n3,3,b\n")) == 4


def test_every_row_left_out_is_accounted_for():
    points = read(CLEAN + "NA,1,thé\n1,2,\n1,5,2,thé\n7,7,eau\n")
    assert_clean(points)
    assert points.notes == (
        "Left out 1 row with more or fewer cells than the rest (line 10).",
        "Left out 1 row with no label in “drink” (line 9).",
        "Left out 1 row of class “eau” (line 11).",
        "Left out 1 row without a usable number, such as “NA” in “width” (line 8).",
    )


def test_a_number_with_two_readings_is_asked_about():
    text = "age;pay;buys\n20;19.000;no\n30;42.500;yes\n"
    with pytest.raises(SvmError, match="on line 2 could mean 19 or 19000"):
        read(text)
    assert read(text, decimal=",").X[:, 1].tolist() == [19000, 42500]
    assert read(text, decimal=".").X[:, 1].tolist() == [19, 42.5]


def test_columns_and_classes_can_be_chosen():
    text = "id,a,b,kind\n1,5,.1,p\n2,6,.2,q\n3,7,.3,r\n4,9,.4,r\n"
    points = read(text, features=["B", 1], label=-1, classes=("r", "p"))
    assert points.X.tolist() == [[0.1, 5], [0.3, 7], [0.4, 9]]
    assert points.y.tolist() == [1, -1, -1]
    rest = read(text, features="a", label="kind", classes="q")
    assert (rest.y.tolist(), rest.class_names) == ([-1, 1, -1, -1], ("not q", "q"))


def test_libsvm_fills_in_zeros():
    points = read("+1 1:0.5 3:2 # first\n-1 2:-1\n-1\n")
    assert points.X.tolist() == [[0.5, 0, 2], [0, -1, 0], [0, 0, 0]]
    assert points.y.tolist() == [1, -1, -1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no rows"),
        ("a,b,c\n", "No cell holds a number"),
        ("x,y,class\n1,2,a\n3,4,a\n", "only one class"),
        ("x,y,class\n1,5,2,5,a\n3,5,4,5,b\n", "names 3 columns, but the rows have 5"),
        ('x,y,class\n1,2,"a\n3,4,b\n5,6,a\n', "line 2 does not end"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "neither text nor"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(SvmError, match=cause):
        read(text)


def test_damaged_files_give_only_points_or_a_message():
    chance, read_well = random.Random(0), 0
    seeds = [text if isinstance(text, bytes) else text.encode() for text in SAVED.values()]
    seeds.append(b"+1 1:0.5 3:2\n-1 2:-1\n+1 1:3\n")
    scraps = [*(bytes([byte]) for byte in b"\"',;\t \n#:.-\\\x00\xff0"), b"1e999", b"nan", b""]
    for _ in range(600):
        data = bytearray(chance.choice(seeds))
        for _ in range(chance.randint(1, 8)):
            start = chance.randint(0, len(data))
            data[start : start + chance.choice((0, 1, 5, 60))] = chance.choice(scraps)
        try:
            points = read(bytes(data))
        except SvmError:
            continue
        read_well += 1
        assert np.isfinite(points.X).all() and set(points.y) == {-1, 1}
        assert points.X.shape == (len(points), len(points.feature_names))
    assert read_well > 100
