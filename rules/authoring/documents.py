"""A playbook as plain data. A document's own ids have no prefix, so it can be loaded under any id."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from rules.schema.playbook import Playbook

Document = dict[str, Any]
Path = tuple[str | int, ...]
"""Keys and positions from the top of a document to a field."""


def unprefixed(value: Any, prefix: str) -> Any:
    if isinstance(value, dict):
        return {key: unprefixed(each, prefix) for key, each in value.items()}
    if isinstance(value, list):
        return [unprefixed(each, prefix) for each in value]
    is_own_id = isinstance(value, str) and value.startswith(prefix) and value != prefix and " " not in value
    return value.removeprefix(prefix) if is_own_id else value


def document_of(playbook: Playbook) -> Document:
    """Without its own `id`, and without fields that have their default."""
    document: Document = unprefixed(
        playbook.model_dump(mode="json", exclude_defaults=True), f"{playbook.id}."
    )
    del document["id"]
    return document


def parts_of(model: BaseModel, path: Path = ()) -> Iterator[tuple[Path, BaseModel]]:
    """The model and every model within it."""
    yield path, model
    for name in type(model).model_fields:
        value = getattr(model, name)
        if isinstance(value, BaseModel):
            yield from parts_of(value, (*path, name))
        elif isinstance(value, tuple):
            for at, each in enumerate(value):
                if isinstance(each, BaseModel):
                    yield from parts_of(each, (*path, name, at))
