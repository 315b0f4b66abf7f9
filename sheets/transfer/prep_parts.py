"""A GM's prep, to and from a campaign's file."""

from typing import Any

from rules.errors import RuleError
from sheets.campaigns.prep.fields import values_of
from sheets.campaigns.prep.loading import KINDS, NO_PREP, LoadedPrep
from sheets.common.refusals import Refusal, Unreadable
from sheets.models import Campaign, Foe, Monster
from sheets.transfer.format import CampaignPart, PrepPart


def packed(campaign: Campaign) -> dict[str, Any]:
    prep = LoadedPrep(campaign)
    part: dict[str, Any] = {
        f"{kind}s": [values_of(row, kind) for row in prep.rows(model)] for kind, model in KINDS.items()
    }
    place = {monster.id: at for at, monster in enumerate(prep.rows(Monster))}
    part["fight"] = [
        {"monster": place[each.monster.id], "number": each.foe.number, "damage_taken": each.foe.damage_taken}
        for each in prep.fight
    ]
    return part


def unpacked(about: CampaignPart) -> LoadedPrep:
    """The campaign and its prep, unsaved."""
    prep, part = LoadedPrep(Campaign(**about.model_dump(exclude={"offers", "prep"}))), about.prep
    if not prep.campaign.has_prep and part != PrepPart():
        raise Unreadable(f"campaign.prep: {NO_PREP}")
    for kind, model in KINDS.items():
        for at, each in enumerate(getattr(part, f"{kind}s")):
            try:
                prep.check(prep.add(model(**each.model_dump())))
            except (RuleError, Refusal) as error:
                raise Unreadable(f"campaign.prep.{kind}s[{at}]: {error.message}") from None
    monsters = prep.rows(Monster)
    for at, foe in enumerate(part.fight):
        if foe.monster >= len(monsters):
            raise Unreadable(
                f"campaign.prep.fight[{at}].monster is not the number of one of the monsters, from 0."
            )
        prep.add(Foe(monster=monsters[foe.monster], number=foe.number, damage_taken=foe.damage_taken))
    return prep
