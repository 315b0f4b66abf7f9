"""Newer revisions that a character's player can accept."""

from typing import NamedTuple

from rules.schema.playbook import Playbook
from sheets import access
from sheets.characters.builds import store_build
from sheets.characters.loading import LoadedCharacter
from sheets.homebrew import queries


class Update(NamedTuple):
    revision_id: str
    old: Playbook
    new: Playbook


def updates_for(loaded: LoadedCharacter) -> list[Update]:
    character = loaded.character
    used = loaded.homebrew_in_use
    if not used:
        return []
    latest = access.usable_homebrew(character.owner).filter(id__in=used).values_list("id", "latest_id")
    # Ids sort by age, so a test drive of a newer draft is not offered an older revision.
    return [
        Update(revision_id, loaded.library.playbooks[playbook_id], queries.playbook_at(revision_id))
        for playbook_id, revision_id in latest
        if revision_id > character.pins[playbook_id]
    ]


def move_to(loaded: LoadedCharacter, update: Update) -> None:
    earlier = loaded.library
    loaded.pin(update.new.id, update.revision_id)
    store_build(loaded, loaded.build, earlier)
