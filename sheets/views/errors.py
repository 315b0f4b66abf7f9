"""Replies to requests that were refused."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from sheets.errors import NoIdentity, NotFound, Refusal, as_refusal

_TYPED = ("value", "name", "text", "with")


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """JSON for scripts, ours included. A plain form gets a page that hands back what was typed."""
    if request.path.startswith("/api/") or "HX-Request" in request.headers:
        headers = {"WWW-Authenticate": "Bearer"} if isinstance(refusal, NoIdentity) else None
        return JsonResponse(refusal.as_json(), status=refusal.status, headers=headers)
    readable = refusal.status not in (400, 413)
    typed = [request.POST[name] for name in _TYPED if readable and request.POST.get(name)]
    return render(request, "refused.html", {"refusal": refusal, "typed": typed}, status=refusal.status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refused(request, NotFound())


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    refusal = Refusal("The request could not be read.", "bad_request")
    refusal.status = 400
    return refused(request, as_refusal(exception) or refusal)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    refusal = Refusal("This page is out of date, or cookies are off. Reload it and try again.", "stale_form")
    refusal.status = 403
    return refused(request, refusal)
