"""Finds playbooks, built in or homebrew, for those who may use them."""

from functools import lru_cache

from django.db.models import Q, QuerySet

from rules.library import Library, builtin, find_playbook
from rules.loading import parse_playbook
from rules.schema.feature import Feature
from rules.schema.playbook import Playbook
from sheets import access
from sheets.common.refusals import NotFound
from sheets.models import Campaign, Homebrew, Player, Revision


@lru_cache(maxsize=256)
def playbook_at(revision_id: str) -> Playbook:
    revision = Revision.objects.get(id=revision_id)
    return parse_playbook(revision.document | {"id": revision.homebrew_id})


@lru_cache(maxsize=128)
def library_with(game: str, revision_ids: tuple[str, ...], withheld: frozenset[str] = frozenset()) -> Library:
    if not (revision_ids or withheld):
        return builtin(game)
    return builtin(game).with_homebrew(map(playbook_at, revision_ids), withheld)


def usable(player: Player | None) -> QuerySet[Homebrew]:
    """Published homebrew: the player's own, what was shared with them, and what their campaigns offer."""
    if player is None:
        return Homebrew.objects.none()
    campaigns = Q(campaigns__in=player.campaigns.values("id")) | Q(
        campaigns__in=player.characters.values("campaign_id")
    )
    shared = Homebrew.objects.filter(Q(readers=player) | (campaigns & Q(campaigns__removed=False)))
    found = Homebrew.objects.filter(Q(owner=player) | Q(id__in=shared.values("id")))
    return found.filter(removed=False).exclude(latest=None).order_by("id")


def latest_for(player: Player | None, playbook_id: str) -> str | None:
    """The id of its newest revision, if the player may use it."""
    if not access.is_id(playbook_id):
        return None
    return usable(player).filter(id=playbook_id).values_list("latest_id", flat=True).first()


def homebrew_for(player: Player | None, game: str) -> list[Playbook]:
    found = (playbook_at(each) for each in usable(player).values_list("latest_id", flat=True))
    return [each for each in found if each.game == game]


def playbooks_for(player: Player | None, game: str) -> list[Playbook]:
    homebrew = homebrew_for(player, game)
    return [
        *builtin(game).playbooks.values(),
        *(each for each in homebrew if not each.is_addon),
    ]


def addon_features(playbook: Playbook) -> list[Feature]:
    return [feature for pool in playbook.pools for feature in pool.features] if playbook.is_addon else []


def of_campaign(campaign: Campaign) -> Library:
    revisions = tuple(revision for _, revision in sorted(campaign.pins.items()))
    return library_with(campaign.game, revisions, frozenset(campaign.withheld))


def readable(player: Player | None, playbook_id: str) -> tuple[Library, Playbook]:
    """Failing all else, a player can read the revision that a character of theirs is on."""
    if playbook := find_playbook(playbook_id):
        return builtin(playbook.game), playbook
    revision_id = latest_for(player, playbook_id)
    if revision_id is None and player:
        pinned = (pins.get(playbook_id) for pins in player.characters.values_list("pins", flat=True))
        revision_id = next(filter(None, pinned), None)
    if revision_id is None:
        raise NotFound("There is no such playbook, or it has not been shared with you.")
    playbook = playbook_at(revision_id)
    return library_with(playbook.game, (revision_id,)), playbook


def owned(player: Player, homebrew_id: str, lock: bool = False) -> Homebrew:
    found = player.homebrew.select_for_update(no_key=True) if lock else player.homebrew.all()
    homebrew = found.filter(id=homebrew_id).first() if access.is_id(homebrew_id) else None
    if homebrew is None:
        raise NotFound
    return homebrew
