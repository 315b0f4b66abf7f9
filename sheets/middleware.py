import logging
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from sheets.errors import Unavailable, WrongMethod, as_refusal
from sheets.views.errors import refused

_COMPRESSED = ("text/html", "text/css", "text/javascript", "application/json", "image/svg+xml")


class CompressionMiddleware(GZipMiddleware):
    """Compresses text only: not fonts and pictures, which gain nothing, nor event streams."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").partition(";")[0] in _COMPRESSED
        return super().process_response(request, response) if is_text else response


class RefusalMiddleware:
    """Turns a refusal raised by any view into its reply, and keeps private pages out of caches."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code == WrongMethod.status:
            allowed = response["Allow"]
            response = refused(request, WrongMethod(f"This address takes only {allowed} requests."))
            response["Allow"] = allowed
        patch_vary_headers(response, ["HX-Request"])
        response.headers.setdefault("Cache-Control", "private, no-store")
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        refusal = as_refusal(exception)
        if isinstance(refusal, Unavailable):
            logging.getLogger("django").error("Database error: %s", exception)
        return refused(request, refusal) if refusal else None
