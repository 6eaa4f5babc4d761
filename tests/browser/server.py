"""A real server, in a process of its own."""

import re
import subprocess
import sys


class Server:
    def __init__(self, data_dir):
        self.data_dir = data_dir
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """On any free port at first, and on the same one after a stop."""
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", self.data_dir, "--no-browser"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "westmarch", "serve", *options], stdout=subprocess.PIPE, encoding="utf-8"
        )
        greeting = self.process.stdout.readline()
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", greeting)[1])

    def stop(self):
        self.process.terminate()
        self.process.communicate()
