"""Which requests may be large. The server asks before Django has seen them."""

import re

from django.conf import settings

from sheets.common.limits import MAX_EXPORT_BYTES, MB

_IMPORT_PAGE, _IMPORT_API = "/import/", "/api/v1/imports"
_CAMPAIGN_EXPORT = re.compile(r"(/api/v1)?/campaigns/[^/]+/export/?")
_OTHER_EXPORT = re.compile(r"(/api/v1)?/(characters|playbooks)/[^/]+/export/?")


def body_limit(path: str, content_type: str) -> int:
    """Only an import can pass the usual limit. It has room for the largest export and the form around it."""
    if path == _IMPORT_API or (
        path == _IMPORT_PAGE and content_type.lower().startswith("multipart/form-data")
    ):
        return max(settings.MAX_BODY_BYTES, MAX_EXPORT_BYTES + MB)
    return settings.MAX_BODY_BYTES


def queue_for(path: str, size: int) -> str | None:
    """The requests of one queue run one at a time. Small ones have their own, and so wait little."""
    if path in (_IMPORT_API, _IMPORT_PAGE) and 0 < size <= MAX_EXPORT_BYTES + MB:
        return "large imports" if size > MB else "small imports"
    if _CAMPAIGN_EXPORT.fullmatch(path):
        return "campaign exports"
    return "other exports" if _OTHER_EXPORT.fullmatch(path) else None
