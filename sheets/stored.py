"""Reads characters' rows, and remembers what the rules make of them.

Every request reads the rows afresh. The caches are keyed by what was read, so none can be stale.
"""

from functools import lru_cache, partial
from typing import Any

from django.db.models import Case, F, QuerySet, When

from rules.build import Answer, Build
from sheets.models import Bond, Campaign, Follower, Grant, Item, Modifier, Pick, Roll, Tracker, Verdict
from sheets.models.character import CharacterRow
from sheets.prepared import Prepared, Raw

NAME = "name"
"""The choice whose answer is kept in the character's own row."""


def _of_characters(model: type[CharacterRow], character_ids: list[str]) -> QuerySet[Any]:
    found = model._default_manager.filter(character_id__in=character_ids).order_by("id")
    if model is Bond:
        # An NPC's new name is a secret while it is hidden, and from anyone who has left the campaign.
        known = When(npc__revealed=True, npc__campaign=F("character__campaign"), then=F("npc__name"))
        found = found.annotate(target_name=Case(known, default=F("target__name")))
    return found if model is Tracker else found.filter(removed=False)


TABLES: dict[type[CharacterRow], Prepared[Any]] = {
    model: Prepared(partial(_of_characters, model))
    for model in (Pick, Item, Follower, Bond, Tracker, Modifier, Verdict, Grant, Roll)
}
CAMPAIGN = Prepared(lambda campaign_id: Campaign.objects.filter(id=campaign_id))


def build_of(picks: list[Pick], playbook: str, level: int, name: str) -> Build:
    answers = {pick.choice: pick.answer for pick in picks} | {NAME: Answer(text=name)}
    return Build(playbook, level, tuple(sorted(answers.items())))


@lru_cache(maxsize=1024)
def stored_build(picks: Raw, playbook: str, level: int, name: str) -> Build:
    return build_of(TABLES[Pick].build(picks), playbook, level, name)


def states_of(rows: list[Any]) -> tuple[Any, ...]:
    return tuple(row.state for row in rows if not row.removed)


@lru_cache(maxsize=4096)
def stored_states(model: type[CharacterRow], raw: Raw) -> tuple[Any, ...]:
    return states_of(TABLES[model].build(raw))
