"""A Streamlit server on loopback, for the tests and benchmarks."""

import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Server:
    """Runs `script` on a free port. `flags` go to Streamlit."""

    def __init__(self, script=ROOT / "app.py", *flags, python=sys.executable):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = Path(script).parent
        self.command = [python, "-m", "streamlit", "run", str(script), *flags]
        self.command += [f"--server.port={self.port}", "--server.address=127.0.0.1"]
        self.command += ["--server.headless=true", "--browser.gatherUsageStats=false"]

    def __enter__(self):
        self.output = tempfile.TemporaryFile("a+")
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.output.close()

    def start(self):
        self.process = subprocess.Popen(
            self.command, cwd=self.folder, stdout=self.output, stderr=subprocess.STDOUT
        )
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.01)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def log(self):
        self.output.seek(0)
        return self.output.read()
