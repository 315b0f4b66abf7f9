"""Runs a function in a child process, within limits of time and memory.

typst and Pillow cannot be interrupted, and may abort when memory runs out. One child is kept warm and takes
one job at a time, so its limit is also the limit for any number of requests.

It is not made with `multiprocessing`, which would run the main script of whatever hosts the site again.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import psutil

from sheets.common.refusals import Refusal, TooLarge, Unavailable
from sheets.common.time_limit import Busy, has_most_of_its_time, seconds_left, time_limit

T = TypeVar("T")

MAX_MEMORY = 600_000_000
"""Resident bytes. The system's own limits count address space, and only Linux enforces them."""
MAX_IDLE_MEMORY = 200_000_000
_WATCH_SECONDS = 0.01
_BROKEN_PIPE = (OSError, EOFError, pickle.UnpicklingError)


class _Child:
    def __init__(self) -> None:
        self.popen = subprocess.Popen(
            [sys.executable, "-P", "-m", "sheets.common.child_main"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )
        assert self.popen.stdin and self.popen.stdout
        self.requests, self.replies = self.popen.stdin, self.popen.stdout
        # On Windows a virtual environment's Python is only a launcher, so the child says who it is.
        self.process = psutil.Process(pickle.load(self.replies))
        self.is_over_limit = False

    def memory(self) -> int:
        try:
            return self.process.memory_info().rss
        except psutil.NoSuchProcess:
            return 0

    def _watch(self, done: threading.Event, deadline: float) -> None:
        while not done.wait(_WATCH_SECONDS):
            if self.memory() > MAX_MEMORY or time.monotonic() > deadline:
                self.is_over_limit = True
                self.popen.kill()
                return

    def ask(self, job: bytes) -> object:
        done = threading.Event()
        watcher = threading.Thread(
            target=self._watch, args=(done, time.monotonic() + seconds_left()), daemon=True
        )
        watcher.start()
        try:
            pickle.dump(job, self.requests)
            self.requests.flush()
            return pickle.load(self.replies)
        finally:
            done.set()
            watcher.join()

    def is_reusable(self) -> bool:
        """Memory that a large job took is given back only by ending the process."""
        return not self.is_over_limit and self.popen.poll() is None and self.memory() <= MAX_IDLE_MEMORY

    def stop(self) -> None:
        with suppress(OSError), self.popen:
            self.popen.kill()


_turn = threading.Lock()
_idle: list[_Child] = []
"""Holds the child between jobs, if there is one."""


@atexit.register
def stop() -> None:
    """Ends the idle child. The next job starts another."""
    while _idle:
        _idle.pop().stop()


def _ready_child() -> _Child:
    if _idle and _idle[0].is_reusable():
        return _idle.pop()
    stop()
    try:
        return _Child()
    except _BROKEN_PIPE as error:
        raise Unavailable("The site could not start the process that makes PDFs and pictures.") from error


def _reply_to(job: bytes, too_large: str) -> object:
    had_fair_time = has_most_of_its_time()
    child = _ready_child()
    try:
        reply = child.ask(job)
    except BaseException as error:
        child.stop()
        if not isinstance(error, _BROKEN_PIPE):
            raise
        if not child.is_over_limit:
            raise Refusal("The process that makes PDFs and pictures failed on this one.", "failed") from None
        raise (TooLarge(too_large) if seconds_left() or had_fair_time else Busy()) from None
    if child.is_reusable():
        _idle.append(child)
    else:
        child.stop()
    return reply


@time_limit()
def run_in_child(function: Callable[..., T], *arguments: Any, too_large: str) -> T:
    """`function` must be importable without Django's settings. `too_large` words the refusal at a limit."""
    if not (seconds_left() and _turn.acquire(timeout=seconds_left())):
        raise Busy
    try:
        reply = _reply_to(pickle.dumps((function, arguments)), too_large)
    finally:
        _turn.release()
    if isinstance(reply, Refusal):
        raise reply
    return cast(T, reply)
