"""One deadline for all the slow work of a request, its wait in the queue included."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sheets.common.refusals import Refusal

SECONDS = 25

_deadline: ContextVar[float] = ContextVar("deadline")


class Busy(Refusal):
    code = "busy"

    def __init__(self) -> None:
        super().__init__("The site is busy with other PDFs and pictures. Try again in a minute.")


@contextmanager
def time_limit(afresh: bool = False) -> Iterator[None]:
    """Starts the clock, unless it is running already. It also works as a decorator."""
    deadline = time.monotonic() + SECONDS
    token = _deadline.set(deadline if afresh else _deadline.get(deadline))
    try:
        yield
    finally:
        _deadline.reset(token)


def seconds_left() -> float:
    return max(0, _deadline.get() - time.monotonic())


def has_most_of_its_time() -> bool:
    return seconds_left() > SECONDS / 2
