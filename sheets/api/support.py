"""What the API's routes share: identity, and reading and writing JSON."""

import json
from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from ninja.security import HttpBearer
from pydantic import BaseModel
from pydantic_core import to_json

from sheets.accounts import identity
from sheets.common.json_size import has_more_values
from sheets.common.limits import MAX_BODY_VALUES
from sheets.common.refusals import NoIdentity, Refusal
from sheets.models import Player


class Error(BaseModel):
    code: str
    message: str


class ApiRequest(HttpRequest):
    auth: Player


class Bearer(HttpBearer):
    def __call__(self, request: HttpRequest) -> Any:
        player = super().__call__(request)
        if player is None:
            raise NoIdentity(
                "Send a valid token as “Authorization: Bearer TOKEN”. POST /api/v1/guests gives one."
            )
        return player

    def authenticate(self, request: HttpRequest, token: str) -> Player | None:
        return identity.by_token(token)


def maybe_player(request: HttpRequest) -> Player | None:
    """For routes where built-in content needs no token, and homebrew does."""
    token = request.headers.get("Authorization", "").partition(" ")[2]
    return identity.by_token(token) if token else None


def replies(success: Any) -> dict[Any, Any]:
    """A route's replies, for the OpenAPI schema."""
    return {200: success, frozenset({401, 403, 404, 409, 413, 422, 429, 503}): Error}


def takes(schema: dict[str, Any]) -> dict[str, Any]:
    """A route's body, for the OpenAPI schema. Routes read it themselves, after the access check."""
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def _bounded(fields: dict[str, Any]) -> dict[str, Any]:
    """Each unknown field is an error to build, and a body can hold enough of them to take seconds."""
    if len(fields) > settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:
        raise TooManyFieldsSent
    return fields


def read_json(body: bytes) -> object:
    # Only punctuation is counted, so any encoding of one byte a character will do.
    if has_more_values(body.decode("latin-1"), MAX_BODY_VALUES):
        raise TooManyFieldsSent
    try:
        return json.loads(body, object_hook=_bounded)
    except (ValueError, RecursionError):
        raise Refusal("The request's body is not valid JSON.", "bad_json") from None


def reply(data: object) -> HttpResponse:
    """Skips a second validation of what typed code has just built."""
    return HttpResponse(to_json(data), content_type="application/json")


def commands_schema(commands: Mapping[str, type[BaseModel]]) -> dict[str, Any]:
    schemas = []
    for name, command in sorted(commands.items()):
        schema = command.model_json_schema()
        schema["title"] = name
        schema["properties"] = {"command": {"const": name, "type": "string"}, **schema["properties"]}
        schema["required"] = ["command", *schema.get("required", ())]
        schemas.append(schema)
    return {"oneOf": schemas}
