"""A real server on a free loopback port, started as a user would start it."""

import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

CHECKOUT = Path(__file__).resolve().parent.parent
PATIENCE = 60


def woa(folder, *arguments):
    """Runs `woa` from a folder outside the checkout, with none of the test run's own settings."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("WOA_", "DJANGO_", "DATABASE_URL"))
    }
    return subprocess.Popen(
        [sys.executable, "-m", "woa", *map(str, arguments)],
        cwd=folder,
        env=kept | {"PYTHONPATH": os.environ.get("WOA_INSTALLED") or str(CHECKOUT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


class Site:
    def __init__(self, process):
        self.process = process
        self.url = None
        self.log = []
        self.opener = build_opener(ProxyHandler({}))
        self.settled = threading.Event()
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self.log.append(line)
                if found := re.match(r"Serving at (http://127\.0\.0\.1:\d+)/", line):
                    self.url = found[1]
                    self.settled.set()
        self.settled.set()

    def open(self, path, body=None, headers=None):
        request = Request(self.url + path, body, headers or {})
        return self.opener.open(request, timeout=PATIENCE)

    def text(self, path):
        with self.open(path) as response:
            return response.read().decode()

    def api(self, path, body=None, token=""):
        """A POST if there is a body."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        with self.open(f"/api/v1{path}", data, headers) as response:
            return json.load(response)

    def status(self, field):
        """A number that Linux keeps about the process, such as Threads or VmRSS."""
        return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1])


@contextmanager
def serving(folder, *options):
    """Keeps its data in `folder`/data."""
    site = Site(woa(folder, "serve", "--port", 0, "--data-dir", folder / "data", *options))
    try:
        site.settled.wait(PATIENCE)
        assert site.url, "The server did not start:\n" + "".join(site.log)
        yield site
    finally:
        site.process.terminate()
        try:
            site.process.wait(PATIENCE)
        finally:
            site.process.kill()
            site.reader.join(PATIENCE)
