"""The GM's prep pages: the fight and the lists, and one page for each threat, monster, NPC and place."""

from functools import cache
from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from pydantic import BaseModel

from rules.gm.toolkit import toolkit
from sheets import access
from sheets.campaigns.commands import parse_campaign_command
from sheets.campaigns.commands.base import PrepCommand
from sheets.campaigns.prep import log
from sheets.campaigns.prep.fields import FRONTS, ROLLED_ON
from sheets.campaigns.prep.loading import KINDS, LoadedPrep, MonsterView, load_prep
from sheets.campaigns.running import run_campaign_command
from sheets.characters.loading import LoadedCharacter
from sheets.common.commands import Destination
from sheets.common.refusals import NotFound, Refusal
from sheets.models import Campaign, Character, Monster, Npc, Place, Player, Threat
from sheets.models.prep import Prep
from sheets.views.posting import arrive, form_data, request_id
from sheets.views.request import PageRequest


def _party(campaign: Campaign) -> list[Character]:
    return list(campaign.characters.filter(status="active", unclaimed=False).order_by("id"))


def _overview(prep: LoadedPrep) -> dict[str, Any]:
    campaign, threats, fight, bestiary = prep.campaign, prep.rows(Threat), prep.fight, prep.bestiary
    rolls = log.damage_rolls(campaign)
    fighting = {each.monster.id for each in fight}
    return {
        "body": "campaigns/prep/overview.html",
        "party": LoadedCharacter.many(_party(campaign)),
        "fight": fight,
        "foe_ids": [each.foe.id for each in fight],
        "fallen_ids": [each.foe.id for each in fight if not each.hp],
        "fighting": [each for each in bestiary if each.monster.id in fighting],
        "bestiary": bestiary,
        "fronts": [
            (front, found) for front in FRONTS if (found := [each for each in threats if each.front == front])
        ],
        "npcs": prep.rows(Npc),
        "places": prep.rows(Place),
        "damage_rolls": rolls,
        "dealt": {each.result["roll"] for each in log.deals(campaign, [each.roll_id for each in rolls])},
        "entries": log.of_fight(campaign),
    }


def _one(prep: LoadedPrep, row: Prep) -> dict[str, Any]:
    context: dict[str, Any] = {
        "body": f"campaigns/prep/{row.kind}.html",
        "row": row,
        "rolled": ROLLED_ON.get(row.kind, {}),
        "party": _party(prep.campaign),
        "entries": log.of_row(prep.campaign, row),
    }
    if isinstance(row, Monster):
        stats, treasure = prep.stats(row), log.latest_treasure(prep.campaign, row.id)
        context |= {
            "stats": stats,
            "monster_view": MonsterView(row, stats),
            "treasure": treasure and treasure.result,
            "treasure_id": treasure and treasure.id,
            "splits": treasure and log.splits(prep.campaign, treasure.id),
        }
    if isinstance(row, Threat):
        types = toolkit(prep.campaign.game).threat_types
        context["type"] = next((each for each in types if each.id == row.type), None)
    return context


def _context(campaign: Campaign, kind: str, row_id: str) -> dict[str, Any] | None:
    """None if the page's subject is not there."""
    prep = load_prep(campaign)
    shared = {"campaign": campaign, "prep": prep, "toolkit": toolkit(campaign.game)}
    if not kind:
        return shared | _overview(prep)
    row = prep.find(KINDS[kind], row_id) if kind in KINDS else None
    return shared | _one(prep, row) if row else None


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: PageRequest, campaign_id: str, kind: str = "", row_id: str = "") -> HttpResponse:
    gm = access.signed_in(request)
    if request.method == "POST":
        return _post(request, gm, campaign_id, kind, row_id)
    context = _context(access.campaign_run_by(gm, campaign_id), kind, row_id)
    if context is None:
        raise NotFound
    return render(
        request,
        "campaigns/prep/update.html" if request.htmx else "campaigns/prep/page.html",
        context,
    )


def _post(request: PageRequest, gm: Player, campaign_id: str, kind: str, row_id: str) -> HttpResponse:
    form = request.POST.copy()
    # A button has one name and value, so one that needs several sends them as a query.
    form.update(QueryDict(form.get("_press", "")))

    def fields_for(model: type[BaseModel]) -> dict[str, Any]:
        # One form serves all the fight's buttons, so each command takes only what it knows.
        return {name: value for name, value in form_data(form, model).items() if name in model.model_fields}

    @cache
    def read() -> PrepCommand:
        command = parse_campaign_command(form.get("command"), fields_for)
        if not isinstance(command, PrepCommand):
            raise Refusal("Do that from the party screen.", "unknown_command")
        return command

    done = run_campaign_command(gm, campaign_id, read, request_id(request), form.get("_shown", ""))
    command, entry = read(), done.entry
    destination = command.destination(entry)
    if destination and destination.url != request.path:
        return arrive(request, destination, entry.summary)
    context = _context(done.campaign, kind, row_id)
    if context is None:
        return arrive(request, Destination(reverse("prep", args=[campaign_id])), entry.summary)
    if not request.htmx:
        return arrive(request, Destination(request.path), entry.summary)
    quiet = command.shows_in_place()
    return render(request, "campaigns/prep/update.html", context | {"last_entry": None if quiet else entry})
