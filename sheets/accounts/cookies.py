"""This site's cookies, which share a host with those of any site on another port.

Each has a name of the site's own. The first release's plain names are read when those are absent, and are
written too, for scripts that expect them, but never over a value that another site put there.
"""

import time
from contextlib import suppress

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.messages.storage.cookie import CookieStorage
from django.contrib.messages.storage.fallback import FallbackStorage
from django.contrib.messages.storage.session import SessionStorage
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.backends.db import SessionStore
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from sheets.accounts import identity
from sheets.common.tokens import digest
from sheets.models import Player

_PLAIN_SESSION, _PLAIN_CSRF, _PLAIN_RECOVERY = "sessionid", "csrftoken", "recovery"
_RENEWED_AT = "renewed_at"
_RENEW_AFTER_SECONDS = 30 * 24 * 3600


class _MessageCookie(CookieStorage):
    cookie_name = settings.MESSAGES_COOKIE_NAME


class MessageStorage(FallbackStorage):
    storage_classes = (_MessageCookie, SessionStorage)


def _plain_names() -> dict[str, str]:
    return {
        settings.SESSION_COOKIE_NAME: _PLAIN_SESSION,
        settings.CSRF_COOKIE_NAME: _PLAIN_CSRF,
        settings.RECOVERY_COOKIE_NAME: _PLAIN_RECOVERY,
    }


def _keep(response: HttpResponse, name: str, value: str, secure: bool) -> None:
    age = settings.SESSION_COOKIE_AGE
    response.set_cookie(name, value, max_age=age, httponly=True, samesite="Lax", secure=secure)


def recovery_secret(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.RECOVERY_COOKIE_NAME, "")


def known_secret(request: HttpRequest, player: Player | None) -> str:
    """The secret of that player's recovery link, if this browser has it."""
    secret = recovery_secret(request)
    return secret if player and digest(secret) == player.recovery_hash else ""


def remember_recovery(request: HttpRequest, response: HttpResponse, secret: str) -> None:
    """The server keeps only a hash, so this browser keeps the secret for its pages to show."""
    _keep(response, settings.RECOVERY_COOKIE_NAME, secret, request.is_secure())


def forget_recovery(response: HttpResponse) -> None:
    response.delete_cookie(settings.RECOVERY_COOKIE_NAME)


def adopt(request: HttpRequest) -> None:
    """Reads the plain cookies that are this site's as if they had its own names."""
    cookies = request.COOKIES
    if _PLAIN_CSRF in cookies:
        # Any site's will do, as a form only has to match it. Taps that are waiting to be sent still do.
        cookies.setdefault(settings.CSRF_COOKIE_NAME, cookies[_PLAIN_CSRF])
    key, secret = cookies.get(_PLAIN_SESSION, ""), cookies.get(_PLAIN_RECOVERY)
    if settings.SESSION_COOKIE_NAME not in cookies and key.isalnum() and SessionStore().exists(key):
        cookies[settings.SESSION_COOKIE_NAME] = key
    if settings.RECOVERY_COOKIE_NAME not in cookies and secret and identity.by_recovery(secret):
        cookies[settings.RECOVERY_COOKIE_NAME] = secret


def keep_unknown_session(request: HttpRequest, response: HttpResponse) -> None:
    """Django erases a key that it does not know, but a copy of this site, restored beside it, may know it."""
    if not request.session.modified:
        response.cookies.pop(settings.SESSION_COOKIE_NAME, None)


def _extend_session(request: HttpRequest) -> None:
    """Moves the stored session's expiry on, with one write a month."""
    session, now = request.session, time.time()
    last_login = getattr(request.user, "last_login", None)
    renewed_at = session.get(_RENEWED_AT, last_login.timestamp() if last_login else 0)
    if now - renewed_at > _RENEW_AFTER_SECONDS:
        session[_RENEWED_AT] = now
        # A database that is full can still be read, and the next page tries again.
        with suppress(DatabaseError, UpdateError):
            session.save()


def renew(request: HttpRequest, response: HttpResponse) -> None:
    """Browsers keep a cookie for 400 days at most, so each whole page sends a player's again."""
    is_page = request.method == "GET" and response.get("Content-Type", "").startswith("text/html")
    if not is_page or "HX-Request" in request.headers or response.status_code != 200:
        return
    session = request.session
    if not (session.accessed and SESSION_KEY in session):
        return
    _extend_session(request)
    if session.session_key:
        _keep(response, settings.SESSION_COOKIE_NAME, session.session_key, settings.SESSION_COOKIE_SECURE)
    if secret := recovery_secret(request):
        remember_recovery(request, response, secret)


def copy_to_plain_names(request: HttpRequest, response: HttpResponse) -> None:
    def is_free(own: str, plain: str) -> bool:
        return not request.COOKIES.get(plain) or request.COOKIES[plain] == request.COOKIES.get(own)

    # A site that has the plain session has the other plain names too.
    if not is_free(settings.SESSION_COOKIE_NAME, _PLAIN_SESSION):
        return
    for own, plain in _plain_names().items():
        if own in response.cookies and is_free(own, plain):
            response.cookies[plain] = response.cookies[own].value
            response.cookies[plain].update(response.cookies[own])
