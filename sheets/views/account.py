"""A guest's identity in the browser, and the recovery link that carries it to another."""

import time
from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods

from sheets import access
from sheets.accounts import identity, throttle
from sheets.common.links import public_url
from sheets.common.refusals import NotFound
from sheets.common.tokens import digest
from sheets.models import Player
from sheets.views.posting import go
from sheets.views.request import PageRequest

RECOVERY_COOKIE = "recovery"
_RECOVERED_AT = "recovered_at"
_JUST_NOW_SECONDS = 15 * 60


def asks_old_password(request: PageRequest, player: Player | None) -> bool:
    """Opening the recovery link is how someone who has forgotten it sets another."""
    just_recovered = time.time() - request.session.get(_RECOVERED_AT, 0) < _JUST_NOW_SECONDS
    return bool(player and player.username) and not just_recovered


def remember_recovery(request: PageRequest, response: HttpResponse, secret: str) -> None:
    """The server keeps only a hash, so this browser keeps the secret for its account page to show."""
    response.set_cookie(
        RECOVERY_COOKIE,
        secret,
        max_age=settings.SESSION_COOKIE_AGE,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


def as_player(request: PageRequest, act: Callable[[Player], str]) -> HttpResponse:
    """Acts as the browser's player, or as a new guest if it succeeds, then goes to the address returned."""
    player, secret = access.visitor(request), ""
    with transaction.atomic():
        if player is None:
            player, secret = identity.create_guest()
        response = go(request, act(player))
    if secret:
        login(request, player)
        remember_recovery(request, response, secret)
    return response


def _recovery_url(request: PageRequest, player: Player | None) -> str:
    secret = request.COOKIES.get(RECOVERY_COOKIE, "")
    if player is None or digest(secret) != player.recovery_hash:
        return ""
    return public_url(request, "recover", secret)


@require_http_methods(["GET", "HEAD", "POST"])
def account(request: PageRequest) -> HttpResponse:
    if request.method == "POST":
        response = redirect("account")
        remember_recovery(request, response, identity.renew_recovery(access.signed_in(request)))
        messages.success(request, "Here is your new recovery link. The old one no longer works.")
        return response
    player = access.visitor(request)
    context = {
        "player": player,
        "recovery_url": _recovery_url(request, player),
        "asks_old_password": asks_old_password(request, player),
    }
    return render(request, "accounts/account.html", context)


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


def _recover(request: PageRequest, secret: str) -> HttpResponse:
    player = throttle.attempt(request, "recovery", lambda: identity.by_recovery(secret))
    current = access.visitor(request)
    if player is None:
        raise NotFound(
            "This recovery link does not work. It may be mistyped, or a newer one has replaced it."
        )
    other = current if current and current != player else None
    if request.method != "POST":
        context = {
            "left_behind": [
                *(each.title for each in other.characters.filter(removed=False)),
                *(each.name for each in other.campaigns.filter(removed=False)),
            ]
            if other
            else (),
            "recovery_url": _recovery_url(request, other),
        }
        return render(request, "accounts/recover.html", context)
    if other and request.POST.get("bring"):
        identity.merge(other, into=player)
    login(request, player)
    request.session[_RECOVERED_AT] = time.time()
    following = request.GET.get("next", "")
    is_local = following.startswith("/") and url_has_allowed_host_and_scheme(following, None)
    response = redirect(following if is_local else "home")
    remember_recovery(request, response, secret)
    return response
