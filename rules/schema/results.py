"""What a roll or a tap in play leads to."""

from typing import Literal

from rules.schema.base import Band, Count, DiceText, Id, Line, Model, Small, Text, Value


class Result(Model):
    """One piece of bookkeeping on the player's own sheet. What happens to others stays text."""

    do: Literal[
        "hold",  # hold `amount` for this move
        "counter",  # add `amount` to `counter`; a negative amount spends
        "forward",  # take `amount` forward
        "ongoing",  # take `amount` ongoing
        "xp",  # mark `amount` XP
        "heal",  # regain `dice` + `amount` HP
        "heal-fully",
        "revive",  # come back from 0 HP to 1
        "drain",  # an ability score that the player names loses `dice` + `amount`
        "harm",  # suffer `dice` + `amount` damage
        "debility",  # mark `debility`, or one that the player names
        "cure",  # clear one debility that the player names
        "deal",  # roll your damage, plus any `dice`
        "dice",  # roll `dice` + `amount` and show the total
        "coins",  # gain `dice` + `amount` coins
        "supply",  # gain `dice` + `amount` uses of `item`
        "expend",  # spend `amount` uses of `item`
        "ammo",  # spend 1 ammo
        "fade",  # the spell just cast is unusable until restored
        "loyalty",  # change the follower's Loyalty by `amount`
        "injure",  # the follower takes -1 ongoing and has half its maximum HP
        "die",
    ]
    amount: Value = 0
    dice: DiceText | None = None
    counter: Id | None = None
    """A counter's id, or a move's id for that move's hold."""
    item: Id | None = None
    """An item's own id, or the id of the price list's item that it is like."""
    debility: str | None = None
    applies_to: Literal["roll", "damage", "armour"] = "roll"
    """What a forward or ongoing changes."""
    moves: tuple[Id, ...] = ()
    """Limits a forward or ongoing to these moves."""
    ask: Line = ""
    """Limits a forward or ongoing to a case that the player judges: "acting on the answers"."""
    half: bool = False
    worst: bool = False
    """Damage is rolled twice, and the lower counts."""
    ignores_armour: bool = False


class Option(Model):
    """A line of a move's list. With results, it is also a button."""

    text: Line
    results: tuple[Result, ...] = ()


class Outcome(Model):
    """What one band of totals means. Every outcome that covers the total applies."""

    tier: Band
    text: Text
    """Without the "On a 10+": the page adds that."""
    choose: Count = 0
    """How many options are chosen, by the player or the GM. Adds up over the outcomes that apply."""
    options: tuple[Option, ...] = ()
    """A list for this outcome alone, used in place of the move's."""
    results: tuple[Result, ...] = ()
    """Applied at once, so only what always happens. `deal` and `die` are offered as buttons."""


class Bonus(Model):
    """A modifier that a move itself offers, as a tick box."""

    ask: Line
    value: Small
    repeats: bool = False
    """Whether it can count several times."""
