"""The values that differ between two revisions of a feature, in the editor's words."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.library import Library
from rules.numbers import signed
from rules.schema.base import Model
from rules.schema.effects import Modify
from rules.schema.feature import Feature
from rules.schema.results import Option, Outcome, Result
from sheets.homebrew.editor.labels import PARTS, value_label, words_for

_LEFT_OUT: dict[type[Model], tuple[str, ...]] = {
    Feature: ("name", "trigger", "text", "after", "risk", "greater"),
    Outcome: ("tier", "text"),
    Modify: ("target", "subject"),
    Result: ("do",),
}
"""Text that is shown whole, and what a part's title says."""
_MAIN_FIELDS = ("value", "amount")
"""A part's title is label enough for these."""
_WORDED = ("op", "when", "rule", "fills", "tier", "upgrade", "applies_to", "attack")
_NONE = "none"


class ChangedValue(NamedTuple):
    name: str
    was: str
    now: str


def content_names(*libraries: Library) -> dict[str, str]:
    """The name of whatever an id in a feature can point to."""
    names: dict[str, str] = {}
    for library in libraries:
        features = [entry.feature for entry in library.entries.values()]
        things: list[Any] = [effect for feature in features for effect in feature.effects]
        things += [*library.game.wares.values(), *library.game.data.counters, *library.pools.values()]
        things += [*library.playbooks.values(), *features]
        names |= {each.id: each.name for each in things if hasattr(each, "id")}
    return names


def changed_values(
    old: Model | None, new: Model | None, names: dict[str, str], titles: tuple[str, ...] = ()
) -> Iterator[ChangedValue]:
    """Follows the schema, so that no field can change unseen. None is a part that one revision lacks."""
    part = new or old
    if part is None:
        return
    model = type(part)
    for name, field in model.model_fields.items():
        default = None if field.is_required() else field.default
        was, now = getattr(old, name, default), getattr(new, name, default)
        if was == now or name in ("id", "type", "kind", *_LEFT_OUT.get(model, ())):
            continue
        old_parts, new_parts = _parts(was), _parts(now)
        for key, inner in (old_parts | new_parts).items():
            inner_titles = (*titles, _title(inner, key[-1], names))
            found = list(changed_values(old_parts.get(key), new_parts.get(key), names, inner_titles))
            if not found and (key in old_parts) != (key in new_parts):
                presence = (_text(name, key in each, names) for each in (old_parts, new_parts))
                found.append(ChangedValue(", ".join(inner_titles), *presence))
            yield from found
        if not (old_parts or new_parts):
            label = () if name in _MAIN_FIELDS else (words_for(model, name)[0],)
            texts = (_text(name, value, names) if each else _NONE for each, value in ((old, was), (new, now)))
            yield ChangedValue(", ".join((*titles, *label)), *texts)


def _parts(value: object) -> dict[tuple[Any, ...], Model]:
    """The parts that a field holds, each by what makes it the same one in another revision."""
    parts: dict[tuple[Any, ...], Model] = {}
    seen: Counter[tuple[Any, ...]] = Counter()
    for part in value if isinstance(value, tuple) else (value,):
        if isinstance(part, Model):
            kind = (type(part), *(getattr(part, name, None) for name in ("id", "target", "subject", "do")))
            kind += (part.tier,) if isinstance(part, Outcome) else ()
            seen[kind] += 1
            parts[*kind, seen[kind]] = part
    return parts


def _title(part: Model, number: int, names: dict[str, str]) -> str:
    match part:
        case Modify():
            target = value_label("target", part.target)
            return f"{names.get(part.subject, part.subject)}: {target}" if part.subject else target
        case Outcome():
            return value_label("tier", part.tier)
        case Result():
            return value_label("do", part.do)
        case Option():
            return f"Option {number}"
    return getattr(part, "name", "") or getattr(part, "label", "") or PARTS[type(part).__name__]


def _text(field: str, value: object, names: dict[str, str]) -> str:
    match value:
        case tuple():
            return ", ".join(_text(field, each, names) for each in value) or _NONE
        case bool():
            return "yes" if value else "no"
        case int():
            return signed(value) if field in ("value", "bonus", "loyalty") else str(value)
        case str() if value:
            return value_label(field, value) if field in _WORDED else names.get(value, value)
    return _NONE
