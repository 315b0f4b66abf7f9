#!/usr/bin/env python3
"""Sets up .venv and serves the site. `python3 run.py test` runs the tests instead.

An older Python must get as far as the message in `main`, so annotations that it would fail on are quoted.
"""

import hashlib
import os
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def is_venv_sound() -> bool:
    """An upgrade of Python leaves .venv with no interpreter, or with packages that the new one cannot see."""
    try:
        return (
            subprocess.call([str(BIN / "python"), "-I", "-c", "import pip"], stderr=subprocess.DEVNULL) == 0
        )
    except OSError:
        return False


def install(requirements: str, extras: str = "") -> None:
    """Does nothing while Python, the pins and the checkout's place are as they were last time."""
    if not is_venv_sound():
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    pins = (ROOT / requirements).read_bytes() + (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / f"{requirements}{extras}.installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv (first run only)...", flush=True)
    pip = [str(BIN / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pinned = ["--requirement", str(ROOT / requirements), "--constraint", str(ROOT / "requirements-dev.txt")]
    subprocess.run([*pip, *pinned, "--editable", f"{ROOT}{extras}"], check=True)
    stamp.write_text(wanted)


def advice() -> str:
    if sysconfig.get_platform() == "win-arm64":
        return (
            "typst, which makes the PDFs, has no build for Windows on Arm. "
            "Install the x64 Python, delete .venv and try again."
        )
    return "Any message above gives the cause. Set-up needs a network connection and Python's venv module."


def run_as_child(command: "list[str]") -> int:
    # Ctrl-C reaches the child too, so this only waits for it to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    needs_driver = os.environ.get("DATABASE_URL", "").startswith(("postgres", "pgsql"))
    extras = "[postgres]" if needs_driver else ""
    try:
        install("requirements-dev.txt" if testing else "requirements.txt", extras)
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"Set-up failed: {error}\n{advice()}")
    except KeyboardInterrupt:
        return 130
    if testing:
        os.chdir(ROOT)
    module = ["pytest", *arguments[1:]] if testing else ["woa", "serve", *arguments]
    command = [str(BIN / "python"), "-m", *module]
    if os.name == "nt":
        return run_as_child(command)
    # Becoming the server lets Ctrl-C and other signals reach it.
    return os.execv(command[0], command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
