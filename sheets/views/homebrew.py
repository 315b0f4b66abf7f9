"""Starting a playbook of your own, and sharing, deleting and restoring it."""

from typing import Literal

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST
from pydantic import BaseModel

from rules.authoring.documents import Document, document_of
from rules.library import DEFAULT_GAME
from sheets import access
from sheets.accounts.identity import new_secret
from sheets.common.fields import Key, parse
from sheets.common.links import public_url
from sheets.common.refusals import NotFound, Refusal
from sheets.homebrew import publishing, queries
from sheets.homebrew.editor.starters import blank_draft
from sheets.models import Character, Homebrew, Player
from sheets.views.account import as_player
from sheets.views.playbooks import reading_page
from sheets.views.posting import form_data, go


class Start(BaseModel):
    copy_of: Key = ""
    game: Key = DEFAULT_GAME
    piece: Literal["move", "spell", "background", "gear"] | None = None


class Action(BaseModel):
    action: Literal["share", "unshare", "offer", "withdraw", "revert", "delete", "restore"]
    campaign: Key = ""


def _first_draft(player: Player, start: Start) -> Document:
    if start.copy_of:
        document = document_of(queries.readable(player, start.copy_of)[1])
        return document | {"name": f"{document['name'][:110]} (copy)"}
    return blank_draft(start.game, start.piece)


@require_POST
def begin(request: HttpRequest) -> HttpResponse:
    start = parse(Start, form_data(request.POST, Start))
    return as_player(
        request,
        lambda player: reverse("editor", args=[publishing.create(player, _first_draft(player, start)).id]),
    )


def _act(player: Player, homebrew: Homebrew, wanted: Action) -> str:
    match wanted.action:
        case "share":
            homebrew.share = homebrew.share or new_secret()
            return "Anyone with the link can now read and play it."
        case "unshare":
            homebrew.share = None
            homebrew.readers.clear()
            return "The link no longer works. Characters who use it keep it."
        case "offer":
            campaign = access.campaign_run_by(player, wanted.campaign)
            if homebrew.draft.get("game") != campaign.game:
                raise Refusal(f"{campaign.name} plays another game.", "wrong_game")
            homebrew.campaigns.add(campaign)
            return f"{campaign.name} now offers it."
        case "withdraw":
            homebrew.campaigns.remove(*homebrew.campaigns.filter(id=wanted.campaign))
            return "Withdrawn. Characters who use it keep it."
        case "revert":
            if homebrew.latest is None:
                raise Refusal("It has not been published, so there is nothing to go back to.")
            homebrew.draft = homebrew.latest.document
            return f"The draft is revision {homebrew.latest.number} again."
    homebrew.removed = wanted.action == "delete"
    return (
        f"Deleted {homebrew.name}. Characters who use it keep it."
        if homebrew.removed
        else f"Restored {homebrew.name}."
    )


@require_http_methods(["GET", "HEAD", "POST"])
def manage(request: HttpRequest, homebrew_id: str) -> HttpResponse:
    player = access.signed_in(request)
    if request.method == "POST":
        with transaction.atomic():
            homebrew = queries.owned(player, homebrew_id, lock=True)
            messages.success(request, _act(player, homebrew, parse(Action, form_data(request.POST, Action))))
            homebrew.save(update_fields=["share", "removed", "draft"])
        return go(request, reverse("gallery") if homebrew.removed else request.path)
    homebrew = queries.owned(player, homebrew_id)
    offering = list(homebrew.campaigns.filter(removed=False))
    campaigns = player.campaigns.filter(removed=False)
    game = homebrew.draft.get("game")
    characters = Character.objects.filter(
        Q(owner=player) | Q(campaign__in=campaigns), removed=False, game=game
    )
    context = {
        "homebrew": homebrew,
        "playbook": homebrew.draft,
        "is_ahead": publishing.is_ahead(homebrew),
        "link": homebrew.share and public_url(request, "shared_playbook", homebrew.share),
        "offering": offering,
        "campaigns": [each for each in campaigns.filter(game=game) if each not in offering],
        "characters": characters.filter(status="active").select_related("campaign").order_by("id"),
        "addon_features": queries.addon_features(queries.playbook_at(homebrew.latest_id))
        if homebrew.latest_id
        else [],
    }
    return render(request, "homebrew/manage.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def shared(request: HttpRequest, token: str) -> HttpResponse:
    homebrew = Homebrew.objects.filter(share=token, removed=False).first()
    if homebrew is None or homebrew.latest_id is None:
        raise NotFound("This link does not work. Its author may have revoked it.")
    if request.method != "POST":
        playbook = queries.playbook_at(homebrew.latest_id)
        return reading_page(
            request, queries.library_with(playbook.game, (homebrew.latest_id,)), playbook, invited=True
        )

    def accept(player: Player) -> str:
        homebrew.readers.add(player)
        return reverse("playbook", args=[homebrew.id])

    return as_player(request, accept)
