"""Characters for a list, which needs no sheet and no playbook's document."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.cards import Card
from rules.schema.playbook import Playbook
from sheets.characters.loading import LoadedCharacter
from sheets.homebrew.queries import cards_at
from sheets.models import Character


class Listed(NamedTuple):
    character: Character
    playbook: Playbook | Card


def listed(characters: Iterable[Character]) -> list[Listed]:
    pinned = [(each, each.pins.get(each.playbook)) for each in characters]
    cards = cards_at({revision_id for _, revision_id in pinned if revision_id})
    return [
        Listed(each, cards[revision_id] if revision_id else LoadedCharacter(each).playbook)
        for each, revision_id in pinned
    ]
