"""A game's shared content: moves, gear, tags and followers."""

from typing import Annotated

from pydantic import Field

from rules.schema.base import Count, Id, Line, Model, Name, Slug, Small, Stat, Text
from rules.schema.effects import Counter
from rules.schema.feature import Pool
from rules.schema.results import Option


class StatInfo(Model):
    id: Stat
    name: Name
    text: Line


class Debility(Model):
    id: Slug
    name: Name
    stat: Stat
    text: Line


class Ware(Model):
    """A line of the price list."""

    id: Id
    name: Name
    price: Annotated[int, Field(ge=0)] | None
    """In coins; null where `text` says how it is worked out."""
    weight: Count = 0
    uses: Count | None = None
    tags: tuple[Name, ...] = ()
    text: Text = ""
    carries: Count | None = None
    """The Load of a mount or vehicle."""
    service: bool = False
    """Paid for, but nothing to put on the sheet."""
    use: tuple[Option, ...] = ()
    """The ways to use it. Each spends `spends` uses, or one of the item if it has none."""
    spends: Count = 1
    inferred: Line = ""


class Shelf(Model):
    name: Name
    text: Text = ""
    wares: tuple[Ware, ...]


class GlossaryEntry(Model):
    id: Slug
    """The tag without its number: `piercing`, `ignores-armour`; `plus-armour` for "+n armour"."""
    name: Name
    text: Line


class FollowerStep(Model):
    """An answer in follower creation, and what it adds."""

    id: Slug
    name: Name
    text: Line = ""
    quality: Small = 0
    extra_tags: Small = 0
    extra_wises: Small = 0
    tag: Id | None = None
    hp: Small = 0
    armour: Small = 0
    damage: Small = 0


class FollowerRules(Model):
    loyalty: Small
    """A new follower's, before their disposition."""
    load: Count
    wise: Id
    """The tag that every follower starts with."""
    competence: tuple[FollowerStep, ...]
    history: tuple[FollowerStep, ...]
    resilience: tuple[FollowerStep, ...]
    armour: tuple[FollowerStep, ...]
    danger: tuple[FollowerStep, ...]
    costs: tuple[FollowerStep, ...]
    tags: Pool
    moves: tuple[Line, ...]
    instincts: tuple[Line, ...]


class GameData(Model):
    id: Slug
    name: Name
    credit: Text
    stats: tuple[StatInfo, ...]
    debilities: tuple[Debility, ...]
    counters: tuple[Counter, ...]
    """Counters that any character may hold."""
    preparation: Id
    """The counter that is spent for +1 after a roll."""
    guided: dict[Slug, Id]
    """The moves that the sheet has a step for, by that step's name."""
    bond_moves: tuple[Id, ...]
    """The moves that mending or altering a bond gives forward to."""
    session_questions: tuple[Line, ...]
    stat_rises: Pool
    endings: Pool
    moves: tuple[Pool, ...]
    equipment: tuple[Shelf, ...]
    glossary: tuple[GlossaryEntry, ...]
    followers: FollowerRules
