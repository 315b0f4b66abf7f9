"""The Stash, and the characters who come after one."""

from typing import Annotated

from pydantic import Field

from rules.build import Answer
from rules.choices import MAX_NAME
from rules.schema.game import StashRules
from rules.surprise import roll_playbook
from sheets.commands.base import Command
from sheets.commands.basics import change_count
from sheets.commands.followers import follower_view
from sheets.commands.membership import enter
from sheets.commands.rolling import DICE
from sheets.errors import Refusal
from sheets.fields import WHOLE, Amount, Key
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Character, Follower, Item, Pick
from sheets.models.character import MAX_COINS, MAX_XP


def stash_rules(folio: Folio) -> StashRules:
    if folio.game.data.stash is None:
        raise folio.game.lacks("Stash")
    return folio.game.data.stash


def heir_of(character: Character) -> Character | None:
    return character.successors.filter(removed=False).first()


def _successor(folio: Folio, ledger: Ledger, playbook_id: str) -> Folio:
    """A draft for the same player and campaign. With no playbook named, one is rolled."""
    old, library = folio.character, folio.library
    playbook = library.playbooks.get(playbook_id) if playbook_id else roll_playbook(library, DICE)
    if playbook is None or playbook not in library.offered:
        raise Refusal(f"There is no such {folio.game.terms.playbook} on offer.", "unknown_playbook")
    character = Character(owner_id=old.owner_id, game=old.game, playbook=playbook.id)
    character.pins = {each: revision for each, revision in folio.pins.items() if each == playbook.id}
    character.predecessor = old if old.status == Character.Status.DEAD else None
    new = ledger.create_character(character)
    if old.campaign:
        enter(new, old.campaign)
    return new


class Bank(Command, name="bank"):
    """Puts silver in the Stash for good. Each box that it fills marks 1 XP, and the last one retires."""

    silver: Annotated[int, Field(ge=1, le=MAX_COINS), WHOLE]
    valuables: bool = False
    """Whether it is treasure of that worth, so that no coins are taken."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        character, rules, before = folio.character, stash_rules(folio), folio.sheet.boxes
        if character.status != Character.Status.ACTIVE:
            state = "still a draft" if character.is_draft else character.status
            raise Refusal(f"{character.title} is {state}, and cannot bank anything.", "not_active")
        if before == rules.boxes:
            raise Refusal("The Stash is full.", "too_many")
        if not self.valuables:
            change_count(character, "coins", -self.silver)
        character.stash = min(MAX_COINS, character.stash + self.silver)
        folio.refresh()
        boxes = folio.sheet.boxes
        character.xp = min(MAX_XP, character.xp + boxes - before)
        banked = folio.game.terms.money(self.silver) + " in valuables" * self.valuables
        summary = f"Banked {banked}: marked {boxes - before} XP, Stash now {boxes} of {rules.boxes}"
        if boxes < rules.boxes:
            return summary
        character.status = Character.Status.RETIRED
        return f"{summary}. {character.title} retires rich"


class SignUp(Command, name="sign_up"):
    """Starts the draft that follows a dead character, with XP or silver for each box of their Stash."""

    playbook: Key = ""
    """Rolled, if not given."""
    xp: Amount = 0
    """How many boxes become XP. The rest become silver."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        old, rules, boxes = folio.character, stash_rules(folio), folio.sheet.boxes
        if old.status != Character.Status.DEAD:
            raise Refusal(f"You Sign Up after a death, and {old.title} is not dead.", "not_dead")
        if heir := heir_of(old):
            raise Refusal(f"{heir.title} already follows on from {old.title}.", "already_followed")
        if self.xp > boxes:
            raise Refusal(f"{old.title} ticked {boxes} of the Stash's boxes, not {self.xp}.", field="xp")
        new = _successor(folio, ledger, self.playbook)
        coins = (boxes - self.xp) * rules.coins_inherited
        new.character.xp, new.character.coins = self.xp, coins
        return f"Signed up a new {new.playbook.name}, with {self.xp} XP and {folio.game.terms.money(coins)}"


class Rise(Command, name="rise"):
    """Makes a follower into a draft character, whose starting gear is what they carried."""

    follower: Key
    playbook: Key = ""
    """Rolled, if not given."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        if folio.game.risen is None:
            raise folio.game.lacks("move that makes a follower a character")
        follower = follower_view(folio, self.follower)
        if follower.state.mount:
            raise Refusal(f"{follower.name} only carries things, and cannot become a character.")
        new, (choice, option) = _successor(folio, ledger, self.playbook), folio.game.risen
        new.character.name = follower.name[:MAX_NAME]
        new.add(Pick(choice=choice)).answer = Answer(options=(option,))
        for item in follower.items:
            new.add(Item.from_state(item.state._replace(name=item.name, origin="")))
            folio.row(Item, item.id).removed = True
        folio.row(Follower, follower.id).removed = True
        return f"{follower.name} rose to the occasion, as a {new.playbook.name}"
