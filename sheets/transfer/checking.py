"""What `woa check` says of a file."""

from typing import Any

from rules.wording import stat_figure
from sheets.transfer import playbook_files, prep_parts
from sheets.transfer.decoding import decode, read_text
from sheets.transfer.embedded import read_embedded
from sheets.transfer.format import parse_export
from sheets.transfer.unpacking import Unpacked, unpack


def _summary(unpacked: Unpacked) -> list[str]:
    loaded, character, sheet = unpacked.loaded, unpacked.loaded.character, unpacked.loaded.sheet
    lists = {
        "Debilities": [each.name for each in sheet.debilities],
        "Moves": [held.name for held in sheet.moves],
        "Spells": [held.name for held in sheet.spells],
        "Gear": [
            f"{item.quantity} x {item.name}" if item.quantity > 1 else item.name for item in sheet.items
        ],
        "Followers": [each.name for each in sheet.carriers],
        "Bonds": [bond.person for bond in loaded.bonds],
    }
    return [
        f"{character.title}: level {character.level} {loaded.playbook.name}, {character.status}",
        "  " + ", ".join(f"{stat} {stat_figure(sheet, stat)}" for stat in sheet.stats).replace("−", "-"),
        f"  HP {sheet.hp}/{sheet.max_hp.value}, armour {sheet.armour.value}, damage {sheet.damage},"
        f" Load {sheet.carried.value}/{sheet.load.value}, XP {character.xp},"
        f" {loaded.game.terms.coins} {character.coins}",
        *(f"  {title}: {', '.join(names)}" for title, names in lists.items() if names),
    ]


def _check_playbook(text: str, data: dict[str, Any]) -> tuple[list[str], list[str]]:
    result = playbook_files.check_playbook(data)
    playbook, errors = result.playbook, playbook_files.located(text, result.errors)
    if playbook is None:
        raise playbook_files.refusal(errors)
    summary = [
        f"Playbook: {playbook.name}, {playbook.hp} HP, {playbook.damage} damage",
        *(
            f"  {pool.name}: {', '.join(each.name for each in pool.features)}"
            for pool in playbook.all_pools
            if pool.features
        ),
        *(f"Advice: {fault.message}" for fault in result.advice),
    ]
    return summary, errors


def check(raw: bytes) -> tuple[list[str], list[str]]:
    """A summary, and the rules that the file breaks. An unreadable file is refused."""
    text = decode(raw)
    data = read_text(text)
    if playbook_files.is_playbook(data):
        return _check_playbook(text, data)
    export = parse_export(data)
    unpacked = unpack(export, read_embedded(export))
    if export.campaign:
        prep_parts.unpacked(export.campaign)
    heading = (
        [f"Campaign: {export.campaign.name}, with {len(unpacked)} in the party"] if export.campaign else []
    )
    return heading + [line for each in unpacked for line in _summary(each)], [
        fault for each in unpacked for fault in each.faults
    ]
