"""Applies what someone changed in a form to values that may have changed too."""

from typing import Any

from sheets.common.fields import shown
from sheets.common.refusals import Conflict

LOOK_AGAIN = "Reopen or reload this to see it as it is."


def _same(one: Any, other: Any) -> bool:
    """Texts are tidied as they are stored, so spacing is no difference."""
    if isinstance(one, str) and isinstance(other, str):
        return one.split() == other.split()
    return bool(one == other)


def check_unchanged(was: str | None, current: str, wanted: str) -> None:
    """For a text that saves as it is typed. The refusal carries the other version, for the page to offer."""
    if was is not None and not (_same(current, was) or _same(current, wanted)):
        raise Conflict("This was changed somewhere else while you typed.", current=current)


def merge(before: Any, mine: Any, theirs: Any) -> Any:
    """Keeps both sides' changes to `before`. Lists merge by entry, and mappings by key."""
    if _same(theirs, before) or _same(theirs, mine):
        return mine
    if _same(mine, before):
        return theirs
    if all(isinstance(each, list) for each in (before, mine, theirs)):
        kept = [each for each in theirs if each in mine or each not in before]
        return kept + [each for each in mine if each not in before and each not in theirs]
    if all(isinstance(each, dict) for each in (before, mine, theirs)):
        merged = {key: merge(before.get(key), mine.get(key), theirs.get(key)) for key in theirs | mine}
        return {key: value for key, value in merged.items() if value is not None}
    news = "cleared" if theirs in (None, "") else f"changed to “{shown(theirs, 200)}”"
    raise Conflict(
        f"What you edited has been {news} somewhere else, so nothing was saved. {LOOK_AGAIN}", "stale"
    )
