from abc import abstractmethod
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

from sheets.characters.change_set import ChangeSet
from sheets.characters.loading import LoadedCharacter
from sheets.common.fields import parse
from sheets.common.refusals import Refusal

COMMANDS: dict[str, type["Command"]] = {}


class Command(BaseModel):
    """A subclass's docstring and fields are its API reference."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    command: ClassVar[str]

    def __init_subclass__(cls, name: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if name:
            cls.command = name
            COMMANDS[name] = cls

    def involves(self, character_id: str) -> list[str]:
        """The other characters to lock. Their characters follow this one's in the change_set, unchecked."""
        return []

    @abstractmethod
    def apply(self, loaded: LoadedCharacter, change_set: ChangeSet) -> str:
        """Changes the character's rows, or refuses. Returns the line for the history."""


def command_named(name: object) -> type[Command]:
    if not isinstance(name, str) or name not in COMMANDS:
        raise Refusal(f"“command” must be one of: {', '.join(sorted(COMMANDS))}.", "unknown_command")
    return COMMANDS[name]


def split_command(data: object) -> tuple[object, dict[str, Any]]:
    """A JSON command's name, and its other fields."""
    if not isinstance(data, dict):
        raise Refusal("The request must be a JSON object.")
    fields = dict(data)
    return fields.pop("command", None), fields


def parse_command(data: object) -> Command:
    name, fields = split_command(data)
    return parse(command_named(name), fields)
