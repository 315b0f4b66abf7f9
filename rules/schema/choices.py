"""What a feature asks of the player who takes it."""

from typing import Annotated, Literal

from pydantic import Field

from rules.schema.base import Count, DiceText, Id, Line, Model, Name, Slug, Small, Stat


class Question(Model):
    id: Slug
    """Unique within its feature."""
    label: Name
    help: Line = ""


class Pick(Question):
    """Take features from pools. What is already held cannot be taken again."""

    kind: Literal["pick"]
    pools: tuple[Id, ...]
    min: Count = 1
    max: Count | None = 1
    """Null for no limit."""
    more_at: tuple[Count, ...] = ()
    """Levels at which one more is picked."""
    write_in: bool = False
    """Whether the player may write an option of their own."""


class Borrow(Question):
    """Take one move of another playbook. A move that asks this is a multiclass move."""

    kind: Literal["borrow"]
    playbooks: tuple[Slug, ...] = ()
    tagged: Slug | None = None
    """With neither `playbooks` nor `tagged`, any other playbook of the game."""
    level_offset: Small = -1


class Mark(Question):
    """Gain the Greater benefit of one held feature of a pool."""

    kind: Literal["mark"]
    pool: Id


class Write(Question):
    kind: Literal["write"]
    suggestions: tuple[Line, ...] = ()
    """Offered to the player, and used for random characters."""
    optional: bool = False
    long: bool = False
    """Whether it is a few sentences, not a few words."""
    fills: Literal["blank", "name"] | None = None
    """`blank` replaces ___ in the feature's name and text; `name` names the subject."""
    subject: Id | None = None
    """The granted item or follower that this describes."""


class Throw(Write):
    """A total that is typed in, or else rolled. The sheet asks these itself, so no file holds one."""

    dice: DiceText


class Assign(Question):
    """Share out a set of numbers among the stats, or roll each."""

    kind: Literal["assign"]
    stats: tuple[Stat, ...]
    values: tuple[Small, ...] = ()
    dice: DiceText | None = None
    """In place of `values`: any total of these will do."""


Choice = Annotated[Pick | Borrow | Mark | Write | Assign, Field(discriminator="kind")]
