"""Django's database sessions and their players, read with prepared queries."""

from django.contrib import auth
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject

from sheets.models import Player
from sheets.prepared import Prepared

_BY_KEY = Prepared(lambda key: Session.objects.filter(session_key=key))
_PLAYER = Prepared(lambda player_id: Player.objects.filter(id=player_id))


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, object]:
        key = self.session_key or ""
        session = _BY_KEY.first(key) if key.isalnum() else None
        if session and session.expire_date > timezone.now():
            return self.decode(session.session_data)
        self._session_key = None
        return {}


def _user(request: HttpRequest) -> object:
    """Takes the usual case alone. Anything doubtful is left to Django."""
    session = request.session
    player = _PLAYER.first(session[auth.SESSION_KEY]) if auth.SESSION_KEY in session else None
    if player and constant_time_compare(
        session.get(auth.HASH_SESSION_KEY, ""), player.get_session_auth_hash()
    ):
        return player
    return auth.get_user(request)


class PlayerMiddleware(AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.user = SimpleLazyObject(lambda: _user(request))  # type: ignore[assignment]
