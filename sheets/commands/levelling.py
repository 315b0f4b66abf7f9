"""Commands that finish a creation, and take a character from level to level."""

from random import Random
from typing import Annotated

from pydantic import Field

from rules.build import Build
from rules.surprise import awaits_dice, fill
from sheets.commands.base import Command
from sheets.commands.builds import store_build
from sheets.commands.scores import change_score
from sheets.errors import Refusal
from sheets.fields import WHOLE, Label
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Character


def _check_xp(folio: Folio) -> None:
    cost, xp = folio.sheet.xp_to_level, folio.character.xp
    if xp < cost:
        raise Refusal(f"The next level costs {cost} XP, and you have {xp}.", "not_enough_xp")


class BeginLevelUp(Command, name="begin_level_up"):
    """Opens the next level's choices. The sheet stays as it is until they are confirmed."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        character = folio.character
        if character.status != Character.Status.ACTIVE:
            state = "still a draft" if character.is_draft else character.status
            raise Refusal(f"{character.title} is {state}, and cannot level up.", "not_active")
        if character.levelling:
            raise Refusal("A level-up is already under way.", "already_levelling")
        if character.level >= folio.game.max_level and not folio.game.endings:
            raise Refusal(f"A sheet goes up to level {folio.game.max_level}.", "last_level")
        _check_xp(folio)
        character.levelling = True
        folio.refresh(build=True)
        return "Began a level-up"


class CancelLevelUp(Command, name="cancel_level_up"):
    """Drops the level-up in progress and its answers."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        if not folio.character.levelling:
            raise Refusal("No level-up is under way.", "not_levelling")
        folio.character.levelling = False
        store_build(folio, folio.build)
        return "Cancelled the level-up"


class Confirm(Command, name="confirm"):
    """Finishes the creation or level-up in progress, whole or not at all. Dice left unrolled are rolled."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        character = folio.character
        if not (character.is_draft or character.levelling):
            raise Refusal("There is no creation or level-up to finish.", "nothing_to_confirm")
        offers = folio.working.offers_at(folio.working.build.level)
        keys = {offer.key for offer in offers}
        if unfinished := [problem.message for problem in folio.working.problems if problem.choice in keys]:
            more = f" And {len(unfinished) - 3} more." if len(unfinished) > 3 else ""
            raise Refusal(" ".join(unfinished[:3]) + more, "open_choices")
        if unrolled := {offer.key for offer in offers if awaits_dice(offer)}:
            build = fill(folio.library, folio.working.build, Random(), lambda offer: offer.key in unrolled)
            store_build(folio, build)
        if character.is_draft:
            character.status = Character.Status.ACTIVE
            store_build(folio, folio.build)
            return f"Finished making {character.name}"

        if character.status != Character.Status.ACTIVE:
            raise Refusal(f"{character.title} is {character.status}, and cannot level up.", "not_active")
        _check_xp(folio)
        character.xp -= folio.sheet.xp_to_level
        character.levelling = False
        taken = [held for offer in offers for held in offer.taken]
        if character.level < folio.game.max_level:
            return _rise_a_level(folio, [held.name for held in taken])
        if not taken:
            raise Refusal(f"A sheet goes up to level {folio.game.max_level}.", "last_level")
        _end(folio, ledger, taken[0].feature.id)
        store_build(folio, folio.build)
        return f"Chose an ending: {taken[0].name}"


def _rise_a_level(folio: Folio, gains: list[str]) -> str:
    character, max_hp = folio.character, folio.sheet.max_hp.value
    character.level += 1
    store_build(folio, folio.build)
    if any(offer.thrown for offer in folio.working.offers_at(character.level)):
        gains.append(f"+{folio.sheet.max_hp.value - max_hp} HP")
    if folio.sheet.luck and folio.sheet.luck.lost:
        gains.append(change_score(folio, folio.game.data.luck or "", 1))
    return f"Reached level {character.level}: {', '.join(gains)}"


def _end(folio: Folio, ledger: Ledger, ending_id: str) -> None:
    character, ending = folio.character, folio.game.endings[ending_id]
    character.ending = ending_id
    if ending.retires:
        character.status = Character.Status.RETIRED
    if ending.has_successor:
        successor = Character(owner_id=character.owner_id, game=character.game, playbook=character.playbook)
        successor.predecessor, successor.campaign_id = character, character.campaign_id
        successor.pins = {
            each: revision for each, revision in character.pins.items() if each == character.playbook
        }
        successor.name = character.name if ending.keeps_name else ""
        ledger.create_character(successor)


class MakeReady(Command, name="make_ready"):
    """Finishes a draft at random, at any level and for no XP. Keeps the answers given."""

    level: Annotated[int, Field(ge=1), WHOLE] = 1
    seed: int | Label | None = None

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        character = folio.character
        if not character.is_draft:
            raise Refusal("Only a draft can be finished at random.", "not_a_draft")
        if self.level > folio.game.max_level:
            raise Refusal(f"The last level is {folio.game.max_level}.", field="level")
        build = fill(
            folio.library, Build(character.playbook, self.level, folio.build.answers), Random(self.seed)
        )
        character.level, character.status = self.level, Character.Status.ACTIVE
        store_build(folio, build)
        return f"Made a ready level {self.level} {folio.playbook.name}"
