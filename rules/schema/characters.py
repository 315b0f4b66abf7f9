"""How a game's characters are made and grow: the `characters` section of its game.yaml."""

from typing import Annotated, Literal

from pydantic import Field

from rules.schema.base import Count, DiceText, Id, Line, Model, Name, Slug, Small, Stat

Positive = Annotated[int, Field(ge=1, le=999)]
CreationPart = Literal[
    "name", "looks", "drive", "background", "stats", "hit_die", "gear", "starting_moves", "advanced_move"
]
LevelPart = Literal["advanced_move", "stat_rise", "hit_die"]


class Step(Model):
    """One page of the builder."""

    id: Slug
    """The first is `playbook`. The one called `bonds` shows the bonds, and the rest show what they ask."""
    name: Name
    advice: Line = ""
    asks: tuple[CreationPart, ...] = ()
    """With `hit_die`, HP is rolled. Without, it is the playbook's `hp`."""


class StatRules(Model):
    values: tuple[Small, ...] = ()
    """The numbers to share out, one for each stat."""
    dice: DiceText | None = None
    """In place of `values`: what is rolled for each stat."""
    highest: Small
    """No stat can be raised past this."""
    modifiers: dict[Small, Small] = {}
    """Makes each stat a score, which can be burned and healed. Each modifier, by its lowest score."""


class Ending(Model):
    """What an ending does."""

    retires: bool
    has_successor: bool = False
    keeps_name: bool = False


class Endings(Model):
    """What is picked in place of a level after the last."""

    pool: Id
    options: dict[Id, Ending]
    """One for each feature of the pool."""


class LevelRules(Model):
    last: Annotated[int, Field(ge=1, le=99)]
    xp_base: Count
    xp_per_level: Count
    """The next level costs `xp_base`, and this for each level that the character has."""
    even: tuple[LevelPart, ...]
    """What reaching an even level asks."""
    odd: tuple[LevelPart, ...]
    advanced_moves_due: Line
    """When they are taken, as a blank playbook says it."""
    endings: Endings | None = None


class LoadWarning(Model):
    code: Slug
    """Names it among the sheet's problems."""
    times_load: Positive
    """It shows when more than this many times the Load is carried."""
    text: Line


class LoadRules(Model):
    base: Count
    stat: Stat
    """Added to the base."""
    penalty: Small
    """Ongoing, while more than the Load is carried."""
    warnings: tuple[LoadWarning, ...] = ()


class DebilityDays(Model):
    """The days of recovery that heal one debility."""

    alone: Positive
    with_healer: Positive


class Risen(Model):
    """What a character who was a follower holds, in place of starting gear."""

    pool: Id
    option: Id


class CharacterRules(Model):
    steps: Annotated[tuple[Step, ...], Field(min_length=2)]
    stats: StatRules
    levels: LevelRules
    load: LoadRules
    camp_heals: Literal["half_hp", "one_plus_con"]
    debility_days: DebilityDays | None = None
    """Without it, recovery heals no debility."""
    max_bonds_each: Count = 0
    """With one other character. 0 in a game without bonds."""
    missing_moves_help: Line = ""
    """For a game whose playbooks lack their moves. Players may write in any, and this tells them why."""
    risen: Risen | None = None
    weapons_have_dice: bool = False
    precise_forces_dex: bool = False
    """Otherwise a precise weapon only offers +DEX."""
    advises_authors: bool = False
    """Whether Worlds of Adventure's advice on writing a playbook applies."""

    @property
    def asked_at_creation(self) -> list[CreationPart]:
        return [part for step in self.steps for part in step.asks]
