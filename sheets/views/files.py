"""Downloads and uploads of export files."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from rules.authoring.documents import document_of
from sheets import access
from sheets.common.downloads import download
from sheets.common.fields import shown
from sheets.common.refusals import Refusal, TooLarge
from sheets.homebrew import queries
from sheets.models import Player
from sheets.transfer.decoding import MAX_BYTES
from sheets.transfer.exporting import export_campaign, export_character
from sheets.transfer.importing import open_files, store
from sheets.transfer.playbook_files import playbook_json, playbook_yaml
from sheets.views.account import as_player


def character_file(player: Player, character_id: str) -> HttpResponse:
    character = access.readable(player, character_id)
    return download(export_character(player, character), character.title, "json")


def campaign_file(player: Player, campaign_id: str) -> HttpResponse:
    campaign = access.campaign_run_by(player, campaign_id)
    return download(export_campaign(player, campaign), campaign.name, "json")


def playbook_file(player: Player | None, playbook_id: str, written_as: str) -> HttpResponse:
    playbook = queries.readable(player, playbook_id)[1]
    writers = {"json": playbook_json, "yaml": playbook_yaml}
    if written_as not in writers:
        raise Refusal("“format” must be json or yaml.")
    return download(writers[written_as](document_of(playbook)).encode(), playbook.name, written_as)


@require_safe
def playbook(request: HttpRequest, playbook_id: str) -> HttpResponse:
    return playbook_file(access.visitor(request), playbook_id, request.GET.get("format", "json"))


@require_safe
def character(request: HttpRequest, character_id: str) -> HttpResponse:
    return character_file(access.signed_in(request), character_id)


@require_safe
def campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return campaign_file(access.signed_in(request), campaign_id)


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "transfer/import.html", {"done": request.session.pop("imported", None)})
    files = request.FILES.getlist("file")
    if not files:
        raise Refusal("Choose a file first.")
    if sum(file.size or 0 for file in files) > MAX_BYTES:
        raise TooLarge("Files can be 20 MB at most, all together.")
    checked = open_files([(shown(file.name, 120), file.read()) for file in files])

    def bring_in(player: Player) -> str:
        imported = store(player, checked)
        links = [(imported.campaign.name, imported.campaign.get_absolute_url())] if imported.campaign else []
        links += [(loaded.character.title, loaded.url) for loaded in imported.characters]
        links += [(each.name, reverse("homebrew", args=[each.id])) for each in imported.playbooks]
        request.session["imported"] = {"links": links, "report": imported.report}
        return reverse("import")

    return as_player(request, bring_in)
