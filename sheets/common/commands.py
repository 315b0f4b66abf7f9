"""What a character's commands and a campaign's have in common."""

from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple, TypeVar

from django.db.models import QuerySet
from pydantic import BaseModel, ConfigDict

from sheets.common.refusals import Refusal
from sheets.common.tokens import digest
from sheets.models import Player
from sheets.models.log import LogRecord

L = TypeVar("L", bound=LogRecord)


class Destination(NamedTuple):
    """The page that a command leads to."""

    url: str
    shows_summary: bool = True


class Command(BaseModel):
    """One write. A subclass's docstring and fields are its API reference.

    `class Buy(CharacterCommand, name="buy")` offers it to pages and the API under that name.
    """

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    registry: ClassVar[dict[str, Any]]
    """The commands of one family, by name."""
    command: ClassVar[str]

    def __init_subclass__(cls, name: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if name in getattr(cls, "registry", ()):
            raise TypeError(f"Two commands are named {name}.")
        if name:
            cls.command = name
            cls.registry[name] = cls


def known_name(name: object, names: Iterable[str]) -> str:
    if not isinstance(name, str) or name not in names:
        raise Refusal(f"“command” must be one of: {', '.join(sorted(names))}.", "unknown_command")
    return name


def split_command(data: object) -> tuple[object, dict[str, Any]]:
    """A JSON command's name, and its other fields."""
    if not isinstance(data, dict):
        raise Refusal("The request must be a JSON object.")
    fields = dict(data)
    return fields.pop("command", None), fields


def request_key(request_id: str) -> str | None:
    """A request's id as it is stored, whatever its length."""
    return digest(request_id) if request_id else None


def already_applied(log: QuerySet[L], actor: Player, key: str | None) -> L | None:
    """The record of an earlier try of the same request. Ask while holding the lock."""
    return log.filter(actor=actor, request_id=key).first() if key else None
