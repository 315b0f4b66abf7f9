"""The gear, coins and followers that a build gives, each once."""

from rules.play import FollowerState, ItemState
from rules.resolution import Resolution
from rules.schema.effects import GrantCoins, GrantFollower, GrantItem, Tag
from rules.tags import kinds_of, read_tags

Granted = ItemState | FollowerState | int
"""An int is coins."""


def grants(resolution: Resolution) -> dict[str, Granted]:
    """By a key that stays the same for as long as the build gives that thing."""
    given: dict[str, Granted] = {}
    customised = {held.pool.subject for held, _ in resolution.effects(Tag)}
    for held in resolution.held:
        for effect in held.feature.effects:
            if isinstance(effect, GrantItem):
                key = f"{held.key}:{effect.id}"
                tags, uses = read_tags(effect.tags)
                given[key] = ItemState(
                    key,
                    effect.name,
                    effect.weight,
                    effect.quantity,
                    effect.uses or uses or None,
                    tags=tuple(tags),
                    equipped=bool(kinds_of(effect.name, tuple(tags))) or effect.id in customised,
                    origin=effect.id,
                    like=effect.like or "",
                )
            elif isinstance(effect, GrantFollower):
                key = f"{held.key}:{effect.id}"
                given[key] = FollowerState(key, effect.name, effect.loyalty, origin=effect.id)
            elif isinstance(effect, GrantCoins):
                given[f"{held.key}:coins"] = effect.amount
    return given
