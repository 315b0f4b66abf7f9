"""The files that pages and the API hand out, to those who may have them."""

from django.http import HttpResponse
from django.http.response import HttpResponseBase

from rules.authoring.documents import document_of
from sheets import access
from sheets.common.downloads import download, named
from sheets.common.refusals import Refusal
from sheets.homebrew import queries
from sheets.models import Player
from sheets.transfer.exporting import export_campaign, export_character
from sheets.transfer.playbook_files import playbook_json, playbook_yaml


def character_file(player: Player, character_id: str) -> HttpResponseBase:
    character = access.readable(player, character_id)
    return named(export_character(player, character), character.title, "json")


def campaign_file(player: Player, campaign_id: str) -> HttpResponseBase:
    campaign = access.campaign_run_by(player, campaign_id)
    return named(export_campaign(player, campaign), campaign.name, "json")


def playbook_file(player: Player | None, playbook_id: str, written_as: str) -> HttpResponse:
    playbook = queries.readable(player, playbook_id)[1]
    writers = {"json": playbook_json, "yaml": playbook_yaml}
    if written_as not in writers:
        raise Refusal("“format” must be json or yaml.")
    return download(writers[written_as](document_of(playbook)).encode(), playbook.name, written_as)
