"""Template filters for what Django's expressions cannot say."""

from collections.abc import Container, Iterable, Mapping
from hashlib import sha256
from typing import Any

from django import template

register = template.Library()


@register.filter
def get(mapping: Mapping[Any, Any], key: object) -> Any:
    return mapping.get(key)


@register.filter
def is_in(value: object, values: Container[object]) -> bool:
    """`in`, for a tag's argument."""
    return value in values


@register.filter
def equals(value: object, other: object) -> bool:
    """`==`, for a tag's argument."""
    return value == other


@register.filter
def pluck(things: Iterable[Any], attribute: str) -> list[Any]:
    return [getattr(each, attribute) for each in things]


@register.filter
def names(things: Iterable[Any], between: str) -> str:
    return between.join(each.name for each in things)


@register.filter
def words(text: str) -> list[str]:
    return text.split()


@register.filter
def dom_id(key: str) -> str:
    """An id for an element, from a key that may hold any character."""
    return "k" + sha256(key.encode()).hexdigest()[:10]
