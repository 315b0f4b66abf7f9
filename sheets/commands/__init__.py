"""Every write to a character is one command. Pages and the API share them."""

from sheets.commands import (
    basics,
    bonds,
    building,
    followers,
    giving,
    harm,
    inventory,
    levelling,
    lifecycle,
    membership,
    portraits,
    resting,
    rolling,
    spells,
    trackers,
    undo,
    updating,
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
    "giving",
    "harm",
    "inventory",
    "levelling",
    "lifecycle",
    "membership",
    "parse_command",
    "portraits",
    "resting",
    "rolling",
    "run",
    "spells",
    "trackers",
    "undo",
    "updating",
]
