"""What 1,000 open streams cost a server on loopback. On Linux: python -m tests.benchmarks.streams"""

import resource
import signal
import socket
from contextlib import ExitStack, contextmanager
from http.cookiejar import CookieJar
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from urllib.parse import urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.support.server import PATIENCE, serving
from tests.support.server_clients import LiveGm, LivePlayer

STREAMS = 1000
ROUNDS = 3
PAGES = 40


@contextmanager
def open_streams(gms):
    """Shared out among these GMs' campaigns."""
    address = ("127.0.0.1", urlsplit(gms[0].site.url).port)
    with ExitStack() as stack:
        for gm in islice(cycle(gms), STREAMS):
            request = (
                f"GET /api/v1{gm.path}/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {gm.token}"
            )
            stream = stack.enter_context(socket.create_connection(address, PATIENCE))
            stream.sendall(f"{request}\r\n\r\n".encode())
            assert stream.recv(4096).startswith(b"HTTP/1.1 200")
        yield


def page_times(site, path, cookie):
    # Opening or closing the streams keeps the server busy for a moment.
    sleep(2)
    times = []
    for _ in range(PAGES):
        start = perf_counter()
        with site.open(path, headers={"Cookie": cookie}) as page:
            page.read()
        times.append(perf_counter() - start)
    return times


def footprint(site):
    return f"{site.status('VmRSS') * 1024 / 1e6:.0f} MB, {site.status('Threads')} threads"


def main():
    allow_many_files()
    with TemporaryDirectory() as folder, serving(Path(folder)) as site:
        gm = LiveGm(site)
        player = LivePlayer(gm, "Hawke")
        sheet = site, f"{player.path}/", session_cookie(player)
        page_times(*sheet)
        print(f"No streams: {footprint(site)}")
        quiet, busy = [], []
        # Taking turns spreads the machine's other work over both.
        for _ in range(ROUNDS):
            quiet += page_times(*sheet)
            with open_streams([gm]):
                busy += page_times(*sheet)
        with open_streams([gm]):
            print(f"{STREAMS:,} streams: {footprint(site)}")
            start = perf_counter()
            site.process.send_signal(signal.SIGINT)
            site.process.wait(PATIENCE)
            stopping = perf_counter() - start
    none, many = median(quiet), median(busy)
    print(f"A sheet: {none * 1000:.1f} ms with none, {many * 1000:.1f} ms with them, ratio {many / none:.2f}")
    print(f"Ctrl-C: {stopping:.2f} s")


def allow_many_files():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 2 * STREAMS)), hard))


def session_cookie(player):
    jar = CookieJar()
    build_opener(ProxyHandler({}), HTTPCookieProcessor(jar)).open(player.recovery_url, b"", PATIENCE).close()
    return "; ".join(f"{each.name}={each.value}" for each in jar)


if __name__ == "__main__":
    main()
