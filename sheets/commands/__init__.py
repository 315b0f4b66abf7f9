"""Every write to a character is one command. Pages and the API share them."""

from sheets.commands import (
    basics,
    bonds,
    building,
    followers,
    harm,
    inventory,
    levelling,
    lifecycle,
    portraits,
    resting,
    rolling,
    spells,
    trackers,
    undo,
)
from sheets.commands.base import COMMANDS, Command, parse_command
from sheets.commands.running import Applied, create_character, run

__all__ = [
    "COMMANDS",
    "Applied",
    "Command",
    "basics",
    "bonds",
    "building",
    "create_character",
    "followers",
    "harm",
    "inventory",
    "levelling",
    "lifecycle",
    "parse_command",
    "portraits",
    "resting",
    "rolling",
    "run",
    "spells",
    "trackers",
    "undo",
]
