"""Saves what a command changed, with the record that lets it be undone."""

from collections import defaultdict
from typing import Any

from django.utils import timezone

from sheets.folio import Folio
from sheets.models import Change, Character, Player, Row


class Ledger:
    """One command's unit of work. Lives inside a transaction that holds its characters' locks."""

    def __init__(self, actor: Player, folio: Folio) -> None:
        self.actor = actor
        self.folio = folio
        self.folios = [folio]
        self.created: Character | None = None

    def create_character(self, character: Character) -> Folio:
        self.created = character
        self.folios.append(Folio(character))
        return self.folios[-1]

    def save(self, command: str, summary: str, request_id: str | None) -> Change:
        edits = [edit for folio in self.folios for edit in _save_rows(folio)]
        change = Change(
            character=self.folio.character,
            actor=self.actor,
            command=command,
            summary=summary,
            edits=edits,
            created=self.created,
            request_id=request_id,
        )
        change.save(force_insert=True)
        return change


def _save_rows(folio: Folio) -> list[list[Any]]:
    edits: list[list[Any]] = []
    new: dict[type[Row], list[Row]] = defaultdict(list)
    updates: list[tuple[Row, dict[str, Any]]] = []
    character = folio.character
    character.version += 1
    character.updated_at = timezone.now()
    for row in folio.all_rows():
        table = row._meta.model_name
        if row._state.adding:
            if not row.removed:
                new[type(row)].append(row)
                edits.append([table, row.id, "removed", True, False])
        elif changed := row.changed():
            updates.append((row, changed))
            edits += [
                [table, row.id, field, row.loaded[field], value]
                for field, value in changed.items()
                if field not in ("version", "updated_at")
            ]
    # Removals go first, as they may free a unique key.
    for row, changed in sorted(updates, key=lambda update: not update[0].removed):
        type(row)._default_manager.filter(id=row.id).update(**changed)
        row.loaded.update(changed)
    for model, rows in new.items():
        model._default_manager.bulk_create(rows)
    return edits
