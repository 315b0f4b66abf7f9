"""Sends the heaviest legal requests to a real server, while someone else keeps tapping.

    python -m tests.benchmarks.overload [word ...]

Words choose the rows whose names hold them. To add a row, see overload_rows.py. The command fails if any
row is past a limit.
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request

import psutil

from tests.benchmarks import overload_files  # noqa: F401 - it adds its rows
from tests.benchmarks.overload_rows import ROWS
from tests.support.server import serving
from tests.support.server_clients import LiveVisitor

MOST_SECONDS, MOST_MB_ALONE, MOST_MB_IN_ALL, MOST_TAP_SECONDS = 30, 600, 1000, 1


def resident_mb(process):
    with suppress(psutil.NoSuchProcess):
        return process.memory_info().rss / 1e6
    return 0


def send(site, call):
    """The reply's status."""
    headers = {"Authorization": f"Bearer {call.visitor.token}", "Content-Type": "application/octet-stream"}
    request = Request(site.url + call.path, call.body, headers | {"Cookie": call.cookies}, method=call.method)
    try:
        with site.opener.open(request, timeout=20 * MOST_SECONDS) as response:
            response.read()
            return response.status
    except HTTPError as refusal:
        with refusal:
            return refusal.status
    except OSError:
        return 0


def slowest_tap(bystander, replies):
    slowest = 0
    while True:
        start = time.perf_counter()
        bystander.do("roll", move="Parley")
        slowest = max(slowest, time.perf_counter() - start)
        if all(each.done() for each in replies):
            return slowest
        time.sleep(0.1)


def measure(site, bystander, calls):
    server, alone, in_all = psutil.Process(site.process.pid), 0, 0
    with ThreadPoolExecutor(len(calls) + 1) as threads:
        start = time.perf_counter()
        replies = [threads.submit(send, site, call) for call in calls]
        taps = threads.submit(slowest_tap, bystander, replies)
        while True:
            own = resident_mb(server)
            alone = max(alone, own)
            in_all = max(in_all, own + sum(map(resident_mb, server.children(recursive=True))))
            if all(each.done() for each in replies):
                break
            time.sleep(0.02)
        seconds = time.perf_counter() - start
    return sorted({each.result() for each in replies}), seconds, alone, in_all, taps.result()


def main(words):
    rows = [row for row in ROWS if not words or any(word.lower() in row.name.lower() for word in words)]
    has_failed = False
    # One server takes every row, so that memory which is kept afterwards adds up.
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as site:
        bystander = LiveVisitor(site)
        bystander.hero()
        print("| Request | Status | Seconds | Server, MB | With children, MB | Slowest tap, seconds |")
        print("|---|---|---|---|---|---|")
        for row in rows:
            statuses, seconds, alone, in_all, tap = measure(site, bystander, row.prepare(site))
            is_within = (
                set(statuses) <= set(row.statuses)
                and seconds < (row.seconds or MOST_SECONDS)
                and alone < MOST_MB_ALONE
                and in_all < MOST_MB_IN_ALL
                and tap < MOST_TAP_SECONDS
            )
            has_failed |= not is_within
            shown = ", ".join(map(str, statuses))
            figures = f"{shown} | {seconds:.1f} | {alone:.0f} | {in_all:.0f} | {tap:.2f}"
            print(f"| {row.name} | {figures} |{'' if is_within else ' FAILED'}", flush=True)
    return has_failed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
