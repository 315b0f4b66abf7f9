"""Commands for bonds."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.numbers import signed
from rules.requirements import listed
from rules.schema.base import BLANK
from sheets.commands.base import Command
from sheets.errors import Refusal
from sheets.fields import Key, Name, Sentence
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Bond, Modifier

MAX_BONDS = 100

BondText = Annotated[Sentence, AfterValidator(lambda text: re.sub("_{3,}", BLANK, text))]


def bonds_with(folio: Folio, person: str) -> list[Bond]:
    return [bond for bond in folio.bonds if bond.with_name.casefold() == person.casefold()]


class AddBond(Command, name="add_bond"):
    """Writes a bond. ___ in its text stands for the other character."""

    person: Name = Field(alias="with")
    text: BondText

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        others = bonds_with(folio, self.person)
        name = others[0].with_name if others else self.person
        if len(others) >= folio.game.max_bonds_each:
            raise Refusal(
                f"You already have {len(others)} bonds with {name}, the most allowed.", "too_many_bonds"
            )
        if len(folio.bonds) >= MAX_BONDS:
            raise Refusal(f"A sheet holds at most {MAX_BONDS} bonds.", "too_many")
        bond = folio.add(Bond(with_name=name, text=self.text))
        return f"New bond with {name}: {bond.sentence}"


class RemoveBond(Command, name="remove_bond"):
    """Erases a bond."""

    bond: Key

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        bond = folio.row(Bond, self.bond)
        bond.removed = True
        return f"Erased a bond with {bond.with_name}"


class MarkBond(Command, name="mark_bond"):
    """Marks a bond. A marked bond adds nothing to +Bonds, and a second mark erases it."""

    bond: Key

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        bond = folio.row(Bond, self.bond)
        bond.marks += 1
        bond.removed = bond.marks >= 2
        return f"{'Lost' if bond.removed else 'Marked'} a bond with {bond.with_name}"


def _unmark(folio: Folio, bond: Bond, forward: int, label: str) -> str:
    bond.marks = 0
    moves = list(folio.game.data.bond_moves)
    folio.add(Modifier(kind="forward", value=forward, label=label, moves=moves, person=bond.with_name))
    names = listed(map(folio.library.name_of, moves), "or")
    return f"{label} with {bond.with_name}: {signed(forward)} forward to {names}"


class MendBond(Command, name="mend_bond"):
    """Clears a bond's mark, for +1 forward to help or hinder that character."""

    bond: Key

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        bond = folio.row(Bond, self.bond)
        if not bond.marks:
            raise Refusal("That bond is not marked, so there is nothing to mend.", "not_marked")
        return _unmark(folio, bond, 1, "Mended bond")


class AlterBond(Command, name="alter_bond"):
    """Rewrites a bond. That clears any mark, for -1 forward to help or hinder that character."""

    bond: Key
    text: BondText

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        bond = folio.row(Bond, self.bond)
        bond.text = self.text
        return _unmark(folio, bond, -1, "Altered bond") if bond.marks else f"Altered a bond: {bond.sentence}"
