"""Weighs JSON before it is parsed, as a short text can stand for millions of objects."""

import re

STRING = r'"(?:[^"\\]++|\\.)*+'
"""A pattern for a string, up to its closing quote."""
_STRING = re.compile(STRING + '"?', re.DOTALL)


def _fewest_values(text: str) -> int:
    """Each comma starts a value, and each closing bracket ends one."""
    return max(text.count(","), text.count("]") + text.count("}") - 1)


def has_more_values(text: str, most: int) -> bool:
    """True only if it has more. If false, it has about twice as many at the very most."""
    if _fewest_values(text) <= most:
        return False
    # A value is at most two strings, with its key.
    bare, strings = _STRING.subn("", text, count=2 * most + 1)
    return strings > 2 * most or _fewest_values(bare) > most
