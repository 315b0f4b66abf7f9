"""The GM's prep pages: the fight and the lists, and one page for each threat, monster, NPC and place."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from pydantic import BaseModel

from rules.gm.toolkit import toolkit
from sheets import access
from sheets.commands import run
from sheets.errors import NotFound
from sheets.models import Campaign, Change, Entry, Monster, Npc, Place, Player, Threat
from sheets.party.base import Done, run_gm
from sheets.party.commands import parse_gm_command
from sheets.prep.binder import KINDS, Binder
from sheets.prep.fields import FRONTS, ROLLED_ON
from sheets.views.posting import form_data, go, posted_command, request_id

LOG_LINES = 12


def _overview(binder: Binder) -> dict[str, Any]:
    campaign, threats = binder.campaign, binder.rows(Threat)
    rolled = campaign.changes.filter(command="roll_damage", roll__removed=False).select_related(
        "roll", "character"
    )
    entries = campaign.entries.filter(is_prep=True).select_related("undone_by", "change__undone_by")
    return {
        "fight": binder.fight,
        "bestiary": binder.bestiary,
        "fronts": [
            (front, found) for front in FRONTS if (found := [each for each in threats if each.front == front])
        ],
        "npcs": binder.rows(Npc),
        "places": binder.rows(Place),
        "damage_rolls": rolled.order_by("-id")[:3],
        "entries": entries.order_by("-id")[:LOG_LINES],
    }


def _one(binder: Binder, kind: str, row_id: str) -> dict[str, Any]:
    row = (
        next((each for each in binder.rows(KINDS[kind]) if each.id == row_id), None)
        if kind in KINDS
        else None
    )
    if row is None:
        raise NotFound
    context: dict[str, Any] = {"row": row, "rolled": ROLLED_ON.get(kind, {}), "body": f"prep/{kind}.html"}
    if isinstance(row, Monster):
        found = (
            binder.campaign.entries.filter(command="roll_treasure", result__monster=row.id)
            .order_by("id")
            .last()
        )
        context |= {"stats": binder.stats(row), "treasure": found.result if found else None}
    if isinstance(row, Threat):
        context["type"] = next(
            (each for each in toolkit(binder.campaign.game).threat_types if each.id == row.type), None
        )
    return context


def _context(campaign: Campaign, kind: str, row_id: str) -> dict[str, Any]:
    binder = Binder(campaign)
    party = campaign.characters.filter(status="active", unclaimed=False).order_by("id")
    shared = {
        "campaign": campaign,
        "kit": toolkit(campaign.game),
        "party": list(party),
        "body": "prep/overview.html",
    }
    return shared | (_one(binder, kind, row_id) if kind else _overview(binder))


@require_http_methods(["GET", "HEAD", "POST"])
def prep(request: HttpRequest, campaign_id: str, kind: str = "", row_id: str = "") -> HttpResponse:
    gm = access.signed_in(request)
    if request.method == "POST":
        return _post(request, gm, campaign_id, kind, row_id)
    context = _context(access.campaign_run_by(gm, campaign_id), kind, row_id)
    return render(
        request, "prep/update.html" if "HX-Request" in request.headers else "prep/page.html", context
    )


def _post(request: HttpRequest, gm: Player, campaign_id: str, kind: str, row_id: str) -> HttpResponse:
    form = request.POST.copy()
    # A button has one name and value, so one that needs several sends them as a query.
    form.update(QueryDict(form.get("_press", "")))

    def fields_for(model: type[BaseModel]) -> dict[str, Any]:
        # One form serves all the fight's buttons, so each command takes only what it knows.
        return {name: value for name, value in form_data(form, model).items() if name in model.model_fields}

    said: Change | Entry
    if character_id := form.get("_character"):
        campaign = access.campaign_run_by(gm, campaign_id)
        said = run(gm, character_id, lambda: posted_command(form), request_id(request)).change
    else:
        done = run_gm(
            gm, campaign_id, lambda: parse_gm_command(form.get("command"), fields_for), request_id(request)
        )
        campaign, said = done.campaign, done.entry
        if elsewhere := _elsewhere(done):
            return go(request, elsewhere)
    if "HX-Request" not in request.headers:
        messages.success(request, said.summary)
        return redirect(request.path)
    quiet = said.command == "set_prep" and form.get("field") != "revealed"
    extra = {} if quiet else {"entry": said} if isinstance(said, Entry) else {"summary": said.summary}
    return render(request, "prep/update.html", _context(campaign, kind, row_id) | extra)


def _elsewhere(done: Done) -> str:
    entry = done.entry
    if entry.command == "add_prep":
        return reverse("prep_page", args=[entry.campaign_id, entry.result["kind"], entry.result["id"]])
    return reverse("prep", args=[entry.campaign_id]) if entry.command == "remove_prep" else ""
