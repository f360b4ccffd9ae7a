"""The `svmviz` command."""

import argparse
from pathlib import Path

from streamlit.web import cli

PACKAGE = Path(__file__).parent
# A wheel carries the script and its settings inside the package; a clone has them beside it.
SCRIPT = next(folder / "app.py" for folder in (PACKAGE / "site", PACKAGE.parent) if folder.is_dir())


def main() -> None:
    parser = argparse.ArgumentParser(prog="svmviz", description="Teach the dual of the SVM.")
    parser.add_argument("--port", type=int, help="default: 8501, or the next one free")
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="ADDRESS", help="default: %(default)s"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the app")
    arguments = parser.parse_args()
    flags = [f"--server.address={arguments.host}"]
    flags += [f"--server.port={arguments.port}"] * (arguments.port is not None)
    flags += ["--server.headless=true"] * arguments.no_browser
    cli.main(["run", str(SCRIPT), *flags], prog_name="streamlit")


if __name__ == "__main__":
    main()
