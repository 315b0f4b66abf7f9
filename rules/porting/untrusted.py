"""Reads fields of untrusted data. A field of the wrong shape counts as empty."""

import re
from typing import Any

from rules.errors import RuleError

MAX_FIELD = 50_000
LIMITS = {"characters": 1_500_000, "values": 100_000, "HTML tags and lines": 20_000}
"""For one port. All of Dungeon World's classes together use less than a third of each."""
Record = dict[Any, Any]
_UNSTORABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


class Size:
    """A running total, so that a port is refused before the rest of its files are read."""

    def __init__(self) -> None:
        self.used = dict.fromkeys(LIMITS, 0)

    def add(self, data: object) -> None:
        waiting = [data]
        while waiting:
            value = waiting.pop()
            if isinstance(value, dict | list):
                self._count("values", len(value))
                waiting += value.values() if isinstance(value, dict) else value
            elif isinstance(value, str):
                self._count("characters", len(value))
                self._count("HTML tags and lines", value.count("<") + len(value.splitlines()[1:]))

    def _count(self, what: str, more: int) -> None:
        self.used[what] += more
        if self.used[what] > LIMITS[what]:
            raise RuleError(
                f"That is too much to port at once: over {LIMITS[what]:,} {what}. Give fewer files.",
                "too_large",
            )


def check_size(data: object) -> None:
    Size().add(data)


def record(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def keyed(value: object) -> list[tuple[str, Any]]:
    """The members of a map with their keys, or of a list with none."""
    if isinstance(value, dict):
        pairs = [(string(key), each) for key, each in value.items()]
        # Foundry writes a list as a map of "0", "1" and so on, whose order a tool may not have kept.
        is_list = all(re.fullmatch("[0-9]{1,6}", key) for key, _ in pairs)
        return sorted(pairs, key=lambda pair: int(pair[0])) if is_list else pairs
    return [("", each) for each in value] if isinstance(value, list) else []


def members(value: object) -> list[Any]:
    return [each for _, each in keyed(value)]


def records(value: object) -> list[Record]:
    return [each for each in members(value) if isinstance(each, dict)]


def string(value: object) -> str:
    if isinstance(value, dict):
        value = value.get("value")
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e18:
        return str(int(value))
    if not isinstance(value, str):
        return ""
    if len(value) > MAX_FIELD:
        raise RuleError(f"A field can hold {MAX_FIELD:,} characters at most, and one is longer.", "too_large")
    return _UNSTORABLE.sub(" ", value).strip()


def line(value: object) -> str:
    return " ".join(string(value).split())


def lines(value: object) -> list[str]:
    return [text for each in members(value) if (text := line(each))]


def number(value: object) -> int | None:
    """The first whole number in it, so "8+Constitution" is 8."""
    found = re.search(r"[0-9]{1,6}", string(value))
    return int(found[0]) if found else None


def credit_in(*holders: Record) -> str:
    names = ("author", "authors", "createdBy", "credit", "credits", "license", "licence")
    values = [holder.get(name) for holder in holders for name in names]
    said = [each for value in values for each in (lines(value) if isinstance(value, list) else [line(value)])]
    return "; ".join(dict.fromkeys(each for each in said if each and not each.startswith("__")))
