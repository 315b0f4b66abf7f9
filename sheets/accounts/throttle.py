"""Limits on how often one address may do something. They are counted in the database, which workers share.

A whole convention may be behind one address, so they are generous, and of guesses only the failures count.
"""

import ipaddress
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple, TypeVar

from django.conf import settings
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone

from sheets.accounts.identity import digest
from sheets.common.refusals import TooFast
from sheets.models import Tally

T = TypeVar("T")

WINDOW = timedelta(minutes=5)
PER_ADDRESS = 200
PER_USERNAME = 10


class Rate(NamedTuple):
    what: str
    most: int


MAKING = Rate("new guests, characters, campaigns and playbooks", 5000)
UPLOADS = Rate("imports and portraits", 2000)
PASSWORDS = Rate("sign-ins and new passwords", 2000)
PDFS = Rate("PDFs", 1000)

_WRITES = {
    **dict.fromkeys(
        ("begin", "begin_campaign", "begin_homebrew", "join", "handover", "shared_playbook"), MAKING
    ),
    **dict.fromkeys(("api/v1/guests", "api/v1/characters", "api/v1/campaigns"), MAKING),
    **dict.fromkeys(
        ("import", "portrait", "api/v1/imports", "api/v1/characters/<character_id>/portrait"), UPLOADS
    ),
    **dict.fromkeys(("sign_in", "password"), PASSWORDS),
}
"""By a page's name, or an API route."""


def source_of(address: str) -> str:
    """Whoever has one IPv6 address has the whole /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def _source(request: HttpRequest) -> str:
    return source_of(request.META.get("REMOTE_ADDR", ""))


def _count(key: str, most: int) -> bool:
    """Adds one unless it is at its limit, in one statement so that workers cannot miscount."""
    now = timezone.now()
    Tally.objects.filter(since__lte=now - WINDOW).delete()
    with connection.cursor() as cursor:
        cursor.execute(
            'INSERT INTO sheets_tally ("key", since, count) VALUES (%s, %s, 1) ON CONFLICT ("key") '
            "DO UPDATE SET count = sheets_tally.count + 1 WHERE sheets_tally.count < %s",
            [key, connection.ops.adapt_datetimefield_value(now), most],
        )
        return bool(cursor.rowcount)


def rate_for(request: HttpRequest) -> Rate | None:
    """Taps and pages have none, and so cost no query."""
    match = request.resolver_match
    if match is None or not settings.RATE_LIMITS:
        return None
    if request.method in ("GET", "HEAD"):
        return PDFS if match.route.endswith(("/pdf", "/pdf/")) else None
    return _WRITES.get(match.route if match.namespace else match.url_name or "")


def spend(request: HttpRequest, rate: Rate) -> None:
    if not _count(digest(f"{rate.what} {_source(request)}"), rate.most):
        raise TooFast(f"There have been {rate.most:,} {rate.what} from your network. Wait five minutes.")


def attempt(request: HttpRequest, kind: str, find: Callable[[], T | None], username: str = "") -> T | None:
    """Calls `find`, and counts it if it finds nothing. Use it outside any transaction that may roll back."""
    if not settings.RATE_LIMITS:
        return find()
    source = f"{kind} {_source(request)}"
    limits = {digest(source): PER_ADDRESS} | (
        {digest(f"{source} {username}"): PER_USERNAME} if username else {}
    )
    recent = Tally.objects.filter(key__in=limits, since__gt=timezone.now() - WINDOW)
    if any(row.count >= limits[row.key] for row in recent):
        raise TooFast("There have been too many failed tries. Wait five minutes.")
    found = find()
    if found is None:
        for key, most in limits.items():
            _count(key, most)
    return found
