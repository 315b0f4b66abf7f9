"""Routes for characters."""

from django.http import FileResponse, HttpResponse
from ninja import Router
from ninja.decorators import decorate_view
from pydantic import BaseModel
from typing_extensions import TypedDict

from sheets import access
from sheets.accounts.throttle import MAKING, UPLOADS, limited
from sheets.api.content import Named
from sheets.api.schemas import ChoiceJson, RollJson, SheetJson
from sheets.api.serialise import choice_json, roll_json, sheet_json
from sheets.api.support import ApiRequest, commands_schema, read_json, replies, reply, takes
from sheets.characters.commands import COMMANDS, parse_command
from sheets.characters.loading import LoadedCharacter
from sheets.characters.pictures import MAX_BYTES, picture
from sheets.characters.running import Applied, create_character, run, upload_portrait
from sheets.common.fields import Key, parse
from sheets.printing.markdown import sheet_markdown

router = Router(tags=["characters"])


class NewCharacter(BaseModel):
    playbook: Key


class CommandReply(TypedDict):
    sheet: SheetJson
    change: str
    roll: RollJson | None
    created: str | None


@router.get("/characters", response=replies(list[Named]))
def list_characters(request: ApiRequest) -> HttpResponse:
    """Your characters, oldest first."""
    kept = access.characters_of(request.auth).filter(removed=False)
    return reply(list(kept.order_by("id").values("id", "name")))


@router.post(
    "/characters", response=replies(SheetJson), openapi_extra=takes(NewCharacter.model_json_schema())
)
@decorate_view(limited(MAKING))
def new_character(request: ApiRequest) -> HttpResponse:
    """Starts a draft."""
    wanted = parse(NewCharacter, read_json(request.body))
    key = request.headers.get("Idempotency-Key", "")
    return reply(sheet_json(create_character(request.auth, wanted.playbook, request_id=key), request.auth))


@router.get("/characters/{character_id}", response=replies(SheetJson))
def get_character(request: ApiRequest, character_id: str) -> HttpResponse:
    return reply(sheet_json(LoadedCharacter(access.readable(request.auth, character_id)), request.auth))


@router.get(
    "/characters/{character_id}/markdown",
    openapi_extra={"responses": {200: {"content": {"text/markdown": {"schema": {"type": "string"}}}}}},
)
def get_markdown(request: ApiRequest, character_id: str) -> HttpResponse:
    """The sheet as Markdown, without its notes."""
    loaded = LoadedCharacter(access.readable(request.auth, character_id))
    return HttpResponse(sheet_markdown(loaded), content_type="text/markdown; charset=utf-8")


@router.get("/characters/{character_id}/choices", response=replies(list[ChoiceJson]))
def list_choices(request: ApiRequest, character_id: str) -> HttpResponse:
    """Every choice so far, settled ones too, for `revise`."""
    working = LoadedCharacter(access.readable(request.auth, character_id)).working
    return reply([choice_json(working, offer) for offer in working.offers.values()])


@router.post(
    "/characters/{character_id}/commands",
    response=replies(CommandReply),
    openapi_extra=takes(commands_schema(COMMANDS)),
)
def send_command(request: ApiRequest, character_id: str) -> HttpResponse:
    """Applies one command. A repeated Idempotency-Key header applies it once."""
    key = request.headers.get("Idempotency-Key", "")
    body = request.body  # read first: a slow sender must not hold the lock
    return _applied(request, run(request.auth, character_id, lambda: parse_command(read_json(body)), key))


@router.put("/characters/{character_id}/portrait", response=replies(CommandReply))
@decorate_view(limited(UPLOADS))
def put_portrait(request: ApiRequest, character_id: str) -> HttpResponse:
    """Takes a picture of up to 15 MB as the raw body."""
    character = access.readable(request.auth, character_id)
    return _applied(request, upload_portrait(request.auth, character, request.read(MAX_BYTES + 1)))


@router.get("/characters/{character_id}/portrait")
def get_portrait(request: ApiRequest, character_id: str) -> FileResponse:
    """The portrait, as a JPEG."""
    return picture(access.readable(request.auth, character_id))


def _applied(request: ApiRequest, applied: Applied) -> HttpResponse:
    loaded, change = applied.loaded, applied.change
    roll = roll_json(loaded, change.roll) if change.roll else None
    return reply(
        CommandReply(
            sheet=sheet_json(loaded, request.auth), change=change.id, roll=roll, created=change.created_id
        )
    )
