"""Saves what a command changed, with the record that lets it be undone."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils import timezone

from sheets.folio import Folio
from sheets.models import Change, Character, Player, Roll, Row


class Ledger:
    """One command's unit of work. Lives inside a transaction that holds its characters' locks."""

    def __init__(self, actor: Player, folio: Folio) -> None:
        self.actor = actor
        self.folio = folio
        self.folios = [folio]
        self.created: Character | None = None
        self.roll: Roll | None = None
        self.undoes: Change | None = None
        self.continues: Change | None = None
        """An earlier change that this one extends, as more typing does."""

    @contextmanager
    def watching(self) -> Iterator[list[list[Any]]]:
        """Fills its list with the edits that the block makes to the character."""
        before = {row.id: _values(row) for row in self.folio.all_rows()}
        edits: list[list[Any]] = []
        yield edits
        for row in self.folio.all_rows():
            if row._state.adding and row.id not in before:
                edits.append([row._meta.model_name, row.id, *row.birth()])
                continue
            was = before.get(row.id) or row.loaded
            edits += [
                [row._meta.model_name, row.id, name, was[name], value]
                for name, value in _values(row).items()
                if value != was[name]
            ]

    def create_character(self, character: Character) -> Folio:
        self.created = character
        return self.adopt(character)

    def adopt(self, character: Character) -> Folio:
        """Brings another character, already locked, into the change."""
        self.folios.append(Folio(character))
        return self.folios[-1]

    def save(self, command: str, summary: str, request_id: str | None) -> Change:
        edits = [edit for folio in self.folios for edit in _save_rows(folio)]
        if earlier := self.continues:
            for edit in edits:
                earlier.edits[0][4] = edit[4]
            earlier.at, earlier.summary = timezone.now(), summary
            earlier.save(update_fields=["edits", "at", "summary"])
            return earlier
        change = Change(
            character=self.folio.character,
            actor=self.actor,
            command=command,
            summary=summary,
            edits=edits,
            created=self.created,
            roll=self.roll,
            undoes=self.undoes,
            request_id=request_id,
        )
        change.save(force_insert=True)
        return change


def _values(row: Row) -> dict[str, Any]:
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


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
                # Undoing a new character only hides it, so its rows need no edits of their own.
                edits += [[table, row.id, *row.birth()]] * (row is character or not character._state.adding)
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
