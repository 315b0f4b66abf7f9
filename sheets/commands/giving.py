"""Hands items and coins to another character of the party, in one step."""

from typing import Annotated

from pydantic import Field

from sheets.commands import stock
from sheets.commands.base import Command
from sheets.commands.basics import change_count
from sheets.commands.inventory import Quantity
from sheets.errors import Refusal
from sheets.fields import WHOLE, Key
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models.character import MAX_COINS


class Give(Command, name="give"):
    """Gives some or all of an item, or coins, to another character of the campaign."""

    to: Key
    item: Key = ""
    quantity: Quantity | None = None
    coins: Annotated[int, Field(ge=1, le=MAX_COINS), WHOLE] | None = None

    def involves(self, character_id: str) -> list[str]:
        return [self.to]

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        giver, receiver = folio.character, ledger.folios[-1]
        if receiver is folio or not giver.campaign_id or receiver.character.campaign_id != giver.campaign_id:
            raise Refusal(
                "You can give things only to another character in your campaign.", "unknown_character"
            )
        gifts = []
        if self.item:
            view = stock.item_view(folio, self.item)
            state = stock.take_out(folio, view.id, self.quantity)._replace(carrier="")
            if view.name != state.name:
                # What the giver's build made of it is written into the item, as the build stays behind.
                state = state._replace(name=view.name, tags=view.tags, weight=view.weight.value, origin="")
            if state.uses:
                state = state._replace(used=min(state.used, state.uses - 1))
            stock.stow(receiver, state)
            gifts.append(stock.counted(view.name, state.quantity))
        if self.coins:
            change_count(giver, "coins", -self.coins)
            change_count(receiver.character, "coins", self.coins)
            gifts.append(folio.game.terms.money(self.coins))
        if not gifts:
            raise Refusal("Say what to give: an item, or some coins.")
        ledger.exact = True
        ledger.lines[receiver.character.id] = f"Received {' and '.join(gifts)} from {giver.title}"
        return f"Gave {' and '.join(gifts)} to {receiver.character.title}"
