"""Routes for export and import."""

from django.http import HttpRequest, HttpResponse
from ninja import Router
from ninja.decorators import decorate_view
from typing_extensions import TypedDict

from sheets.accounts.throttle import UPLOADS, limited
from sheets.api.content import Named
from sheets.api.schemas import SheetJson
from sheets.api.serialise import sheet_json
from sheets.api.support import ApiRequest, maybe_player, replies, reply
from sheets.transfer import playbook_files
from sheets.transfer.decoding import MAX_BYTES
from sheets.transfer.files import campaign_file, character_file, playbook_file
from sheets.transfer.format import json_schema
from sheets.transfer.importing import open_files, store

router = Router(tags=["files"])


class ImportReply(TypedDict):
    characters: list[SheetJson]
    playbooks: list[Named]
    campaign: str | None
    report: list[str]


@router.get("/characters/{character_id}/export")
def export_character(request: ApiRequest, character_id: str) -> HttpResponse:
    """The character as a JSON file. Notes are in it only for their owner."""
    return character_file(request.auth, character_id)


@router.get("/campaigns/{campaign_id}/export")
def export_campaign(request: ApiRequest, campaign_id: str) -> HttpResponse:
    """For a GM: the campaign and its party as a JSON file."""
    return campaign_file(request.auth, campaign_id)


@router.get("/playbooks/{playbook_id}/export", auth=None)
def export_playbook(request: HttpRequest, playbook_id: str, format: str = "json") -> HttpResponse:
    """A playbook file, as `json` or `yaml`."""
    return playbook_file(maybe_player(request), playbook_id, format)


@router.post("/imports", response=replies(ImportReply))
@decorate_view(limited(UPLOADS))
def import_one(request: ApiRequest) -> HttpResponse:
    """Takes a file of up to 20 MB as the raw body, and makes a copy of what is in it."""
    imported = store(request.auth, open_files([("", request.read(MAX_BYTES + 1))]))
    return reply(
        ImportReply(
            characters=[sheet_json(loaded, request.auth) for loaded in imported.characters],
            playbooks=[{"id": each.id, "name": each.name} for each in imported.playbooks],
            campaign=imported.campaign.id if imported.campaign else None,
            report=imported.report,
        )
    )


@router.get("/schemas/export", auth=None)
def export_schema(request: HttpRequest) -> HttpResponse:
    """The JSON Schema of an export."""
    return reply(json_schema())


@router.get("/schemas/playbook", auth=None)
def playbook_schema(request: HttpRequest) -> HttpResponse:
    """The JSON Schema of a playbook file."""
    return reply(playbook_files.json_schema())
