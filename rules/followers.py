"""A follower's sheet."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.dice import Dice
from rules.effects import Effects
from rules.gear import ItemView, armour_parts, weigh
from rules.numbers import Number, total
from rules.play import FollowerState
from rules.resolution import Held
from rules.schema.effects import Tag


class Trait(NamedTuple):
    group: str
    name: str
    text: str = ""


@dataclass(frozen=True, slots=True)
class FollowerView:
    state: FollowerState
    name: str
    quality: Number
    max_hp: Number
    armour: Number
    damage_bonus: Number
    load: Number
    carried: Number
    items: tuple[ItemView, ...]
    tags: tuple[str, ...]
    """Those that effects add, such as `forceful`."""
    traits: tuple[Trait, ...]
    moves: tuple[Held, ...]
    """Its own rolled moves."""

    @property
    def id(self) -> str:
        return self.state.id

    @property
    def hp(self) -> int:
        return max(0, self.max_hp.value - self.state.damage_taken)

    @property
    def trait_groups(self) -> dict[str, list[Trait]]:
        groups: dict[str, list[Trait]] = {}
        for trait in self.traits:
            groups.setdefault(trait.group, []).append(trait)
        return groups

    @property
    def damage(self) -> Dice:
        return Dice(1, 6, self.damage_bonus.value)


def view_follower(effects: Effects, follower: FollowerState, items: list[ItemView]) -> FollowerView:
    resolution, subject = effects.resolution, follower.origin or "-"
    features = [held for held in resolution.active if held.pool.subject == subject]
    traits = [
        Trait(held.pool.name, held.name, held.filled(held.feature.text))
        for held in features
        if not held.feature.roll
    ]
    traits += [Trait(write.label, text) for write, text in resolution.written_for(subject) if not write.fills]
    carried = [item for item in items if item.state.carrier == follower.id]
    return FollowerView(
        state=follower,
        name=resolution.name_for(subject) or follower.name,
        quality=total(effects.parts("quality", subject)),
        max_hp=total(effects.parts("hp", subject)),
        armour=total([*effects.parts("armour", subject), *armour_parts(carried)]),
        damage_bonus=total(effects.parts("damage", subject)),
        load=total(effects.parts("load", subject)),
        carried=weigh(carried),
        items=tuple(carried),
        tags=tuple(dict.fromkeys(tag for _, effect in effects.on(Tag, subject) for tag in effect.add)),
        traits=tuple(traits),
        moves=tuple(held for held in features if held.feature.roll),
    )
