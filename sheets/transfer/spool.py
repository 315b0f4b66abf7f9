"""Keeps on disk what an import has checked and not yet saved."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import SEEK_END
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar

from sheets.common.limits import MB

T = TypeVar("T")


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def put(self, value: T) -> Callable[[], T]:
        """Returns a function that reads a copy back."""
        place = self._file.seek(0, SEEK_END)
        pickle.dump(value, self._file)

        def read() -> Any:
            self._file.seek(place)
            return pickle.load(self._file)

        return read


@contextmanager
def open_spool() -> Iterator[Spool]:
    with SpooledTemporaryFile(MB) as file:
        yield Spool(file)
