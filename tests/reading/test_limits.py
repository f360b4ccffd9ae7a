import io
import subprocess
import sys
import zipfile

import pytest
from openpyxl import Workbook

from svmviz import SvmError, read_points

UNDER_A_CAP = """
import resource, sys, svmviz
resource.setrlimit(resource.RLIMIT_DATA, (690 * 2**20,) * 2)
for path in sys.argv[1:]:
    try:
        svmviz.read_points(path)
    except svmviz.SvmError as error:
        print(error)
"""


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_workbook_opens_at_the_sheet_with_the_points():
    book = Workbook()
    book.active.append(["Notes on the data"])
    sheet = book.create_sheet("data")
    for row in (["Title"], [], ["a", "b", "ok"], [1.234, "2,5", True], [2, "3,5", False]):
        sheet.append(row)
    points = read_points(saved(book))
    assert (points.X.tolist(), points.y.tolist()) == ([[1.234, 2.5], [2, 3.5]], [1, -1])
    with pytest.raises(SvmError, match="No cell holds a number"):
        read_points(saved(book), sheet="Sheet")


def test_too_many_rows_are_refused_or_sampled_in_proportion():
    data = "".join(f"{k / 7},{k % 13 / 3},{'ab'[k % 4 == 0]}\n" for k in range(12_000)).encode()
    with pytest.raises(SvmError, match="12,000 points"):
        read_points(data)
    first, again = (read_points(data, sample=400) for _ in range(2))
    assert (len(first), (first.y > 0).sum()) == (400, 100)
    assert (first.X == again.X).all()


def test_a_file_past_the_size_limit_is_refused():
    with pytest.raises(SvmError, match="20 MB"):
        read_points(b"1,2,a\n" * 3_600_000)


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is Linux's")
def test_small_files_that_stand_for_huge_ones_are_refused_under_a_memory_cap(tmp_path):
    with (
        zipfile.ZipFile(tmp_path / "packed", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/sharedStrings.xml", "w") as part,
    ):
        for _ in range(1_000):
            part.write(b" " * 1_000_000)
    book = Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    (tmp_path / "corners").write_bytes(saved(book))
    (tmp_path / "index").write_text("+1 1:1 4000000000:1\n-1 1:2\n")
    (tmp_path / "sparse").write_text("+1 9999:1\n-1 1:2\n" * 50_000)
    causes = {
        "packed": "unpacks to 1,000.0 MB",
        "corners": "16,384 columns",
        "index": "feature 4,000,000,000",
        "sparse": "10,000,000 cells",
    }
    command = [sys.executable, "-c", UNDER_A_CAP, *(tmp_path / name for name in causes)]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    for line, cause in zip(said.splitlines(), causes.values(), strict=True):
        assert cause in line


def test_importing_svmviz_loads_no_slow_library():
    command = [sys.executable, "-c", "import sys, svmviz; print(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    slow = {"pandas", "plotly", "sklearn", "pyarrow", "chardet", "clevercsv", "openpyxl"}
    assert slow.isdisjoint(loaded)
