"""Imports a file as a copy, all or nothing."""

from dataclasses import dataclass, field

from django.db import transaction

from sheets.commands import portraits
from sheets.files.format import parse_export
from sheets.files.reading import decode, read_json
from sheets.files.unpacking import unpack
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Campaign, Player, Verdict


@dataclass
class Imported:
    folios: list[Folio] = field(default_factory=list)
    campaign: Campaign | None = None
    report: list[str] = field(default_factory=list)


def import_file(player: Player, raw: bytes) -> Imported:
    """The importer owns every character, and is a campaign's GM."""
    export = parse_export(read_json(decode(raw)))
    unpacked = unpack(export)
    imported = Imported(
        [each.folio for each in unpacked], report=[fault for each in unpacked for fault in each.faults]
    )
    with transaction.atomic():
        if export.campaign:
            imported.campaign = Campaign.objects.create(**export.campaign.model_dump())
            imported.campaign.gms.add(player)
        for each in unpacked:
            character = each.folio.character
            character.owner, character.campaign = player, imported.campaign
            character.portrait = portraits.store(each.picture) if each.picture else ""
            if imported.campaign:
                character.unclaimed = each.part.unclaimed
                for review in each.part.reviews:
                    each.folio.add(Verdict(campaign=imported.campaign, **review.model_dump()))
            Ledger(player, each.folio).save("create", "Imported from a file", None)
    return imported
