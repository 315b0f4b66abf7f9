"""Rows that a command changes in memory, and the saving and undoing of those changes."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, TypeVar

from django.db.models import Model, QuerySet

from sheets.common.refusals import Refusal
from sheets.models import Row
from sheets.models.edits import Edit

R = TypeVar("R", bound=Row)

_NEVER_UNDONE = ("version", "updated_at", "owner_id", "campaign_id", "unclaimed", "share")
"""Undo must not be a way back into a campaign, or to a revoked link."""


class RowStore(ABC):
    """The rows of one character or campaign. Each table is read once, when it is first needed."""

    parent_field: ClassVar[str]
    """The foreign key by which each row points to the parent."""

    def __init__(self, parent: Model) -> None:
        self._parent = parent
        self._tables: dict[type[Row], list[Any]] = {}

    @classmethod
    def query(cls, model: type[R]) -> QuerySet[R]:
        """The rows that are loaded unasked."""
        return model._default_manager.filter(removed=False).order_by("id")

    @abstractmethod
    def missing(self, model: type[Row]) -> Refusal:
        """What to say of a row that is not here."""

    def _own(self, rows: QuerySet[R]) -> QuerySet[R]:
        return rows.filter(**{self.parent_field: self._parent.pk})

    def all_of(self, model: type[R]) -> list[R]:
        """Includes those that were removed since they were loaded."""
        if model not in self._tables:
            self._tables[model] = [] if self._parent._state.adding else list(self._own(self.query(model)))
        return self._tables[model]

    def rows(self, model: type[R]) -> list[R]:
        return [row for row in self.all_of(model) if row.is_present]

    def stored(self, model: type[R]) -> list[R]:
        """Includes those that lie dormant."""
        return [row for row in self.all_of(model) if not row.removed]

    def find(self, model: type[R], row_id: str) -> R | None:
        return next((row for row in self.rows(model) if row.id == row_id), None)

    def row(self, model: type[R], row_id: str) -> R:
        if row := self.find(model, row_id):
            return row
        raise self.missing(model)

    def fetch(self, model: type[R], row_id: str) -> R | None:
        """Finds a row even if it is not loaded unasked, as a removed one is not."""
        rows = self.all_of(model)
        row = next((row for row in rows if row.id == row_id), None)
        if row is None and (row := self._own(model._default_manager.filter(id=row_id)).first()):
            rows.append(row)
            rows.sort(key=lambda each: each.id)
        return row

    def add(self, row: R) -> R:
        setattr(row, self.parent_field, self._parent)
        self.all_of(type(row)).append(row)
        return row

    def all_rows(self) -> Iterator[Row]:
        """Those that have been loaded or added. No other can have changed."""
        for rows in self._tables.values():
            yield from rows


def edits_to(row: Row, before: dict[str, Any] | None) -> list[Edit]:
    """How it differs from the values that it had. With none, it is new."""
    if before is None:
        return [Edit(row.table, row.id, *row.birth())]
    return [
        Edit(row.table, row.id, field, old, getattr(row, field))
        for field, old in before.items()
        if getattr(row, field) != old and field not in _NEVER_UNDONE
    ]


def save_rows(rows: Iterable[Row]) -> list[Edit]:
    """Saves what is new or differs from what was loaded, and returns those edits."""
    edits: list[Edit] = []
    new: dict[type[Row], list[Row]] = defaultdict(list)
    changed: list[Row] = []
    for row in rows:
        if row._state.adding and not row.removed:
            new[type(row)].append(row)
            edits += edits_to(row, None)
        elif not row._state.adding and row.changed():
            changed.append(row)
            edits += edits_to(row, row.saved_values)
    # Removals go first, as they may free a unique key.
    for row in sorted(changed, key=lambda each: not each.removed):
        values = row.changed()
        row.save(update_fields=values)
        row.saved_values.update(values)
    for model, added in new.items():
        model._default_manager.bulk_create(added)
    return edits


class ChangedSince(Exception):
    def __init__(self, edit: Edit) -> None:
        self.edit = edit


class OutOfBounds(ChangedSince):
    """An amount cannot go back, as it has been spent or there is no room for it."""


def revert_edits(edits: list[Edit], find: Callable[[Edit], Row | None], exact: bool = False) -> None:
    """An amount goes back if the books allow. A value must still stand, or unless `exact` be back already."""
    for edit in reversed(edits):
        row = find(edit)
        if row is None:
            continue
        current = getattr(row, edit.field)
        if bounds := row.bounds(edit.field):
            lowest, highest = bounds
            value = current - (edit.new - edit.old)
            if not (lowest <= value <= highest or row.clamps(edit.field)):
                raise OutOfBounds(edit)
            setattr(row, edit.field, max(lowest, min(highest, value)))
        elif current == edit.new or (current == edit.old and not exact):
            setattr(row, edit.field, edit.old)
        else:
            raise ChangedSince(edit)


def undo_summary(summary: str, is_undo: bool) -> str:
    """The line for undoing a record. Undoing an undo is a redo."""
    if not is_undo:
        return f"Undid: {summary}"
    return ("Redid" if summary.startswith("Undid") else "Undid") + summary[len("Undid") :]
