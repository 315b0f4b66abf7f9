"""Runs several server processes on one socket.

uvicorn's own supervisor cannot run our server class, which ends the streams, and it leaves its workers
running if it is killed.
"""

import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

import django

from sheets.common.refusals import Refusal

STOP_SECONDS = 1.3
_RESTART_SECONDS = 1
_spawn = multiprocessing.get_context("spawn")


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def _work(listener: socket.socket, ready: Connection, count: int) -> None:
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        django.setup()
        from woa.server.serving import run_worker

        run_worker(listener, lambda: ready.send(True), count)


def _start(listener: socket.socket, count: int) -> tuple[BaseProcess, Connection]:
    hearing, telling = _spawn.Pipe(duplex=False)
    with telling:
        process = _spawn.Process(target=_work, args=(listener, telling, count))
        process.start()
    return process, hearing


def supervise(listener: socket.socket, count: int, on_ready: Callable[[], None]) -> None:
    """Replaces any worker that dies, until Ctrl-C or SIGTERM."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    workers: list[tuple[BaseProcess, Connection]] = []
    try:
        workers.extend(_start(listener, count) for _ in range(count))
        try:
            for _, hearing in workers:
                hearing.recv()
        except EOFError:
            raise Refusal("a worker could not start.") from None
        on_ready()
        while True:
            wait([process.sentinel for process, _ in workers])
            time.sleep(_RESTART_SECONDS)
            for index, (process, _) in enumerate(workers):
                if not process.is_alive():
                    logging.getLogger("woa").warning("Worker %s stopped. Starting another.", process.pid)
                    workers[index] = _start(listener, count)
    finally:
        _stop([process for process, _ in workers])


def _stop(processes: list[BaseProcess]) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    deadline = time.monotonic() + STOP_SECONDS
    for process in processes:
        process.terminate()
    for process in processes:
        process.join(max(0, deadline - time.monotonic()))
        process.kill()
