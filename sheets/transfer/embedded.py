"""The homebrew inside an export. Imported, each playbook gets a new id, and so do its content's ids."""

from dataclasses import dataclass, field
from typing import Any

from rules.authoring.checking import check_document
from rules.authoring.documents import Document, document_of
from rules.library import Library, builtin, find_playbook, game_ids
from rules.schema.playbook import Playbook
from sheets.common.fields import shown
from sheets.common.refusals import Unreadable
from sheets.models.base import new_id
from sheets.transfer.decoding import path_text, validate
from sheets.transfer.format import CharacterPart, Export

_HOLDS_IDS = {
    "playbook",
    "options",
    "waived",
    "origin",
    "like",
    "moves",
    "key",
    "faded_spells",
    "ongoing_spells",
}
_KEYED_BY_IDS = {"choices", "dormant_choices", "counters", "switches"}


@dataclass(frozen=True)
class EmbeddedRevision:
    revision_id: str
    playbook: Playbook

    @property
    def document(self) -> Document:
        return document_of(self.playbook)


@dataclass
class EmbeddedHomebrew:
    new_ids: dict[str, str] = field(default_factory=dict)
    revisions: dict[tuple[str, int], EmbeddedRevision] = field(default_factory=dict)
    """By the file's playbook id and revision, oldest first."""

    def for_character(self, part: CharacterPart, where: str) -> tuple[Library, dict[str, str]]:
        """Its library and its pins."""
        used = []
        for playbook_id, number in part.revisions.items():
            found = self.revisions.get((playbook_id, number))
            if found is None or found.playbook.game != part.game:
                raise Unreadable(
                    f"{where}.revisions needs “{shown(playbook_id)}” {number}, which is not in this file."
                )
            used.append(found)
        library = (
            builtin(part.game).with_homebrew(each.playbook for each in used) if used else builtin(part.game)
        )
        return library, {each.playbook.id: each.revision_id for each in used}

    def renamed(self, part: CharacterPart) -> CharacterPart:
        return validate(CharacterPart, self._walk(part.model_dump(), "")) if part.revisions else part

    def _walk(self, value: Any, name: str) -> Any:
        if isinstance(value, dict):
            keyed = name in _KEYED_BY_IDS
            return {
                self._id(key) if keyed else key: self._walk(each, "" if keyed else key)
                for key, each in value.items()
            }
        if isinstance(value, list):
            return [self._walk(each, name) for each in value]
        return self._id(value) if isinstance(value, str) and name in _HOLDS_IDS else value

    def _id(self, text: str) -> str:
        """A choice's key and a grant's are paths of ids."""
        for separator in "/:":
            if separator in text:
                return separator.join(map(self._id, text.split(separator)))
        prefix, dot, rest = text.partition(".")
        return self.new_ids.get(prefix, prefix) + dot + rest


def read_embedded(export: Export) -> EmbeddedHomebrew:
    embedded, kinds = EmbeddedHomebrew(), dict[str, tuple[str, bool]]()
    for at, part in sorted(enumerate(export.playbooks), key=lambda pair: pair[1].revision):
        if (
            find_playbook(part.id)
            or part.id in (*game_ids(), "own")
            or (part.id, part.revision) in embedded.revisions
        ):
            raise Unreadable(f"playbooks[{at}].id is “{part.id}”, which is already in use.")
        result = check_document(part.playbook, embedded.new_ids.setdefault(part.id, new_id()))
        if result.playbook is None or result.errors:
            fault = result.errors[0]
            raise Unreadable(f"{path_text(('playbooks', at, 'playbook', *fault.path))}: {fault.message}")
        kind = result.playbook.game, result.playbook.is_addon
        if kinds.setdefault(part.id, kind) != kind:
            raise Unreadable(f"playbooks[{at}] is of another game or kind than its earlier revision.")
        embedded.revisions[part.id, part.revision] = EmbeddedRevision(new_id(), result.playbook)
    return embedded
