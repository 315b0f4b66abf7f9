"""Replies that are files to keep."""

import mimetypes
from typing import TypeVar

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.utils.http import content_disposition_header
from django.utils.text import slugify

R = TypeVar("R", bound=HttpResponseBase)


def _file_name(title: str, extension: str) -> str:
    """The title may be anything that a user typed."""
    return f"{slugify(title, allow_unicode=True)[:60] or 'unnamed'}.{extension}"


def named(response: R, title: str, extension: str, attach: bool = True) -> R:
    name = _file_name(title, extension)
    response["Content-Disposition"] = content_disposition_header(attach, name) or "attachment"
    return response


def download(content: bytes, title: str, extension: str, attach: bool = True) -> HttpResponse:
    content_type = mimetypes.guess_type(_file_name(title, extension))[0] or "text/plain; charset=utf-8"
    return named(HttpResponse(content, content_type=content_type), title, extension, attach)
