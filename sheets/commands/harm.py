"""Commands for damage and debilities."""

from typing import Annotated

from pydantic import Field

from rules.derive import armour_modifiers
from rules.requirements import listed
from rules.rolls.damage import stopped_by
from rules.schema.game import Debility
from sheets.commands.base import Command
from sheets.commands.basics import change_hp
from sheets.commands.followers import change_follower_hp, follower_view
from sheets.commands.trackers import spend_forward
from sheets.errors import Refusal
from sheets.fields import WHOLE, Amount, Key, Label
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Tracker


def find_debility(folio: Folio, wanted: str) -> Debility:
    debilities = folio.game.data.debilities
    for debility in debilities:
        if wanted.casefold() in (debility.id, (debility.stat or debility.id).casefold()):
            return debility
    raise Refusal(
        f"Say which debility: {listed((each.id for each in debilities), 'or')}.", "unknown_debility"
    )


def mark_debility(folio: Folio, debility: Debility, marked: bool) -> str:
    folio.set_tracker(Tracker.Kind.DEBILITY, debility.id, 1 if marked else None)
    if not marked:
        return f"No longer {debility.name.lower()}"
    return f"{debility.name} (−1 {debility.stat})" if debility.stat else debility.name


class TakeDamage(Command, name="take_damage"):
    """Loses HP, less armour. Armour forward is spent, unless the damage ignores armour."""

    amount: Annotated[int, Field(ge=0, le=9999), WHOLE]
    piercing: Amount = 0
    ignores_armour: bool = False
    cover: Amount = 0
    """Extra armour against this damage."""
    half: bool = False
    """Halves the amount, rounding up, before armour."""
    follower: Key = ""
    """Who is hurt, if not the character."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        follower = follower_view(folio, self.follower) if self.follower else None
        armour = (follower or folio.sheet).armour.value + self.cover
        amount = (self.amount + 1) // 2 if self.half else self.amount
        stopped = min(amount, stopped_by(armour, self.piercing, self.ignores_armour))
        working = [f"half of {self.amount}" if self.half else f"{amount} dealt"]
        if armour:
            pierced = f", {self.piercing}-piercing" if self.piercing else ""
            working.append("armour ignored" if self.ignores_armour else f"{armour} armour{pierced}")
        took = f"{amount - stopped} damage ({', '.join(working)})"
        if follower:
            change_follower_hp(folio, follower.id, stopped - amount)
            return f"{follower.name} took {took}. HP now {follower_view(folio, follower.id).hp}"
        if amount and not self.ignores_armour:
            spend_forward(folio, armour_modifiers(folio.sheet.play))
        change_hp(folio, stopped - amount)
        return f"Took {took}. HP now {folio.sheet.hp}"


class SetDebility(Command, name="set_debility"):
    """Marks or clears a debility, which is -1 to rolls with its stat."""

    debility: Label
    marked: bool

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        return mark_debility(folio, find_debility(folio, self.debility), self.marked)
