"""Imports files as copies, all or nothing."""

from dataclasses import dataclass, field

from django.db import transaction

from rules.authoring.checking import DRAFT_ID
from rules.authoring.documents import document_of
from rules.errors import RuleError
from rules.loading import parse_playbook
from rules.porting import Ported, Size, Source, port
from sheets import quotas
from sheets.commands import portraits
from sheets.errors import Refusal, TooLarge, Unreadable
from sheets.files import prep
from sheets.files.embedded import Shelf, read_shelf
from sheets.files.format import FORMAT, Export, parse_export
from sheets.files.reading import decode, is_json, read_text
from sheets.files.unpacking import Unpacked, unpack
from sheets.files.yaml_text import MAX_CHARACTERS
from sheets.folio import Folio
from sheets.homebrew import files, publishing
from sheets.ledger import Ledger, save_rows
from sheets.models import Campaign, Homebrew, Npc, Player, Verdict

MAX_PLAYBOOK_FILES = 12


@dataclass
class Imported:
    folios: list[Folio] = field(default_factory=list)
    playbooks: list[Homebrew] = field(default_factory=list)
    campaign: Campaign | None = None
    report: list[str] = field(default_factory=list)


@dataclass
class Parcel:
    """Files that have been read and checked. That is the slow part, and takes no lock."""

    exports: list[tuple[Export, Shelf, list[Unpacked]]] = field(default_factory=list)
    documents: list[Ported] = field(default_factory=list)
    report: list[str] = field(default_factory=list)
    foreign: list[Source] = field(default_factory=list)
    foreign_size: Size = field(default_factory=Size)
    yaml_length: int = 0


def _open_one(parcel: Parcel, name: str, raw: bytes) -> None:
    text = decode(raw)
    parcel.yaml_length += 0 if is_json(text) else len(text)
    if parcel.yaml_length > MAX_CHARACTERS:
        raise TooLarge("YAML files can be 2 MB at most, all together.")
    data = read_text(text)
    if isinstance(data, dict) and files.is_playbook(data):
        if len(parcel.documents) >= MAX_PLAYBOOK_FILES:
            raise TooLarge(f"Import {MAX_PLAYBOOK_FILES} playbook files at a time at most.")
        verdict = files.check_playbook(data)
        if verdict.playbook is None or verdict.errors:
            raise files.refusal(files.located(text, verdict.errors))
        parcel.documents.append(Ported(document_of(verdict.playbook), []))
        parcel.report += [f"{verdict.playbook.name}: {fault.message}" for fault in verdict.advice]
    elif isinstance(data, dict) and (data.get("format") == FORMAT or "characters" in data):
        export = parse_export(data)
        shelf = read_shelf(export)
        unpacked = unpack(export, shelf)
        parcel.exports.append((export, shelf, unpacked))
        parcel.report += [fault for each in unpacked for fault in each.faults]
    else:
        try:
            parcel.foreign_size.add(data)
        except RuleError as error:
            raise TooLarge(error.message) from None
        parcel.foreign.append(Source(name, data))


def open_files(uploads: list[tuple[str, bytes]]) -> Parcel:
    """Each is a name and its bytes. Files that are not ours are ported together, as Dungeon World classes."""
    parcel = Parcel()
    for name, raw in uploads:
        try:
            _open_one(parcel, name, raw)
        except Refusal as refusal:
            raise (
                type(refusal)(f"{name}: {refusal.message}", refusal.code) if len(uploads) > 1 else refusal
            ) from None
    try:
        ported = port(parcel.foreign) if parcel.foreign else []
    except RuleError as error:
        is_lost = error.code == "not_a_class"
        opening = "This is not one of our character, campaign or playbook files. " * is_lost
        raise Unreadable(opening + error.message) from None
    for each in ported:
        # In the form that the editor publishes, so that an untouched draft equals its revision.
        document = document_of(parse_playbook(each.document | {"id": DRAFT_ID}))
        parcel.documents.append(Ported(document, each.report))
        parcel.report += [f"{each.document['name']}: {line}" for line in each.report]
    return parcel


def _store_shelf(player: Player, shelf: Shelf) -> dict[str, Homebrew]:
    stored: dict[str, Homebrew] = {}
    for (file_id, _), each in shelf.revisions.items():
        homebrew = stored.get(file_id) or publishing.create(player, {}, each.playbook.id)
        number = homebrew.latest.number + 1 if homebrew.latest else 1
        homebrew.latest = homebrew.revisions.create(
            id=each.revision_id, number=number, document=each.document
        )
        homebrew.draft = each.document
        homebrew.save()
        stored[file_id] = homebrew
    return stored


def _store_export(
    player: Player, imported: Imported, export: Export, shelf: Shelf, unpacked: list[Unpacked]
) -> None:
    playbooks, campaign = _store_shelf(player, shelf), None
    imported.playbooks += playbooks.values()
    if export.campaign:
        quotas.check_room_for_campaign(player.id)
        binder = prep.unpacked(export.campaign)
        imported.campaign = campaign = binder.campaign
        campaign.save()
        save_rows(binder.all_rows())
        npcs = dict(enumerate(binder.rows(Npc)))
        campaign.gms.add(player)
        campaign.homebrew.add(*(playbooks[each] for each in export.campaign.offers if each in playbooks))
    for each in unpacked:
        character = each.folio.character
        character.owner, character.campaign = player, campaign
        character.portrait = portraits.store(each.picture) if each.picture else ""
        if campaign:
            for bond, written in zip(each.folio.bonds, each.part.bonds, strict=True):
                bond.npc = None if written.npc is None else npcs.get(written.npc)
            character.unclaimed = each.part.unclaimed
            for review in each.part.reviews:
                each.folio.add(Verdict(campaign=campaign, **review.model_dump()))
        Ledger(player, each.folio).save("create", "Imported from a file", None)
        imported.folios.append(each.folio)


@transaction.atomic
def store(player: Player, parcel: Parcel) -> Imported:
    """The importer owns every character and playbook, and is a campaign's GM."""
    imported = Imported(report=parcel.report)
    for export, shelf, unpacked in parcel.exports:
        _store_export(player, imported, export, shelf, unpacked)
    for document, report in parcel.documents:
        imported.playbooks.append(publishing.create(player, document, report=report))
        publishing.publish(imported.playbooks[-1], document)
    return imported
