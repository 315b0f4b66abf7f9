from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules.library import DEFAULT_GAME, builtin
from sheets import access
from sheets.folio import Folio
from sheets.homebrew import shelf
from sheets.party.joining import campaigns_of


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = access.visitor(request)
    folios = [Folio(each) for each in player.characters.order_by("-updated_at")] if player else []
    context = {
        "folios": [folio for folio in folios if not folio.character.removed],
        "deleted": [folio for folio in folios if folio.character.removed],
        "campaigns": campaigns_of(player) if player else [],
        "playbooks": shelf.playbooks_for(player, DEFAULT_GAME),
    }
    return render(request, "home.html", context)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    library = builtin()
    inferred = [entry for entry in library.entries.values() if entry.feature.inferred]
    return render(request, "about.html", {"library": library, "inferred": inferred})


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")
