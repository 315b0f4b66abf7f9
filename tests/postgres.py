"""A private PostgreSQL that listens only on a socket in its own folder.

`python -m tests.postgres COMMAND…` runs a command with DATABASE_URL naming one.
"""

import os
import secrets
import shutil
import subprocess
import sys
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote


def _program(name):
    return shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)


def is_installed():
    return bool(os.name == "posix" and _program("initdb") and find_spec("psycopg"))


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        # PostgreSQL will not run as root.
        self.user = "postgres" if os.getuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "-U", "woa", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")

    def _run(self, name, *arguments, check=True):
        command = [_program(name), "-D", self.folder / "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, stdout=subprocess.DEVNULL, check=check)

    def start(self):
        options = f"-k {self.folder} -c listen_addresses= -c fsync=off -c full_page_writes=off"
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "-w", "-m", mode, check=False)

    def url(self, name="postgres"):
        return f"postgres://woa@{quote(str(self.folder), safe='')}/{name}"

    def new_database(self):
        """Returns the settings that name it."""
        name = f"site_{secrets.token_hex(4)}"
        query(self.url(), f"CREATE DATABASE {name}")
        return {"DATABASE_URL": self.url(name)}


def query(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def running():
    with TemporaryDirectory(prefix="woa-pg-") as folder:
        cluster = Cluster(Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop("immediate")


if __name__ == "__main__":
    if not is_installed():
        sys.exit("This needs PostgreSQL's server programs, and psycopg.")
    with running() as private:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": private.url()}))
