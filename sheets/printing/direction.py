"""Keeps right-to-left text, and the characters that set a direction, from moving the text around them."""

import re
from collections.abc import Iterable

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, END_ISOLATE = "\u2066", "\u2067", "\u2069"

_CONTROLS = "\u202a-\u202e\u2066-\u2069"
_RTL = "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_CONTROL = re.compile(f"[{_CONTROLS}]")
_RTL_LETTER = re.compile(f"[{_RTL}]")
_LTR_LETTER = re.compile(rf"[^\W\d_{_RTL}]")
_ISOLATE = re.compile(f"[{_LEFT_TO_RIGHT}{_RIGHT_TO_LEFT}][^{_CONTROLS}]*{END_ISOLATE}")
_ISOLATE_OR_CONTROL = re.compile(f"({_ISOLATE.pattern})|{_CONTROL.pattern}")


def without_controls(text: str) -> str:
    return _CONTROL.sub("", text)


def start_isolate(text: str) -> str:
    """Most of its letters decide the direction. Empty if the text needs no isolating."""
    if not _RTL_LETTER.search(text):
        return ""
    own = _ISOLATE.sub("", text)
    is_rtl = len(_RTL_LETTER.findall(own)) > len(_LTR_LETTER.findall(own))
    return _RIGHT_TO_LEFT if is_rtl else _LEFT_TO_RIGHT


def _isolated_line(line: str) -> str:
    line = _ISOLATE_OR_CONTROL.sub(r"\1", line)
    start = start_isolate(line)
    return f"{start}{line}{END_ISOLATE}" if start else line


def isolated(text: str) -> str:
    """Every run is isolated whole. Call this on a name that shares its run with other words or numbers.

    Parts that are isolated already stay so. Any other control is dropped, as it could reach past the text.
    """
    if text.isascii():
        return text
    return "\n".join(map(_isolated_line, text.split("\n")))


def in_order(names: Iterable[str], between: str = ", ") -> str:
    """A list that reads from left to right, whatever its names' scripts."""
    return between.join(map(isolated, names))
