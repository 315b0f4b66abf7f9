"""What `woa check` says of a file."""

from typing import Any

from rules.wording import stat_figure
from sheets.files import prep
from sheets.files.embedded import read_shelf
from sheets.files.format import parse_export
from sheets.files.reading import decode, read_text
from sheets.files.unpacking import Unpacked, unpack
from sheets.homebrew import files


def _summary(unpacked: Unpacked) -> list[str]:
    folio, character, sheet = unpacked.folio, unpacked.folio.character, unpacked.folio.sheet
    lists = {
        "Debilities": [each.name for each in sheet.debilities],
        "Moves": [held.name for held in sheet.moves],
        "Spells": [held.name for held in sheet.spells],
        "Gear": [
            f"{item.quantity} x {item.name}" if item.quantity > 1 else item.name for item in sheet.items
        ],
        "Followers": [each.name for each in sheet.carriers],
        "Bonds": [bond.person for bond in folio.bonds],
    }
    return [
        f"{character.title}: level {character.level} {folio.playbook.name}, {character.status}",
        "  " + ", ".join(f"{stat} {stat_figure(sheet, stat)}" for stat in sheet.stats).replace("−", "-"),
        f"  HP {sheet.hp}/{sheet.max_hp.value}, armour {sheet.armour.value}, damage {sheet.damage},"
        f" Load {sheet.carried.value}/{sheet.load.value}, XP {character.xp},"
        f" {folio.game.terms.coins} {character.coins}",
        *(f"  {title}: {', '.join(names)}" for title, names in lists.items() if names),
    ]


def _check_playbook(text: str, data: dict[str, Any]) -> tuple[list[str], list[str]]:
    verdict = files.check_playbook(data)
    playbook, errors = verdict.playbook, files.located(text, verdict.errors)
    if playbook is None:
        raise files.refusal(errors)
    summary = [
        f"Playbook: {playbook.name}, {playbook.hp} HP, {playbook.damage} damage",
        *(
            f"  {pool.name}: {', '.join(each.name for each in pool.features)}"
            for pool in playbook.all_pools
            if pool.features
        ),
        *(f"Advice: {fault.message}" for fault in verdict.advice),
    ]
    return summary, errors


def check(raw: bytes) -> tuple[list[str], list[str]]:
    """A summary, and the rules that the file breaks. An unreadable file is refused."""
    text = decode(raw)
    data = read_text(text)
    if files.is_playbook(data):
        return _check_playbook(text, data)
    export = parse_export(data)
    unpacked = unpack(export, read_shelf(export))
    if export.campaign:
        prep.unpacked(export.campaign)
    heading = (
        [f"Campaign: {export.campaign.name}, with {len(unpacked)} in the party"] if export.campaign else []
    )
    return heading + [line for each in unpacked for line in _summary(each)], [
        fault for each in unpacked for fault in each.faults
    ]
