"""The program of the child process: it reads a function and its arguments, and writes the result.

It has no settings and no database. Any error but a refusal ends it, with a traceback in the server's log.
"""

import os
import pickle
import signal
import threading
from queue import SimpleQueue
from typing import Any, BinaryIO

from sheets.common.refusals import Refusal


def _read_jobs(pipe: BinaryIO, jobs: SimpleQueue[Any]) -> None:
    """The pipe closes however the server ends, and that ends this process, even in the middle of a job."""
    try:
        while True:
            jobs.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _result(job: bytes) -> object:
    function, arguments = pickle.loads(job)
    try:
        return function(*arguments)
    except Refusal as refusal:
        return refusal


def main() -> None:
    # Ctrl-C is for the server.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes are moved aside, so that no library can read or print on them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=(requests, jobs), daemon=True).start()
    reply: object = os.getpid()
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        reply = _result(jobs.get())


if __name__ == "__main__":
    main()
