"""Routes for export and import."""

from django.http import HttpRequest, HttpResponse
from ninja import Router
from typing_extensions import TypedDict

from sheets.api.content import Named
from sheets.api.serialise import sheet_json
from sheets.api.shapes import SheetJson
from sheets.api.support import ApiRequest, replies, reply
from sheets.files.format import json_schema
from sheets.files.importing import import_file
from sheets.files.reading import MAX_BYTES
from sheets.views.files import campaign_file, character_file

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


@router.post("/imports", response=replies(ImportReply))
def import_one(request: ApiRequest) -> HttpResponse:
    """Takes a file of up to 20 MB as the raw body, and makes a copy of what is in it."""
    imported = import_file(request.auth, request.read(MAX_BYTES + 1))
    return reply(
        ImportReply(
            characters=[sheet_json(folio, request.auth) for folio in imported.folios],
            playbooks=[],
            campaign=imported.campaign.id if imported.campaign else None,
            report=imported.report,
        )
    )


@router.get("/schemas/export", auth=None)
def export_schema(request: HttpRequest) -> HttpResponse:
    """The JSON Schema of an export."""
    return reply(json_schema())
