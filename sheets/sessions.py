"""Django's database sessions, read with a prepared query."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from sheets.prepared import Prepared

_BY_KEY = Prepared(lambda key: Session.objects.filter(session_key=key))


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, object]:
        key = self.session_key or ""
        session = _BY_KEY.first(key) if key.isalnum() else None
        if session and session.expire_date > timezone.now():
            return self.decode(session.session_data)
        self._session_key = None
        return {}
