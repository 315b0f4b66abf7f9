"""Addresses that will be opened on other devices."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse


def public_url(request: HttpRequest, route: str, *arguments: str) -> str:
    """A GM's laptop may know the site as localhost, which means nothing to a phone."""
    path = reverse(route, args=arguments)
    url = request.build_absolute_uri(path)
    is_local = urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
    return settings.PUBLIC_URL.rstrip("/") + path if settings.PUBLIC_URL and is_local else url
