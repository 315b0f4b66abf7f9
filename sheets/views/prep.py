"""The GM's prep pages: the fight and the lists, and one page for each threat, monster, NPC and place."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from pydantic import BaseModel

from rules.gm.toolkit import toolkit
from sheets import access
from sheets.campaigns.commands import parse_gm_command
from sheets.campaigns.prep.fields import FRONTS, ROLLED_ON
from sheets.campaigns.prep.loading import KINDS, LoadedPrep, MonsterView, load_prep
from sheets.campaigns.running import GmCommand, run_gm
from sheets.characters.loading import LoadedCharacter
from sheets.common.refusals import NotFound, Refusal
from sheets.models import Campaign, Character, Entry, Monster, Npc, Place, Player, Threat
from sheets.models.prep import Prep
from sheets.views.posting import form_data, go, request_id

LOG_LINES = 10
OWN_LOG_LINES = 4
DAMAGE_ROLLS = 3


def _log(campaign: Campaign) -> QuerySet[Entry]:
    entries = campaign.entries.filter(is_prep=True).select_related("undone_by", "change__undone_by")
    return entries.order_by("-id")


def _party(campaign: Campaign) -> list[Character]:
    return list(campaign.characters.filter(status="active", unclaimed=False).order_by("id"))


def _overview(prep: LoadedPrep) -> dict[str, Any]:
    campaign, threats, fight, bestiary = prep.campaign, prep.rows(Threat), prep.fight, prep.bestiary
    rolled = campaign.changes.filter(command="roll_damage", roll__removed=False, character__campaign=campaign)
    # Writing is left to its own page, so that it does not push the fight out of the log.
    entries = list(_log(campaign).exclude(command__in=("add_prep", "set_prep", "reroll"))[:LOG_LINES])
    fighting = {each.monster.id for each in fight}
    return {
        "body": "campaigns/prep/overview.html",
        "party": LoadedCharacter.many(_party(campaign)),
        "fight": fight,
        "any_down": not all(each.hp for each in fight),
        "fighting": [each for each in bestiary if each.monster.id in fighting],
        "bestiary": bestiary,
        "fronts": [
            (front, found) for front in FRONTS if (found := [each for each in threats if each.front == front])
        ],
        "npcs": prep.rows(Npc),
        "places": prep.rows(Place),
        "damage_rolls": rolled.select_related("roll", "character").order_by("-id")[:DAMAGE_ROLLS],
        "dealt": [
            each.result.get("roll")
            for each in entries
            if each.command == "damage_foes" and not hasattr(each, "undone_by")
        ],
        "entries": entries,
    }


def _one(prep: LoadedPrep, row: Prep) -> dict[str, Any]:
    own = _log(prep.campaign).filter(result__id=row.id)
    context: dict[str, Any] = {
        "body": f"campaigns/prep/{row.kind}.html",
        "row": row,
        "rolled": ROLLED_ON.get(row.kind, {}),
        "party": _party(prep.campaign),
        "entries": own.exclude(command__in=("add_prep", "roll_treasure"))[:OWN_LOG_LINES],
    }
    if isinstance(row, Monster):
        found, stats = own.filter(command="roll_treasure").first(), prep.stats(row)
        context |= {
            "stats": stats,
            "monster_view": MonsterView(row, stats),
            "treasure": found.result if found else None,
        }
    if isinstance(row, Threat):
        types = toolkit(prep.campaign.game).threat_types
        context["type"] = next((each for each in types if each.id == row.type), None)
    return context


def _context(campaign: Campaign, kind: str, row_id: str) -> dict[str, Any] | None:
    """None if the page's subject is not there."""
    prep = load_prep(campaign)
    shared = {"campaign": campaign, "kit": toolkit(campaign.game)}
    if not kind:
        return shared | _overview(prep)
    row = prep.find(KINDS[kind], row_id) if kind in KINDS else None
    return shared | _one(prep, row) if row else None


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, campaign_id: str, kind: str = "", row_id: str = "") -> HttpResponse:
    gm = access.signed_in(request)
    if request.method == "POST":
        return _post(request, gm, campaign_id, kind, row_id)
    context = _context(access.campaign_run_by(gm, campaign_id), kind, row_id)
    if context is None:
        raise NotFound
    return render(
        request,
        "campaigns/prep/update.html" if "HX-Request" in request.headers else "campaigns/prep/page.html",
        context,
    )


def _post(request: HttpRequest, gm: Player, campaign_id: str, kind: str, row_id: str) -> HttpResponse:
    form = request.POST.copy()
    # A button has one name and value, so one that needs several sends them as a query.
    form.update(QueryDict(form.get("_press", "")))

    def fields_for(model: type[BaseModel]) -> dict[str, Any]:
        # One form serves all the fight's buttons, so each command takes only what it knows.
        return {name: value for name, value in form_data(form, model).items() if name in model.model_fields}

    def read() -> GmCommand:
        command = parse_gm_command(form.get("command"), fields_for)
        if not command.is_prep:
            raise Refusal("Do that from the party screen.", "unknown_command")
        return command

    done = run_gm(gm, campaign_id, read, request_id(request))
    entry = done.entry
    if entry.command == "add_prep":
        return go(request, reverse("prep_page", args=[campaign_id, entry.result["kind"], entry.result["id"]]))
    context = _context(done.campaign, kind, row_id)
    if context is None or (kind and entry.command == "add_foes"):
        messages.success(request, entry.summary)
        return go(request, reverse("prep", args=[campaign_id]))
    if "HX-Request" not in request.headers:
        messages.success(request, entry.summary)
        return redirect(request.path)
    # These show their result in place.
    quiet = entry.command in ("set_prep", "roll_treasure") and form.get("field") != "revealed"
    return render(request, "campaigns/prep/update.html", context | {"said": None if quiet else entry})
