"""Finds entries as a word is being typed, however it is capitalised, accented or spelt."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from rules import wording
from rules.reference.book import Chapter, Placed, Topic, placed

_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"(?<=[a-z]{3})our", "or"),
        (r"(?<=[a-z]{2}[iy])z", "s"),
        (r"(?<=[ef]f|ic|et)enc(?=e)", "ens"),
        (r"(?<=[a-z]{2}[bt])re(?=s?\b)", "er"),
        (r"(?<=[a-z]{3})ll", "l"),
        (r"dgement", "dgment"),
        (r"oeuvre?", "euver"),
        (r"artefact", "artifact"),
        (r"grey", "gray"),
        (r"whiskey", "whisky"),
    )
]
"""Each brings British and American spellings to one form, which need not be a word."""
_ANY_NUMBER = re.compile(r"^\+?n\b")
"""The tag "n Armour" is what "armour" names."""


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("&", " and "))
    kept = "".join(each for each in letters if not unicodedata.combining(each) and each not in "'’")
    return " ".join(re.findall(r"[^\W_]+", kept))


def _respelt(text: str) -> str:
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    return text


def _searchable(text: str) -> str:
    """Both spellings, as "armou" does not begin "armor". Each has a line, and spaces round its words."""
    plain = _plain(text)
    return "".join(f"\n {each} \n" for each in dict.fromkeys((plain, _respelt(plain))))


def _forms(typed: str) -> set[str]:
    """A singular ends in a space, so that "bows" finds "bow" but not "bowl"."""
    singular = typed.removesuffix("s") + " " if len(typed) > 3 else typed
    return {form for each in (typed, singular) for form in (each, _respelt(each))}


def _text_of(entry: Topic) -> str:
    parts = [entry.facts, entry.price, entry.text]
    if feature := entry.feature:
        options = (*(each for outcome in feature.outcomes for each in outcome.options), *feature.options)
        parts += [wording.lead(feature), *(each.text for each in feature.outcomes)]
        parts += [each.text for each in options]
        parts += [feature.after, feature.risk, feature.greater]
    return " ".join([*parts, *(name for ask in entry.asks for name in (ask.label, *ask.options))])


class _SearchText(NamedTuple):
    """Each text holds the one before."""

    placed: Placed
    name: str
    headings: str
    everything: str


def _card(each: Placed) -> _SearchText:
    name = _searchable(each.entry.name) + _searchable(_ANY_NUMBER.sub("", each.entry.name))
    headings = name + _searchable(f"{each.chapter.name} {each.section.name}")
    return _SearchText(each, name, headings, headings + _searchable(_text_of(each.entry)))


def _has(text: str, forms: Iterable[str], before: str = "", after: str = "") -> bool:
    return any(f"{before} {form.rstrip() if after else form}{after}" in text for form in forms)


class Finder:
    def __init__(self, chapters: tuple[Chapter, ...]) -> None:
        self._cards = [_card(each) for each in placed(chapters)]

    def find(self, query: str) -> list[Placed]:
        """Entries in which each word of the query begins a word: best first, then in the book's order."""
        typed = _plain(query)
        phrase, words = _forms(typed), [_forms(word) for word in set(typed.split())]

        def has_all(text: str) -> bool:
            return all(_has(text, forms) for forms in words)

        def merits(card: _SearchText) -> tuple[bool, ...]:
            return (
                _has(card.name, phrase, "\n", " \n"),
                _has(card.name, phrase, after=" "),
                _has(card.name, phrase, "\n"),
                has_all(card.name),
                has_all(card.headings),
                _has(card.everything, phrase, after=" "),
            )

        found = [card for card in self._cards if words and has_all(card.everything)]
        return [card.placed for card in sorted(found, key=merits, reverse=True)]
