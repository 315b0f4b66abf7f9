"""Downloads and uploads of export files."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from sheets import access
from sheets.downloads import download
from sheets.errors import Refusal
from sheets.files.exporting import export_campaign, export_character
from sheets.files.importing import import_file
from sheets.files.reading import MAX_BYTES
from sheets.models import Player
from sheets.views.account import as_player

REPORT_LINES = 200


def character_file(player: Player, character_id: str) -> HttpResponse:
    character = access.readable(player, character_id)
    return download(export_character(player, character), character.title, "json")


def campaign_file(player: Player, campaign_id: str) -> HttpResponse:
    campaign = access.campaign_run_by(player, campaign_id)
    return download(export_campaign(player, campaign), campaign.name, "json")


@require_safe
def character(request: HttpRequest, character_id: str) -> HttpResponse:
    return character_file(access.signed_in(request), character_id)


@require_safe
def campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return campaign_file(access.signed_in(request), campaign_id)


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "files/import.html", {"done": request.session.pop("imported", None)})
    file = request.FILES.get("file")
    if file is None:
        raise Refusal("Choose a file first.")
    raw = file.read(MAX_BYTES + 1)

    def bring_in(player: Player) -> str:
        imported = import_file(player, raw)
        links = [(imported.campaign.name, imported.campaign.get_absolute_url())] if imported.campaign else []
        links += [(folio.character.title, folio.url) for folio in imported.folios]
        request.session["imported"] = {"links": links, "report": imported.report[:REPORT_LINES]}
        return reverse("import")

    return as_player(request, bring_in)
