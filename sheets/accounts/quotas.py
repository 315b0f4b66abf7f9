"""How much one player may keep. Their home page lists it all."""

from django.conf import settings

from sheets.common.refusals import Refusal
from sheets.models import Campaign, Character

MAX_CHARACTERS = 2000
MAX_CAMPAIGNS = 500


def check_room_for_character(player_id: str, adding: int = 1) -> None:
    kept = Character.objects.filter(owner_id=player_id, removed=False)
    if settings.RATE_LIMITS and kept.count() + adding > MAX_CHARACTERS:
        raise Refusal(f"You can keep {MAX_CHARACTERS:,} characters at most. Delete some first.", "too_many")


def check_room_for_campaign(player_id: str, adding: int = 1) -> None:
    running = Campaign.objects.filter(gms=player_id, removed=False)
    if settings.RATE_LIMITS and running.count() + adding > MAX_CAMPAIGNS:
        raise Refusal(f"You can run {MAX_CAMPAIGNS} campaigns at most. Close some first.", "too_many")
