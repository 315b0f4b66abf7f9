"""The sheet, its dialogs and its print view."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from sheets import access
from sheets.errors import NotFound
from sheets.folio import Folio
from sheets.models import Change
from sheets.views.dialogs import DIALOGS
from sheets.views.posting import leave, run_posted

PANELS = ("heading", "vitals", "stats", "identity", "bonds", "moves", "gear", "followers", "notes")

_SHOWN_IN = {
    "character.damage_taken": ("vitals",),
    "character.xp": ("vitals", "heading"),
    "character.coins": ("gear",),
    "character.name": ("heading",),
    "character.notes": ("notes",),
    "bond": ("bonds",),
    "tracker": ("vitals", "stats", "gear"),
}
"""The panels that show each table or field. Any other edit redraws them all."""


def panels_for(change: Change) -> list[str]:
    shown = {
        panel
        for table, _, field, *_ in change.edits
        for panel in _SHOWN_IN.get(f"{table}.{field}") or _SHOWN_IN.get(table, PANELS)
    }
    return [f"sheet/{panel}.html" for panel in PANELS if panel in shown]


def sheet_context(folio: Folio) -> dict[str, Any]:
    sheet = folio.sheet
    return {
        "folio": folio,
        "character": folio.character,
        "sheet": sheet,
        "playbook": sheet.playbook,
        "library": folio.library,
        "post_url": folio.url,
    }


def _dialog_context(request: HttpRequest, folio: Folio, dialog: str) -> dict[str, Any]:
    return {"dialog": f"sheet/dialogs/{dialog}.html", **DIALOGS[dialog](folio, request.GET)}


@require_http_methods(["GET", "HEAD", "POST"])
def sheet(request: HttpRequest, character_id: str, dialog: str = "") -> HttpResponse:
    if dialog and dialog not in DIALOGS:
        raise NotFound
    if request.method == "POST":
        return _post(request, character_id, dialog)
    folio = Folio(access.readable(access.signed_in(request), character_id))
    if dialog:
        template = "sheet/dialog.html" if "HX-Request" in request.headers else "sheet/dialog_page.html"
        return render(request, template, sheet_context(folio) | _dialog_context(request, folio, dialog))
    return render(request, "sheet/page.html", sheet_context(folio))


def _post(request: HttpRequest, character_id: str, dialog: str) -> HttpResponse:
    applied = run_posted(request, character_id)
    folio, stays = applied.folio, dialog and "_stay" in request.POST
    if response := leave(request, applied):
        return response
    if "HX-Request" not in request.headers:
        messages.success(request, applied.change.summary)
        return redirect(request.get_full_path() if stays else folio.character)
    context = sheet_context(folio) | {"change": applied.change, "panels": panels_for(applied.change)}
    return render(
        request, "sheet/update.html", context | (_dialog_context(request, folio, dialog) if stays else {})
    )


@require_safe
def printable(request: HttpRequest, character_id: str) -> HttpResponse:
    folio = Folio(access.readable(access.signed_in(request), character_id))
    return render(request, "sheet/print.html", sheet_context(folio) | {"printing": True})
