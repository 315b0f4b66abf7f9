"""A sheet to read or print, for anyone who may see it."""

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe

from sheets import access, events
from sheets.folio import Folio
from sheets.views.portraits import picture


def paper(request: HttpRequest, folio: Folio, back: str = "", is_live: bool = False) -> HttpResponse:
    context = folio.context() | {
        "printing": True,
        "back": back,
        "is_live": is_live,
        "is_owner": back == folio.url and access.owns(access.visitor(request), folio.character),
    }
    return render(
        request, "sheet/paper.html" if "HX-Request" in request.headers else "sheet/print.html", context
    )


@require_safe
def printable(request: HttpRequest, character_id: str) -> HttpResponse:
    folio = Folio(access.readable(access.signed_in(request), character_id))
    return paper(request, folio, back=folio.url)


@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    folio = Folio(access.shared(token))
    folio.url = request.path
    return paper(request, folio)


@require_safe
def shared_portrait(request: HttpRequest, token: str) -> HttpResponseBase:
    return picture(access.shared(token))


@require_safe
def stream(request: HttpRequest, character_id: str) -> HttpResponse:
    player = access.signed_in(request)
    return events.stream(player, access.readable(player, character_id).id)
