"""Turns a posted form into a command, and decides where the browser goes next."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect
from pydantic import BaseModel

from rules.resolve import GAINED_STEP
from sheets import access
from sheets.characters.commands import Command
from sheets.characters.commands.base import command_named
from sheets.characters.running import Applied, run
from sheets.common.fields import parse

_NOT_FIELDS = ("csrfmiddlewaretoken", "command")


def form_data(form: QueryDict, model: type[BaseModel]) -> dict[str, Any]:
    """`name[]` or `name[group]` makes a list, and `name.key` a mapping. `_name` steers the page only."""
    optional = {name for name, field in model.model_fields.items() if not field.is_required()} - {"was"}
    data: dict[str, Any] = {}
    for name, values in form.lists():
        if name.startswith("_") or name in _NOT_FIELDS:
            continue
        if name.endswith("]"):
            if isinstance(entries := data.setdefault(name.partition("[")[0], []), list):
                entries += filter(None, values)
        elif "." in name:
            field, _, key = name.partition(".")
            if isinstance(mapping := data.setdefault(field, {}), dict) and values[-1].strip():
                mapping[key] = values[-1]
        elif values[-1].strip() or name not in optional:
            data[name] = values[-1]
    # A button can turn the amount that was typed into a loss.
    if form.get("_sign") == "-" and isinstance(data.get("by"), str) and data["by"].strip():
        data["by"] = "-" + data["by"].strip().lstrip("+-−–")
    return data


def request_id(request: HttpRequest) -> str:
    """Our script sends one for each click. A plain form is the same request if it has the same content."""
    sent_plain = request.POST.urlencode() if "_request" in request.POST else ""
    return request.headers.get("Idempotency-Key") or sent_plain


def posted_command(form: QueryDict) -> Command:
    command = command_named(form.get("command"))
    return parse(command, form_data(form, command))


def run_posted(request: HttpRequest, character_id: str) -> Applied:
    return run(
        access.signed_in(request), character_id, lambda: posted_command(request.POST), request_id(request)
    )


def go(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if "HX-Request" in request.headers else redirect(url)


def leave(request: HttpRequest, applied: Applied) -> HttpResponse | None:
    """A redirect, if the command is one that leads to another page."""
    change, character = applied.change, applied.loaded.character
    if change.created and change.created.is_draft:
        url = reverse("step", args=[change.created_id, "playbook"])
    elif change.created:
        url = change.created.get_absolute_url()
    elif character.removed or (change.command == "leave" and change.actor_id != character.owner_id):
        url = reverse("home")
    elif change.command == "begin_level_up":
        return go(request, reverse("resume", args=[character.id]))
    elif change.command == "gain" and any(
        offer.open and offer.step == GAINED_STEP for offer in applied.loaded.working.offers.values()
    ):
        return go(request, reverse("step", args=[character.id, GAINED_STEP]))
    elif "_open" in request.POST or change.command in ("confirm", "cancel_level_up", "restore", "make_ready"):
        url = character.get_absolute_url()
    elif change.command == "change_playbook":
        url = reverse("step", args=[character.id, applied.loaded.game.steps[1].id])
    elif change.command == "fill" and request.POST.get("_finish"):
        url = reverse("step", args=[character.id, applied.loaded.game.steps[-1].id])
    else:
        return None
    messages.success(request, change.summary)
    return go(request, url)
