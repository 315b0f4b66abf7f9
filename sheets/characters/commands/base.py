from abc import abstractmethod
from typing import ClassVar

from sheets.characters.change_set import ChangeSet
from sheets.characters.loading import LoadedCharacter
from sheets.common.commands import Command, Destination, known_name, split_command
from sheets.common.fields import parse

COMMANDS: dict[str, type["CharacterCommand"]] = {}


class CharacterCommand(Command):
    registry = COMMANDS
    works_on_deleted: ClassVar[bool] = False

    def involves(self, character_id: str) -> list[str]:
        """The other characters to lock. They follow this one in the change set, with no access check."""
        return []

    @abstractmethod
    def apply(self, loaded: LoadedCharacter, change_set: ChangeSet) -> str:
        """Changes the character's rows, or refuses. Returns the line for the history."""

    @classmethod
    def destination(cls, loaded: LoadedCharacter) -> Destination | None:
        """Where the browser goes afterwards. With none, it stays where it is."""
        return None


class OpensSheet(CharacterCommand):
    @classmethod
    def destination(cls, loaded: LoadedCharacter) -> Destination:
        return Destination(loaded.character.get_absolute_url())


def command_named(name: object) -> type[CharacterCommand]:
    return COMMANDS[known_name(name, COMMANDS)]


def parse_command(data: object) -> CharacterCommand:
    name, fields = split_command(data)
    return parse(command_named(name), fields)
