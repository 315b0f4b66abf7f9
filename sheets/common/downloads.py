"""Replies that are files to keep."""

import mimetypes

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def download(content: bytes, title: str, extension: str, attach: bool = True) -> HttpResponse:
    """The title may be anything that a user typed."""
    name = f"{slugify(title, allow_unicode=True)[:60] or 'unnamed'}.{extension}"
    response = HttpResponse(
        content, content_type=mimetypes.guess_type(name)[0] or "text/plain; charset=utf-8"
    )
    response["Content-Disposition"] = content_disposition_header(attach, name) or "attachment"
    return response
