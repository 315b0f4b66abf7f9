from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from ninja import Router
from typing_extensions import TypedDict

from sheets import identity
from sheets.api.support import replies, reply

router = Router(tags=["identity"])


class Guest(TypedDict):
    token: str
    recovery_url: str


@router.post("/guests", auth=None, response=replies(Guest))
def create_guest(request: HttpRequest) -> HttpResponse:
    """Makes a new identity. Its recovery address signs a browser in."""
    with transaction.atomic():
        player, secret = identity.create_guest()
        token = identity.issue_token(player)
    return reply(
        Guest(token=token, recovery_url=request.build_absolute_uri(reverse("recover", args=[secret])))
    )
