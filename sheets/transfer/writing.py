"""Writes JSON that may be too large to hold in memory."""

import json
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Any

from django.http import FileResponse, HttpResponse
from django.http.response import HttpResponseBase
from pydantic_core import to_json

from sheets.common.limits import MB

_HELD_BYTES = 8 * MB


def _is_lazy(value: Any) -> bool:
    return any(map(_is_lazy, value.values())) if isinstance(value, dict) else isinstance(value, Iterator)


def _chunks(value: Any, newline: str) -> Iterator[str]:
    """Indented by two spaces. An iterator is written as a list, an entry at a time."""
    if not _is_lazy(value):
        yield to_json(value, indent=2).decode().replace("\n", newline)
        return
    if isinstance(value, dict):
        (opener, closer), entries = "{}", ((f"{json.dumps(key)}: ", each) for key, each in value.items())
    else:
        (opener, closer), entries = "[]", (("", each) for each in value)
    yield opener
    comma = ""
    for label, each in entries:
        yield f"{comma}{newline}  {label}"
        yield from _chunks(each, f"{newline}  ")
        comma = ","
    yield newline + closer if comma else closer


def json_reply(value: dict[str, Any]) -> HttpResponseBase:
    """It is written whole before any is sent, so a failure is an error and never half a file."""
    file = SpooledTemporaryFile(_HELD_BYTES)  # noqa: SIM115 - the response closes it
    for chunk in _chunks(value, "\n"):
        file.write(chunk.encode())
    file.write(b"\n")
    size = file.tell()
    file.seek(0)
    if size <= _HELD_BYTES:
        with file:
            return HttpResponse(file.read(), content_type="application/json")
    response = FileResponse(file, content_type="application/json")
    response.block_size = MB
    return response
