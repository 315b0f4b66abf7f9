"""Limits on guessing. Only failures count, so a hall of players behind one address is never held up."""

from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone

from sheets.errors import TooFast
from sheets.identity import digest
from sheets.models import Failure

T = TypeVar("T")

WINDOW = timedelta(minutes=5)
PER_ADDRESS = 200
PER_USERNAME = 10


def attempt(request: HttpRequest, kind: str, find: Callable[[], T | None], username: str = "") -> T | None:
    """Calls `find`, and counts it if it finds nothing. Use it outside any transaction that may roll back."""
    if not settings.RATE_LIMITS:
        return find()
    source, now = f"{kind} {request.META.get('REMOTE_ADDR')}", timezone.now()
    limits = {digest(source): PER_ADDRESS} | (
        {digest(f"{source} {username}"): PER_USERNAME} if username else {}
    )
    if any(
        row.count >= limits[row.key] for row in Failure.objects.filter(key__in=limits, since__gt=now - WINDOW)
    ):
        raise TooFast("There have been too many failed tries. Wait five minutes.")
    found = find()
    if found is None:
        Failure.objects.filter(since__lte=now - WINDOW).delete()
        Failure.objects.bulk_create([Failure(key=key, since=now) for key in limits], ignore_conflicts=True)
        Failure.objects.filter(key__in=limits).update(count=F("count") + 1)
    return found
