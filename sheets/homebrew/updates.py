"""Newer revisions that a character's player can accept."""

from typing import NamedTuple

from rules.schema.playbook import Playbook
from sheets.folio import Folio
from sheets.homebrew import shelf


class Update(NamedTuple):
    revision_id: str
    old: Playbook
    new: Playbook


def updates_for(folio: Folio) -> list[Update]:
    character = folio.character
    if not character.pins:
        return []
    latest = shelf.usable(character.owner).filter(id__in=character.pins).values_list("id", "latest_id")
    # Ids sort by age, so a test drive of a newer draft is not offered an older revision.
    return [
        Update(revision_id, folio.library.playbooks[playbook_id], shelf.playbook_at(revision_id))
        for playbook_id, revision_id in latest
        if revision_id > character.pins[playbook_id]
    ]
