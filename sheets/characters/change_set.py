"""Saves what a command changed, with the record that lets it be undone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.utils import timezone

from sheets import prepared
from sheets.accounts import quotas
from sheets.characters.loading import LoadedCharacter
from sheets.common import events
from sheets.models import Change, Character, Player, Roll, Row
from sheets.models.base import new_id

_NEVER_UNDONE = ("version", "updated_at", "owner_id", "campaign_id", "unclaimed", "share")
"""Undo must not be a way back into a campaign, or to a revoked link."""


class ChangeSet:
    """One command's unit of work. Lives inside a transaction that holds its characters' locks."""

    def __init__(self, actor: Player, *characters: LoadedCharacter) -> None:
        self.actor = actor
        self.loaded = characters[0]
        self.characters = list(characters)
        self.lines: dict[str, str] = {}
        """By character id, the history lines of other characters that take part. They are undone together."""
        self.undoes: dict[str, Change] = {}
        self.is_transfer = False
        self.created: Character | None = None
        self.roll: Roll | None = None
        self.continues: Change | None = None
        """An earlier change that this one extends, as more typing does."""

    @contextmanager
    def watching(self) -> Iterator[list[list[Any]]]:
        """Fills its list with the edits that the block makes to the character."""
        before = {row.id: _values(row) for row in self.loaded.all_rows()}
        edits: list[list[Any]] = []
        yield edits
        for row in self.loaded.all_rows():
            if row._state.adding and row.id not in before:
                edits.append([row._meta.model_name, row.id, *row.birth()])
                continue
            was = before.get(row.id) or row.saved_values
            edits += [
                [row._meta.model_name, row.id, name, was[name], value]
                for name, value in _values(row).items()
                if value != was[name]
            ]

    def create_character(self, character: Character) -> LoadedCharacter:
        self.created = character
        self.characters.append(LoadedCharacter(character))
        return self.characters[-1]

    def save(self, command: str, summary: str, request_id: str | None) -> Change:
        lines = {self.loaded.character.id: summary, **self.lines}
        batch = new_id() if self.lines else ""
        changes = {
            loaded.character.id: Change(
                character=loaded.character,
                campaign_id=loaded.character.campaign_id,
                actor=self.actor,
                by_name=self._name_in(loaded.character),
                command=command,
                summary=lines[loaded.character.id],
                undoes=self.undoes.get(loaded.character.id),
                batch=batch,
                is_transfer=self.is_transfer,
            )
            for loaded in self.characters
            if loaded.character.id in lines
        }
        change = changes[self.loaded.character.id]
        change.created, change.roll, change.request_id = self.created, self.roll, request_id
        for loaded in self.characters:
            character = loaded.character
            left = None if character._state.adding else character.saved_values["campaign_id"]
            own = changes.get(character.id, change)
            own.edits += _save_character(loaded)
            channels = {character.id, character.campaign_id, left}
            events.publish(channels, character=character.id, version=character.version, summary=own.summary)
        if earlier := self.continues:
            for edit in change.edits:
                earlier.edits[0][4] = edit[4]
            earlier.at, earlier.summary = timezone.now(), summary
            earlier.save(update_fields=["edits", "at", "summary"])
            return earlier
        prepared.insert(list(changes.values()))
        return change

    def _name_in(self, character: Character) -> str:
        """How the history of this character names whoever is acting."""
        actor, acting_as = self.actor, self.loaded.character
        if actor.id == character.owner_id:
            return actor.username or "the player"
        role = (
            f"{acting_as.title}'s player" if self.is_transfer and actor.id == acting_as.owner_id else "the GM"
        )
        return f"{role} ({actor.username})" if actor.username else role


def _values(row: Row) -> dict[str, Any]:
    return {field.attname: row.__dict__[field.attname] for field in row._meta.concrete_fields}


def _save_character(loaded: LoadedCharacter) -> list[list[Any]]:
    character = loaded.character
    if character._state.adding:
        quotas.check_room_for_character(character.owner_id)
    character.version += 1
    character.updated_at = timezone.now()
    is_new, edits = character._state.adding, save_rows(loaded.all_rows())
    # Undoing a new character only hides it, so its rows need no edits of their own.
    return edits[:1] if is_new else edits


def save_rows(rows: Iterable[Row]) -> list[list[Any]]:
    """Saves what is new or differs from what was loaded, and returns those edits."""
    edits: list[list[Any]] = []
    new: dict[type[Row], list[Row]] = defaultdict(list)
    updates: list[tuple[Row, dict[str, Any]]] = []
    for row in rows:
        table = row._meta.model_name
        if row._state.adding:
            if not row.removed:
                new[type(row)].append(row)
                edits.append([table, row.id, *row.birth()])
        elif changed := row.changed():
            updates.append((row, changed))
            edits += [
                [table, row.id, field, row.saved_values[field], value]
                for field, value in changed.items()
                if field not in _NEVER_UNDONE
            ]
    # Removals go first, as they may free a unique key.
    for row, changed in sorted(updates, key=lambda update: not update[0].removed):
        prepared.update(row, changed)
        row.saved_values.update(changed)
    for made in new.values():
        prepared.insert(made)
    return edits
