"""Commands that copy, delete and restore a whole character."""

from typing import TypeVar

from rules.choices import MAX_NAME
from sheets import access
from sheets.commands.base import Command
from sheets.commands.membership import depart
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Bond, Follower, Grant, Item, Modifier, Pick, Row, Tracker
from sheets.models.base import new_id

R = TypeVar("R", bound=Row)

_COPY = " (copy)"


def _copy(row: R, new_ids: dict[str, str]) -> R:
    """Its links to other copied rows point to their copies; links to rows left behind are cut."""
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    for link in values.keys() & {"id", "carrier_id", "item_id", "follower_id"}:
        values[link] = new_ids.get(values[link])
    return type(row)(**values)


class Duplicate(Command, name="duplicate"):
    """Makes an independent copy, without the history. The reply's `created` is its id."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        rows = [
            *folio.rows(Pick),
            *folio.rows(Follower),
            *folio.rows(Item),
            *folio.rows(Grant),
            *folio.rows(Bond),
            *folio.rows(Tracker),
            *folio.rows(Modifier),
        ]
        new_ids = {row.id: new_id() for row in (folio.character, *rows)}
        character = _copy(folio.character, new_ids)
        character.notes = character.notes if access.owns(ledger.actor, folio.character) else ""
        character.owner, character.campaign_id, character.unclaimed, character.share = (
            ledger.actor,
            None,
            False,
            None,
        )
        character.name = character.name and character.name[: MAX_NAME - len(_COPY)] + _COPY
        copy = ledger.create_character(character)
        for row in rows:
            copy.add(_copy(row, new_ids))
        return f"Made a copy, {character.title}"


class Delete(Command, name="delete"):
    """Hides the character until it is restored. It leaves its campaign."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        access.check_owner(ledger.actor, folio.character, "delete it")
        depart(folio.character)
        folio.character.removed = True
        return f"Deleted {folio.character.title}"


class Restore(Command, name="restore"):
    """Brings back a deleted character."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        folio.character.removed = False
        return f"Restored {folio.character.title}"
