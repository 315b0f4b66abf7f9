"""The recovery link, which carries an identity to another browser or to the site's new address."""

import re
import time

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import is_valid_path, reverse
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from sheets import access
from sheets.accounts import cookies, identity, throttle
from sheets.common.links import public_url
from sheets.common.refusals import NotFound
from sheets.common.tokens import digest
from sheets.models import Character, Player
from sheets.views.request import PageRequest

_RECOVERED_AT = "recovered_at"
_JUST_NOW_SECONDS = 15 * 60
_LONGEST_LINK = 2000
_PATH = re.compile(r"(?<![/:])(/[\w-]+)+", re.ASCII)
"""In a link, what follows the host. Words around the link, and its query, are left out."""


def asks_old_password(request: PageRequest, player: Player | None) -> bool:
    """Opening the recovery link is how someone who has forgotten it sets another."""
    just_recovered = time.time() - request.session.get(_RECOVERED_AT, 0) < _JUST_NOW_SECONDS
    return bool(player and player.username) and not just_recovered


def recovery_url(request: HttpRequest, player: Player | None) -> str:
    """Empty if this browser does not know it."""
    secret = cookies.known_secret(request, player)
    return secret and public_url(request, "recover", secret)


def following(request: HttpRequest) -> str:
    """The page of this site that `next` names, or else the home page."""
    wanted = request.GET.get("next", "")
    is_local = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
    return iri_to_uri(wanted) if is_local else reverse("home")


def _path_in(pasted: str) -> str:
    paths = (f"{found[0]}/" for found in _PATH.finditer(pasted[:_LONGEST_LINK]))
    return next(filter(is_valid_path, paths), "")


@require_http_methods(["GET", "HEAD", "POST"])
def paste(request: PageRequest) -> HttpResponse:
    """Opens a link at this address, whichever address it was saved with."""
    if request.method != "POST":
        return render(request, "accounts/paste.html")
    pasted = request.POST.get("link", "")
    if path := _path_in(pasted):
        return redirect(f"{path}?{request.GET.urlencode()}".removesuffix("?"))
    return render(request, "accounts/paste.html", {"pasted": pasted, "is_refused": True}, status=422)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def recover(request: PageRequest, secret: str) -> HttpResponse:
    """The secret is proof enough for a new browser. One with an identity to lose must use our own form."""
    current, here = access.visitor(request), f"{request.scheme}://{request.get_host()}"
    # Another site's form arrives without our cookies, and so looks like a new browser but for its Origin.
    is_ours = request.headers.get("Origin", here) == here
    loses_nothing = current is None or current.recovery_hash == digest(secret)
    exposed = request.method == "POST" and is_ours and loses_nothing
    return (_recover if exposed else csrf_protect(_recover))(request, secret)


def _titles(player: Player) -> list[str]:
    return [
        *(each.title for each in player.characters.filter(removed=False)),
        *(each.name for each in player.campaigns.filter(removed=False)),
    ]


def _recover(request: PageRequest, secret: str) -> HttpResponse:
    player = throttle.attempt(request, "recovery", lambda: identity.by_recovery(secret))
    current = access.visitor(request)
    if player is None:
        raise NotFound(
            "This recovery link does not work. It may be mistyped, or a newer one has replaced it."
        )
    if current and current.id == player.merged_into_id and not _titles(player):
        # This browser has all that the link opens, and more.
        return redirect(following(request))
    other = current if current and current != player else None
    if request.method != "POST":
        context = {
            "left_behind": _titles(other) if other else (),
            "recovery_url": recovery_url(request, other),
        }
        return render(request, "accounts/recover.html", context)
    if player.characters.exclude(status=Character.Status.DRAFT).exists() or player.campaigns.exists():
        # Whoever comes back to those by the link need not be asked to keep it.
        identity.note_link_saved(player)
    if other and request.POST.get("bring"):
        identity.merge(other, into=player)
    login(request, player)
    request.session[_RECOVERED_AT] = time.time()
    response = redirect(following(request))
    cookies.remember_recovery(request, response, secret)
    return response
