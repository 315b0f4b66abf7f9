"""Moves a character to a homebrew playbook's newest revision."""

from sheets import access
from sheets.commands.base import Command
from sheets.commands.builds import store_build
from sheets.errors import Conflict, Refusal
from sheets.fields import Key
from sheets.folio import Folio
from sheets.homebrew.updates import updates_for
from sheets.ledger import Ledger


class AcceptUpdate(Command, name="accept_update"):
    """Accepts a playbook's newest revision. Picks that no longer fit are flagged, and it can be undone."""

    playbook: Key
    revision: Key = ""
    """The revision whose differences were seen. If there is a newer one, the reply is 409."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        access.check_owner(ledger.actor, folio.character, "accept an update")
        update = next((each for each in updates_for(folio) if each.new.id == self.playbook), None)
        if update is None:
            raise Refusal("That playbook has no newer revision for this character.", "no_update")
        if self.revision not in ("", update.revision_id):
            raise Conflict("It has been published again since you looked. Open the differences again.")
        folio.pin(self.playbook, update.revision_id)
        store_build(folio, folio.build)
        return f"Accepted the new revision of {update.new.name}"
