"""What is stored of a character's life in play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class ItemState(NamedTuple):
    id: str
    name: str
    weight: int = 0
    quantity: int = 1
    uses: int | None = None
    """Of a fresh one."""
    used: int = 0
    """Uses spent from the one that is open."""
    tags: tuple[str, ...] = ()
    equipped: bool = False
    origin: str = ""
    """The id under which a playbook granted it."""
    like: str = ""
    carrier: str = ""
    """The follower or mount that carries it, if the character does not."""


class FollowerState(NamedTuple):
    id: str
    name: str
    loyalty: int = 0
    damage_taken: int = 0
    origin: str = ""
    """The id under which a playbook granted it. Its numbers then come from the build."""


@dataclass(frozen=True, slots=True)
class Play:
    damage_taken: int = 0
    items: tuple[ItemState, ...] = ()
    followers: tuple[FollowerState, ...] = ()
    switches: Mapping[str, bool] = field(default_factory=dict)
    """The player's word on each feature's `ask`, by feature id."""
    overrides: Mapping[str, int] = field(default_factory=dict)
