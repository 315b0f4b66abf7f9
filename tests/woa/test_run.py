"""run.py, with a stand-in for pip."""

import os
import runpy
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.server import CHECKOUT, PATIENCE

pytestmark = pytest.mark.skipif(os.name == "nt", reason="It uses links and signals.")
LIBRARY = f"lib/python{sys.version_info.major}.{sys.version_info.minor}"


@pytest.fixture
def script(tmp_path, monkeypatch):
    """Its names, from a copy whose pip logs each install, and fails if there is a file named `fail`."""
    for name in ("run.py", "pyproject.toml", "requirements.txt"):
        (tmp_path / name).write_bytes((CHECKOUT / name).read_bytes())
    create = venv.create

    def create_with_stand_in(folder, with_pip, **options):
        create(folder, **options)
        Path(folder, LIBRARY, "site-packages/pip.py").write_text(
            "import os\nif __name__ == '__main__':\n"
            "    print('install', file=open('log', 'a'))\n    exit(os.path.exists('fail'))"
        )

    monkeypatch.setattr(venv, "create", create_with_stand_in)
    monkeypatch.chdir(tmp_path)
    return runpy.run_path(str(tmp_path / "run.py"))


def remove_the_interpreter(folder):
    (folder / "bin/python").unlink()
    (folder / "bin/python").symlink_to(folder / "gone")


def change_its_version(folder):
    (folder / LIBRARY).rename(folder / "lib/python3.0")


@pytest.mark.parametrize("upgrade", [remove_the_interpreter, change_its_version])
def test_it_installs_once_and_again_after_python_is_upgraded(script, tmp_path, upgrade):
    for _ in range(2):
        script["install"]("requirements.txt")
    assert Path("log").read_text().count("install") == 1
    upgrade(tmp_path / ".venv")
    script["install"]("requirements.txt")
    assert Path("log").read_text().count("install") == 2


@pytest.mark.parametrize(("platform", "cause"), [("win-arm64", "x64 Python"), ("linux-x86_64", "network")])
def test_a_failed_install_names_the_likely_cause(script, monkeypatch, platform, cause):
    Path("fail").touch()
    monkeypatch.setattr("sysconfig.get_platform", lambda: platform)
    with pytest.raises(SystemExit, match=cause):
        script["main"]([])


def test_an_older_python_is_told_which_it_needs(script, monkeypatch):
    # Before 3.9, evaluating an annotation such as list[str] is a TypeError.
    annotations = [kind for each in script.values() for kind in getattr(each, "__annotations__", {}).values()]
    assert [kind for kind in annotations if hasattr(kind, "__args__")] == []
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"Python 3\.11 or later"):
        patch.setattr(sys, "version_info", (3, 8, 18))
        script["main"]([])


def test_where_the_server_is_a_child_ctrl_c_waits_for_it_quietly():
    child = "import time\ntry:\n print(flush=True); time.sleep(99)\nexcept KeyboardInterrupt:\n exit(7)"
    parent = (
        f"import run, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler); "
        f"sys.exit(run.run_as_child([sys.executable, '-c', {child!r}]))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", parent], cwd=CHECKOUT, process_group=0, **pipes) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=PATIENCE)[1], process.returncode) == (b"", 7)
