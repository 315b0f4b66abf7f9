"""Commands for bonds."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.schema.base import BLANK
from sheets.commands.base import Command
from sheets.errors import Refusal
from sheets.fields import Key, Name, Sentence
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Bond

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
