import os
import re
import subprocess
import sys

from tests.support.server import CHECKOUT, PATIENCE, serving


def test_the_script_in_the_manual_runs_with_the_standard_library_alone(tmp_path):
    manual = (CHECKOUT / "docs" / "api.md").read_text(encoding="utf-8")
    script = re.search(r"```python\n(.+?)```", manual, re.DOTALL)[1]
    with serving(tmp_path) as site:
        said = subprocess.check_output(
            [sys.executable, "-I", "-S", "-c", script, site.url],
            env=os.environ | {"no_proxy": "127.0.0.1"},
            text=True,
            timeout=PATIENCE,
        )
    assert re.match(r"Brannoch has \d+ HP\nRolled \d+: ", said) and f"{site.url}/recover/" in said
