from django.core.files.storage import default_storage
from django.http import FileResponse, HttpRequest
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_http_methods

from sheets import access
from sheets.characters.commands.portraits import MAX_BYTES
from sheets.characters.running import upload_portrait
from sheets.common.refusals import NotFound, Refusal
from sheets.models import Character
from sheets.views.posting import go


def picture(character: Character) -> FileResponse:
    if not (character.portrait and default_storage.exists(character.portrait)):
        raise NotFound("This character has no portrait.")
    response = FileResponse(
        default_storage.open(character.portrait), content_type="image/jpeg", filename="portrait.jpg"
    )
    # Pages put the file's hash in the address.
    response["Cache-Control"] = "private, max-age=86400"
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def portrait(request: HttpRequest, character_id: str) -> HttpResponseBase:
    player = access.signed_in(request)
    character = access.readable(player, character_id)
    if request.method != "POST":
        return picture(character)
    upload = request.FILES.get("portrait")
    if upload is None:
        raise Refusal("Choose a picture first.")
    upload_portrait(player, character, upload.read(MAX_BYTES + 1))
    return go(request, character.get_absolute_url())
