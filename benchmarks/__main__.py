"""`make bench`: every measurement, each beside its baseline, as one Markdown table."""

import argparse
from importlib import import_module

PARTS = ("library", "browser", "crowd", "pages", "files")

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
parser.add_argument("--minutes", type=float, default=1, help="how long 100 visitors stay, up to 60")
arguments = parser.parse_args()

print("| What | Result |\n|---|---|")
for part in arguments.parts or PARTS:
    options = {"minutes": min(arguments.minutes, 60)} if part == "crowd" else {}
    for row in import_module(f"benchmarks.{part}").measure(**options):
        print(f"| {row['what']} | {row['result']} |", flush=True)
