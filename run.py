#!/usr/bin/env python3
"""Sets up .venv and serves the site. `python3 run.py test` runs the tests instead."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def install(requirements: str, extras: str = "") -> None:
    """Does nothing while the pins and the checkout's place are as they were last time."""
    pins = (ROOT / requirements).read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"{requirements}{extras}.installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv (first run only)...", flush=True)
    if not any(BIN.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(BIN / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pinned = ["--requirement", str(ROOT / requirements), "--constraint", str(ROOT / "requirements-dev.txt")]
    subprocess.run([*pip, *pinned, "--editable", f"{ROOT}{extras}"], check=True)
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    needs_driver = os.environ.get("DATABASE_URL", "").startswith(("postgres", "pgsql"))
    extras = "[postgres]" if needs_driver else ""
    try:
        install("requirements-dev.txt" if testing else "requirements.txt", extras)
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"Set-up failed: {error}\nIt needs a network connection and Python's venv module.")
    if testing:
        os.chdir(ROOT)
    module = ["pytest", *arguments[1:]] if testing else ["woa", "serve", *arguments]
    command = [str(BIN / "python"), "-m", *module]
    if os.name == "nt":
        return subprocess.call(command)
    # Becoming the server lets Ctrl-C and other signals reach it.
    return os.execv(command[0], command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
