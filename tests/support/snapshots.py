"""Copies of a character's rows, which are far quicker to store than the character is to build again."""

import pickle
import re

from django.apps import apps
from django.db import transaction
from django.utils import timezone

from sheets.models import Change, Character
from sheets.models.base import new_id
from sheets.models.character import CharacterRow


class CharacterSnapshot:
    def __init__(self, character_id):
        parts = [model for model in apps.get_models() if issubclass(model, CharacterRow | Change)]
        rows = {Character: list(Character.objects.filter(id=character_id).values())}
        rows |= {model: list(model.objects.filter(character=character_id).values()) for model in parts}
        self.owner_id = rows[Character][0]["owner_id"]
        self.ids = sorted(row["id"] for table in rows.values() for row in table)
        # Ids are all one length, so they can be swapped in the bytes, wherever they are.
        self.rows = pickle.dumps(rows)

    @transaction.atomic
    def store_for(self, player):
        """Returns the new character's id."""
        fresh = {old.encode(): new_id().encode() for old in self.ids}
        fresh[self.owner_id.encode()] = player.id.encode()
        rows = pickle.loads(re.sub(b"|".join(fresh), lambda found: fresh[found[0]], self.rows))
        rows[Character][0]["updated_at"] = timezone.now()
        for model, table in rows.items():
            model.objects.bulk_create(model(**row) for row in table)
        return rows[Character][0]["id"]
