"""Asks before a change of build takes anything away, and offers Undo afterwards.

A form opts in with an `_agreed` field. It is empty until the player has seen what would go.
"""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django_htmx.middleware import HtmxDetails

from sheets.characters.consequences import Unconfirmed
from sheets.models import Change
from sheets.views.request import PageRequest

_RENEWED = ("csrfmiddlewaretoken", "_request", "_agreed")


def agreement(request: PageRequest) -> str | None:
    return request.POST.get("_agreed")


def ask(request: HttpRequest, unconfirmed: Unconfirmed) -> HttpResponse:
    """A dialog whose form sends the same request again, agreeing to what it shows."""
    sent, dialog = request.POST.lists(), "characters/dialogs/confirm_change.html"
    context = {
        "character": unconfirmed.character,
        "dialog": dialog,
        "dialog_url": request.get_full_path(),
        "fresh": True,
        "asked_for": unconfirmed.summary.partition(". Now flagged:")[0],
        "consequences": unconfirmed.consequences,
        "again": [(name, value) for name, values in sent if name not in _RENEWED for value in values],
    }
    if not HtmxDetails(request):
        return render(request, "common/dialog_page.html", context)
    # To our script it is a refusal, so that ticks go back, typing stays and no link is followed.
    reply = unconfirmed.as_json() | {"dialog": render_to_string(dialog, context, request)}
    return JsonResponse(reply, status=unconfirmed.status)


def report(request: PageRequest, change: Change, url: str) -> None:
    """Says on the next page what was done. A form that opted in gets an Undo, which posts to `url`."""
    if agreement(request) is None or not change.edits:
        messages.success(request, change.summary)
    else:
        context = {"change": change, "action": url}
        messages.success(request, render_to_string("characters/change_notice.html", context, request))
