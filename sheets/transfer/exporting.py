"""Writes characters and campaigns to a file. No id, link or secret of this site goes with them."""

import json
from base64 import b64encode
from typing import Any

from django.core.files.storage import default_storage
from django.db import transaction

from sheets import access
from sheets.campaigns.prep.loading import LoadedPrep
from sheets.characters.loading import LoadedCharacter
from sheets.common.limits import RECORD_CEILING
from sheets.models import (
    Campaign,
    Character,
    Follower,
    Grant,
    Item,
    Modifier,
    Npc,
    Pick,
    Player,
    Revision,
    Tracker,
    Verdict,
)
from sheets.transfer.format import (
    FORMAT,
    VERSION,
    CampaignPart,
    CharacterPart,
    Export,
    FollowerPart,
    ItemPart,
    ModifierPart,
)
from sheets.transfer.prep_parts import packed

_AS_STORED = (
    "name",
    "game",
    "playbook",
    "status",
    "level",
    "levelling",
    "ending",
    "xp",
    "coins",
    "damage_taken",
)


def _fields(row: object, part: type[Any], *but: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in part.model_fields if name not in ("ref", *but)}


def _portrait(character: Character) -> str:
    if not (character.portrait and default_storage.exists(character.portrait)):
        return ""
    with default_storage.open(character.portrait) as file:
        return b64encode(file.read()).decode()


def _character(
    loaded: LoadedCharacter, viewer: Player, cast: dict[str, str], in_campaign: bool
) -> CharacterPart:
    character, kind = loaded.character, Tracker.Kind
    not_used_up = {view.id for view in loaded.sheet.items}
    items = [row for row in loaded.stored(Item) if row.id in not_used_up or row.dormant]
    refs = {row.id: f"item-{at}" for at, row in enumerate(items, 1)}
    refs |= {row.id: f"follower-{at}" for at, row in enumerate(loaded.stored(Follower), 1)}
    order = {key: at for at, key in enumerate(loaded.working.offers)}
    picks = sorted(loaded.rows(Pick), key=lambda pick: (order.get(pick.choice, len(order)), pick.choice))
    verdicts = [each for each in loaded.rows(Verdict) if each.campaign_id == character.campaign_id]
    answer_fields = ("level", "options", "text", "scores", "write_ins", "waived")
    answers = {pick.choice: {name: getattr(pick, name) for name in answer_fields} for pick in picks}
    dormant = [(key, answer) for key, answer in answers.items() if key not in order]
    return CharacterPart.model_validate(
        {name: getattr(character, name) for name in _AS_STORED}
        | {
            "ref": cast[character.id],
            "revisions": {playbook: cast[revision] for playbook, revision in character.pins.items()},
            "predecessor": cast.get(character.predecessor_id or ""),
            "unclaimed": in_campaign and character.unclaimed,
            "notes": character.notes if access.owns(viewer, character) else "",
            "choices": {key: answer for key, answer in answers.items() if key in order},
            "dormant_choices": dict(dormant[:RECORD_CEILING]),
            "debilities": sorted(loaded.trackers(kind.DEBILITY)),
            "counters": {key: value for key, value in sorted(loaded.trackers(kind.COUNTER).items()) if value},
            "burned": {key: value for key, value in sorted(loaded.trackers(kind.BURNED).items()) if value},
            "stash": character.stash,
            "overrides": dict(sorted(loaded.trackers(kind.OVERRIDE).items())),
            "switches": dict(sorted(loaded.trackers(kind.SWITCH).items())),
            "faded_spells": sorted(loaded.trackers(kind.FADED)),
            "ongoing_spells": sorted(loaded.trackers(kind.ONGOING)),
            "modifiers": [_fields(row, ModifierPart) for row in loaded.rows(Modifier)],
            "items": [
                _fields(row, ItemPart, "carrier")
                | {"ref": refs[row.id], "carrier": refs.get(row.carrier_id or "")}
                for row in items
            ],
            "followers": [
                _fields(row, FollowerPart) | {"ref": refs[row.id]} for row in loaded.stored(Follower)
            ],
            "bonds": [
                {
                    "person": each.person,
                    "character": cast.get(each.target_id or ""),
                    "npc": cast.get(each.npc_id or ""),
                    "text": each.text,
                    "marks": each.marks,
                }
                for each in loaded.bonds
            ],
            "granted": [
                {
                    "key": each.key,
                    "coins": each.coins,
                    "item": refs.get(each.item_id or ""),
                    "follower": refs.get(each.follower_id or ""),
                    "dormant": each.dormant,
                    "taken": each.taken,
                    "carried": {refs[item]: worn for item, worn in each.carried.items() if item in refs},
                }
                for each in loaded.rows(Grant)
            ],
            "reviews": [
                {"key": each.key, "approved": each.approved, "note": each.note}
                for each in verdicts
                if in_campaign
            ],
            "portrait": _portrait(character),
        }
    )


def _file(viewer: Player, ids: list[str], campaign: Campaign | None) -> bytes:
    with transaction.atomic():
        # Holding the locks keeps a change from landing between one table and the next.
        found = Character.objects.select_for_update(no_key=True)
        exported = LoadedCharacter.many(found.filter(id__in=ids).order_by("id"))
        cast = {loaded.character.id: f"character-{at}" for at, loaded in enumerate(exported, 1)}
        prep = packed(campaign) if campaign else {}
        cast |= {npc.id: str(at) for at, npc in enumerate(LoadedPrep(campaign).rows(Npc) if campaign else ())}
        offered = campaign.pins if campaign else {}
        pinned = {
            *offered.values(),
            *(each for loaded in exported for each in loaded.character.pins.values()),
        }
        revisions = list(Revision.objects.filter(id__in=pinned).order_by("id"))
        cast |= {each.id: str(at) for at, each in enumerate(revisions, 1)}
        characters = [_character(loaded, viewer, cast, campaign is not None) for loaded in exported]
    playbooks = [
        {"id": each.homebrew_id, "revision": int(cast[each.id]), "playbook": each.document}
        for each in revisions
    ]
    about = campaign and _fields(campaign, CampaignPart, "offers", "prep") | {
        "offers": sorted(offered),
        "prep": prep,
    }
    export = Export.model_validate(
        {
            "format": FORMAT,
            "version": VERSION,
            "campaign": about,
            "characters": characters,
            "playbooks": playbooks,
        }
    )
    data = export.model_dump(mode="json", exclude_defaults=True)
    # What people look for is written even when it is empty.
    for written, character in zip(data["characters"], characters, strict=True):
        plain = character.model_dump(
            mode="json", include={*_AS_STORED, "ref", "notes"} - {"levelling", "ending"}
        )
        written.update({key: written.pop(key, value) for key, value in (plain | written).items()})
    return (json.dumps(data | {"playbooks": playbooks}, indent=2, ensure_ascii=False) + "\n").encode()


def export_character(viewer: Player, character: Character) -> bytes:
    return _file(viewer, [character.id], None)


def export_campaign(viewer: Player, campaign: Campaign) -> bytes:
    return _file(viewer, list(campaign.characters.values_list("id", flat=True)), campaign)
