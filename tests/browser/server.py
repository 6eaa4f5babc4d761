"""A real server, in a process of its own."""

import re
import socket
import subprocess
import sys


class Server:
    def __init__(self, data_dir):
        self.data_dir = data_dir
        self.port = 0
        self.is_open = False

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """On any free port at first, and on the same one after a stop."""
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", self.data_dir, "--no-browser"]
        options += ["--public-url", self.url] if self.is_open else []
        self.process = subprocess.Popen(
            [sys.executable, "-m", "westmarch", "serve", *options], stdout=subprocess.PIPE, encoding="utf-8"
        )
        greeting = self.process.stdout.readline()
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", greeting)[1])

    def start_open(self):
        """As for friends, so that the host's things need the host's link; but still on loopback alone."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.is_open = True
        self.start()
        self.host_link = re.search(r"/#host=[\w-]+", self.process.stdout.readline())[0]

    def stop(self):
        self.process.terminate()
        self.process.communicate()
