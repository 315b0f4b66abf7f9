"""The gear, coins and followers that a build gives, each once."""

from rules.play import FollowerState, ItemState
from rules.resolution import Held, Resolution
from rules.resolve import COINS
from rules.schema.effects import GrantCoins, GrantFollower, GrantItem, Tag
from rules.tags import kinds_of, read_tags

MOST_COINS = 999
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
                given |= _coins(resolution, held, effect)
    return given


def _coins(resolution: Resolution, held: Held, effect: GrantCoins) -> dict[str, Granted]:
    if not (effect.dice or effect.stat):
        return {f"{held.key}:coins": effect.amount}
    thrown = resolution.offers[f"{held.key}/{COINS}"].thrown if effect.dice else 0
    if thrown is None:
        return {}
    amount = effect.amount + thrown + resolution.modifier_at(effect.stat or "", held.level)
    amount = max(0, min(MOST_COINS, amount))
    # The amount is part of the key, so that a corrected roll corrects the purse.
    return {f"{held.key}:coins={amount}": amount}
