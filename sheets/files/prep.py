"""A GM's prep, to and from a campaign's file."""

from typing import Any

from rules.errors import RuleError
from sheets.errors import Refusal, Unreadable
from sheets.files.format import CampaignPart, PrepPart
from sheets.models import Campaign, Foe, Monster
from sheets.prep.binder import KINDS, NO_PREP, Binder
from sheets.prep.fields import values_of


def packed(campaign: Campaign) -> dict[str, Any]:
    binder = Binder(campaign)
    prep: dict[str, Any] = {
        f"{kind}s": [values_of(row, kind) for row in binder.rows(model)] for kind, model in KINDS.items()
    }
    place = {monster.id: at for at, monster in enumerate(binder.rows(Monster))}
    prep["fight"] = [
        {"monster": place[each.monster.id], "number": each.foe.number, "damage_taken": each.foe.damage_taken}
        for each in binder.fight
    ]
    return prep


def unpacked(about: CampaignPart) -> Binder:
    """The campaign and its prep, unsaved."""
    binder, part = Binder(Campaign(**about.model_dump(exclude={"offers", "prep"}))), about.prep
    if not binder.campaign.has_prep and part != PrepPart():
        raise Unreadable(f"campaign.prep: {NO_PREP}")
    for kind, model in KINDS.items():
        for at, each in enumerate(getattr(part, f"{kind}s")):
            try:
                binder.check(binder.add(model(**each.model_dump())))
            except (RuleError, Refusal) as error:
                raise Unreadable(f"campaign.prep.{kind}s[{at}]: {error.message}") from None
    monsters = binder.rows(Monster)
    for at, foe in enumerate(part.fight):
        if foe.monster >= len(monsters):
            raise Unreadable(
                f"campaign.prep.fight[{at}].monster is not the number of one of the monsters, from 0."
            )
        binder.add(Foe(monster=monsters[foe.monster], number=foe.number, damage_taken=foe.damage_taken))
    return binder
