from django.http.response import HttpResponseBase
from django.views.decorators.http import require_http_methods

from sheets import access
from sheets.accounts.throttle import UPLOADS, limited
from sheets.characters.pictures import MAX_BYTES, picture
from sheets.characters.running import upload_portrait
from sheets.common.refusals import Refusal
from sheets.views.posting import go
from sheets.views.request import PageRequest


@require_http_methods(["GET", "HEAD", "POST"])
@limited(UPLOADS)
def portrait(request: PageRequest, character_id: str) -> HttpResponseBase:
    player = access.signed_in(request)
    character = access.readable(player, character_id)
    if request.method != "POST":
        return picture(character)
    upload = request.FILES.get("portrait")
    if upload is None:
        raise Refusal("Choose a picture first.")
    upload_portrait(player, character, upload.read(MAX_BYTES + 1))
    return go(request, character.get_absolute_url())
