"""Imports files as copies, all or nothing."""

from dataclasses import dataclass, field

from django.db import transaction

from rules.authoring.checking import DRAFT_ID
from rules.authoring.documents import document_of
from rules.errors import RuleError
from rules.loading import parse_playbook
from rules.porting import Ported, Size, SourceFile, port
from sheets.accounts import quotas
from sheets.characters import pictures
from sheets.characters.change_set import ChangeSet
from sheets.characters.loading import LoadedCharacter
from sheets.common.refusals import Refusal, TooLarge, Unreadable
from sheets.common.rows import save_rows
from sheets.homebrew import publishing
from sheets.models import Campaign, Homebrew, Npc, Player, Verdict
from sheets.transfer import playbook_files, prep_parts
from sheets.transfer.decoding import decode, is_json, read_text
from sheets.transfer.embedded import EmbeddedHomebrew, read_embedded
from sheets.transfer.format import FORMAT, Export, parse_export
from sheets.transfer.unpacking import Unpacked, unpack
from sheets.transfer.yaml_text import MAX_CHARACTERS

MAX_PLAYBOOK_FILES = 12


@dataclass
class Imported:
    characters: list[LoadedCharacter] = field(default_factory=list)
    playbooks: list[Homebrew] = field(default_factory=list)
    campaign: Campaign | None = None
    report: list[str] = field(default_factory=list)


@dataclass
class CheckedFiles:
    """Files that have been read and checked. That is the slow part, and takes no lock."""

    exports: list[tuple[Export, EmbeddedHomebrew, list[Unpacked]]] = field(default_factory=list)
    documents: list[Ported] = field(default_factory=list)
    report: list[str] = field(default_factory=list)
    foreign: list[SourceFile] = field(default_factory=list)
    foreign_size: Size = field(default_factory=Size)
    yaml_length: int = 0


def _open_one(checked: CheckedFiles, name: str, raw: bytes) -> None:
    text = decode(raw)
    checked.yaml_length += 0 if is_json(text) else len(text)
    if checked.yaml_length > MAX_CHARACTERS:
        raise TooLarge("YAML files can be 2 MB at most, all together.")
    data = read_text(text)
    if isinstance(data, dict) and playbook_files.is_playbook(data):
        if len(checked.documents) >= MAX_PLAYBOOK_FILES:
            raise TooLarge(f"Import {MAX_PLAYBOOK_FILES} playbook files at a time at most.")
        result = playbook_files.check_playbook(data)
        if result.playbook is None or result.errors:
            raise playbook_files.refusal(playbook_files.located(text, result.errors))
        checked.documents.append(Ported(document_of(result.playbook), []))
        checked.report += [f"{result.playbook.name}: {fault.message}" for fault in result.advice]
    elif isinstance(data, dict) and (data.get("format") == FORMAT or "characters" in data):
        export = parse_export(data)
        embedded = read_embedded(export)
        unpacked = unpack(export, embedded)
        checked.exports.append((export, embedded, unpacked))
        checked.report += [fault for each in unpacked for fault in each.faults]
    else:
        try:
            checked.foreign_size.add(data)
        except RuleError as error:
            raise TooLarge(error.message) from None
        checked.foreign.append(SourceFile(name, data))


def open_files(uploads: list[tuple[str, bytes]]) -> CheckedFiles:
    """Each is a name and its bytes. Files that are not ours are ported together, as Dungeon World classes."""
    checked = CheckedFiles()
    for name, raw in uploads:
        try:
            _open_one(checked, name, raw)
        except Refusal as refusal:
            raise (
                type(refusal)(f"{name}: {refusal.message}", refusal.code) if len(uploads) > 1 else refusal
            ) from None
    try:
        ported = port(checked.foreign) if checked.foreign else []
    except RuleError as error:
        is_lost = error.code == "not_a_class"
        opening = "This is not one of our character, campaign or playbook files. " if is_lost else ""
        raise Unreadable(opening + error.message) from None
    for each in ported:
        # In the form that the editor publishes, so that an untouched draft equals its revision.
        document = document_of(parse_playbook(each.document | {"id": DRAFT_ID}))
        checked.documents.append(Ported(document, each.report))
        checked.report += [f"{each.document['name']}: {line}" for line in each.report]
    return checked


def _store_embedded(player: Player, embedded: EmbeddedHomebrew) -> dict[str, Homebrew]:
    stored: dict[str, Homebrew] = {}
    for (file_id, _), each in embedded.revisions.items():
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
    player: Player, imported: Imported, export: Export, embedded: EmbeddedHomebrew, unpacked: list[Unpacked]
) -> None:
    playbooks, campaign = _store_embedded(player, embedded), None
    imported.playbooks += playbooks.values()
    if export.campaign:
        quotas.check_room_for_campaign(player.id)
        prep = prep_parts.unpacked(export.campaign)
        imported.campaign = campaign = prep.campaign
        campaign.save()
        save_rows(prep.all_rows())
        npcs = dict(enumerate(prep.rows(Npc)))
        campaign.gms.add(player)
        campaign.homebrew.add(*(playbooks[each] for each in export.campaign.offers if each in playbooks))
    for each in unpacked:
        character = each.loaded.character
        character.owner, character.campaign = player, campaign
        character.portrait = pictures.store(each.picture) if each.picture else ""
        if campaign:
            for bond, written in zip(each.loaded.bonds, each.part.bonds, strict=True):
                bond.npc = None if written.npc is None else npcs.get(written.npc)
            character.unclaimed = each.part.unclaimed
            for review in each.part.reviews:
                each.loaded.add(Verdict(campaign=campaign, **review.model_dump()))
        ChangeSet(player, each.loaded).save("create", "Imported from a file", None)
        imported.characters.append(each.loaded)


@transaction.atomic
def store(player: Player, checked: CheckedFiles) -> Imported:
    """The importer owns every character and playbook, and is a campaign's GM."""
    imported = Imported(report=checked.report)
    for export, embedded, unpacked in checked.exports:
        _store_export(player, imported, export, embedded, unpacked)
    for document, report in checked.documents:
        imported.playbooks.append(publishing.create(player, document, report=report))
        publishing.publish(imported.playbooks[-1], document)
    return imported
