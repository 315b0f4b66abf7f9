"""The rules reference: a page of its own, and a dialog over any other."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from rules.gm.toolkit import find_toolkit
from rules.library import DEFAULT_GAME, builtin, game_ids
from rules.reference.book import Chapter, Placed
from rules.reference.index import GM_CHAPTER, MOVES_CHAPTER, chapters
from rules.reference.search import Finder
from sheets.common.games import library_or_404

LONGEST_QUERY = 100
MOST_SHOWN = 40


@dataclass(frozen=True)
class _Book:
    chapters: dict[str, Chapter]
    finder: Finder


@cache
def _book(game: str) -> _Book:
    found = chapters(builtin(game), find_toolkit(game))
    return _Book({each.id: each for each in found}, Finder(found))


def _address(game: str) -> str:
    return reverse("rules") + f"?game={game}" * (game != DEFAULT_GAME)


def _set(template: str, game: str, in_dialog: bool, **context: Any) -> SafeString:
    html = render_to_string(
        template, {"game": game, "address": _address(game), "in_dialog": in_dialog} | context
    )
    return mark_safe("\n".join(filter(None, map(str.strip, html.split("\n")))))


@cache
def _chapter_html(game: str, chapter_id: str, in_dialog: bool) -> SafeString:
    chapter = _book(game).chapters[chapter_id]
    return _set("reference/chapter.html", game, in_dialog, chapter=chapter, is_gms=chapter_id == GM_CHAPTER)


_FOUND_HTML: dict[tuple[str, str, bool], SafeString] = {}


def _found_html(game: str, found: Placed, in_dialog: bool) -> SafeString:
    key = (game, found.entry.id, in_dialog)
    if key not in _FOUND_HTML:
        _FOUND_HTML[key] = _set("reference/entry.html", game, in_dialog, entry=found.entry, found=found)
    return _FOUND_HTML[key]


def _shown(request: HttpRequest, game: str, in_dialog: bool) -> dict[str, Any]:
    """What was searched for; or else the whole book on the page, and one chapter at a time in the dialog."""
    book, query = _book(game), " ".join(request.GET.get("q", "").replace("\x00", "").split())[:LONGEST_QUERY]
    if query:
        found = book.finder.find(query)
        shown = found if "all" in request.GET else found[:MOST_SHOWN]
        return {
            "q": query,
            "count": len(found),
            "fragments": [_found_html(game, each, in_dialog) for each in shown],
        }
    wanted = [
        each for each in book.chapters if not in_dialog or each == request.GET.get("chapter", MOVES_CHAPTER)
    ]
    return {"fragments": [_chapter_html(game, each, in_dialog) for each in wanted]}


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    game = request.GET.get("game") or DEFAULT_GAME
    library = library_or_404(game)
    target = request.headers.get("HX-Target", "")
    in_dialog = target in ("dialog", "dialog-found")
    context = {
        "game": library.game.data,
        "games": [(builtin(each).game.data, _address(each)) for each in game_ids()],
        "address": _address(game),
        "is_default": game == DEFAULT_GAME,
        "chapters": _book(game).chapters.values(),
        "in_dialog": in_dialog,
    }
    template = "dialog" if target == "dialog" else "found" if in_dialog or target == "found" else "page"
    return render(request, f"reference/{template}.html", context | _shown(request, game, in_dialog))
