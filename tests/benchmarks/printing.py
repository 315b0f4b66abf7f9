"""Times a level 10 sheet as our PDF, and as headless Chromium printing the print view.

    python -m tests.benchmarks.printing

Both are warm, and ask one real server. Each round prints a different character, which typst has never seen.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.support.browser import browser_path
from tests.support.server import serving
from tests.support.server_clients import LiveVisitor

WARM_UP, ROUNDS, TARGET = 3, 15, 3


def seconds(job, *arguments):
    start = time.perf_counter()
    assert job(*arguments).startswith(b"%PDF")
    return time.perf_counter() - start


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as site,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=browser_path()).new_page(base_url=site.url)
        guest = LiveVisitor(site)

        def wizard(seed):
            made = site.api("/characters", {"playbook": "wizard"}, guest.token)["id"]
            ready = {"command": "make_ready", "level": 10, "seed": seed}
            site.api(f"/characters/{made}/commands", ready, guest.token)
            return made

        def ours(character):
            headers = {"Authorization": f"Bearer {guest.token}"}
            with site.open(f"/api/v1/characters/{character}/pdf", headers=headers) as response:
                return response.read()

        def chromiums(character):
            assert page.goto(f"/characters/{character}/print/").ok
            page.evaluate("document.fonts.ready")
            return page.pdf(format="A4")

        guest.hero("wizard")
        guest.opens(page, below="print/")
        wizards = [wizard(seed) for seed in range(WARM_UP + ROUNDS)]
        # They take turns, so that a busy machine slows both alike.
        rounds = [(seconds(ours, each), seconds(chromiums, each)) for each in wizards][WARM_UP:]
    typst, chromium = map(median, zip(*rounds, strict=True))
    print(
        f"PDF {typst * 1000:.0f} ms, Chromium {chromium * 1000:.0f} ms: {chromium / typst:.1f} times as fast"
    )
    return chromium / typst < TARGET


if __name__ == "__main__":
    sys.exit(main())
