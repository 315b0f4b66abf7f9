"""What every row that commands can change has in common."""

import secrets
import threading
import time
from collections.abc import Collection
from typing import Any, ClassVar, Self

from django.db import models

ID_PATTERN = "[0-9a-f]{34}"

_clock_lock = threading.Lock()
_last_tick = 0


def new_id() -> str:
    """Microseconds, so that rows sort by age, then 80 random bits, so that ids cannot be guessed."""
    global _last_tick
    with _clock_lock:
        _last_tick = max(_last_tick + 1, time.time_ns() // 1000)
        return f"{_last_tick:014x}{secrets.token_hex(10)}"


class Identified(models.Model):
    id = models.CharField(primary_key=True, max_length=34, default=new_id, editable=False)

    class Meta:
        abstract = True


class Row(Identified):
    """Remembers what was loaded, so that a command's changes can be found, saved and undone."""

    removed = models.BooleanField(default=False)

    deltas: ClassVar[dict[str, tuple[int, int]]] = {}
    """Fields that change by an amount, with their lowest and highest values."""
    clamped: ClassVar[tuple[str, ...]] = ()
    """Those of them that play stops at the ends, as it does HP. The rest are spent, and must add up."""
    saved_values: dict[str, Any]

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        row = super().from_db(db, field_names, values)
        row.saved_values = dict(zip(field_names, values, strict=True))
        return row

    @property
    def table(self) -> str:
        """As an edit names it."""
        return str(self._meta.model_name)

    @property
    def is_present(self) -> bool:
        return not self.removed

    def values(self) -> dict[str, Any]:
        """Every column, with a foreign key as its id."""
        columns = [field.attname for field in self._meta.get_fields() if isinstance(field, models.Field)]
        return {name: getattr(self, name) for name in columns}

    def changed(self) -> dict[str, Any]:
        """JSON fields must be replaced, not changed in place, to be noticed."""
        return {
            name: getattr(self, name) for name, was in self.saved_values.items() if getattr(self, name) != was
        }

    def bounds(self, field: str) -> tuple[int, int] | None:
        """None for a field that is set, not changed by an amount."""
        return self.deltas.get(field)

    def clamps(self, field: str) -> bool:
        return field in self.clamped

    def birth(self) -> tuple[str, object, object]:
        """The edit that stands for making this row."""
        return "removed", True, False
