import re
import subprocess
import sys
import zipfile

from tests.browser.server import ROOT


def test_the_wheel_holds_the_whole_app(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    sources = [path for path in (ROOT / "svmviz").rglob("*.*") if path.suffix != ".pyc"]
    assert [path for path in sources if not (tmp_path / path.relative_to(ROOT)).exists()] == []
    show = "from svmviz.__main__ import SCRIPT; print(SCRIPT.parent / '.streamlit/config.toml')"
    settings = subprocess.check_output(
        [sys.executable, "-c", show], cwd=tmp_path, text=True
    ).strip()
    assert settings.startswith(str(tmp_path))
    with open(settings) as packed:
        assert packed.read() == (ROOT / ".streamlit/config.toml").read_text()


def test_the_first_screen_loads_no_heavy_library():
    first_screen = (
        "import sys; from streamlit.testing.v1 import AppTest; before = set(sys.modules);"
        "assert not AppTest.from_file('app.py').run(timeout=60).exception;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output(
        [sys.executable, "-c", first_screen], cwd=ROOT, text=True
    ).split()
    assert "contourpy" in loaded
    assert not {"sklearn", "pandas", "duckdb", "pyarrow"} & set(loaded)


def test_the_readmes_example_prints_what_it_says(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    exec(example)
    assert capsys.readouterr().out == example.rpartition("# ")[2]
