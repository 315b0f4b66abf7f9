from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class PageRequest(HttpRequest):
    """For annotations: a request that has passed django-htmx's middleware."""

    htmx: HtmxDetails
