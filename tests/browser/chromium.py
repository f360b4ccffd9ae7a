"""Finds Chromium for the tests and benchmarks. Run as a module, it installs one if need be."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def installed():
    """The browser named in $CHROMIUM or found on the path; None leaves it to Playwright."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=installed(), args=QUIET)


if __name__ == "__main__" and not installed():
    install = [sys.executable, "-m", "playwright", "install", "chromium"]
    if subprocess.run(install).returncode:
        if not (shutil.which("apt-get") and os.geteuid() == 0):
            sys.exit("Chromium could not be downloaded. Install it, or name it in $CHROMIUM.")
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)
