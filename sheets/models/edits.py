from collections.abc import Iterable
from typing import Any, NamedTuple


class Edit(NamedTuple):
    """One field's change. It is stored by name, so renaming a model or a field needs a data migration."""

    table: str
    row_id: str
    field: str
    old: Any
    new: Any

    @property
    def place(self) -> tuple[str, str]:
        return self.row_id, self.field

    @property
    def makes_row(self) -> bool:
        """Or brings it back."""
        return self.field == "removed" and bool(self.old)


def read_edits(stored: Iterable[Iterable[Any]]) -> list[Edit]:
    return [Edit(*edit) for edit in stored]
