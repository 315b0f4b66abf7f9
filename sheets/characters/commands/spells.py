"""Commands for spells, apart from casting them."""

from dataclasses import replace

from rules.build import Build
from rules.resolution import Held
from rules.resting import has_camp_rule
from sheets.characters.builds import store_build
from sheets.characters.change_set import ChangeSet
from sheets.characters.commands.base import CharacterCommand
from sheets.characters.loading import LoadedCharacter
from sheets.common.fields import Key
from sheets.common.refusals import Refusal
from sheets.models import Tracker


def _known(loaded: LoadedCharacter, spell_id: str) -> Held:
    for held in loaded.sheet.spells:
        if held.feature.id == spell_id:
            return held
    raise Refusal("You know no such spell.", "unknown_spell")


class SetSpell(CharacterCommand, name="set_spell"):
    """Starts or ends an ongoing spell, or fades or restores one. Starting one ends any other."""

    spell: Key
    ongoing: bool | None = None
    faded: bool | None = None

    def apply(self, loaded: LoadedCharacter, change_set: ChangeSet) -> str:
        held, news = _known(loaded, self.spell), []
        if self.ongoing is not None:
            for other in loaded.sheet.play.ongoing if self.ongoing else ():
                loaded.set_tracker(Tracker.Kind.ONGOING, other, None)
            loaded.set_tracker(Tracker.Kind.ONGOING, self.spell, 1 if self.ongoing else None)
            news.append("is ongoing" if self.ongoing else "has ended")
        if self.faded is not None:
            loaded.set_tracker(Tracker.Kind.FADED, self.spell, 1 if self.faded else None)
            news.append("has faded" if self.faded else "is restored")
        return f"{held.name} {' and '.join(news) or 'is unchanged'}"


class SwapSpell(CharacterCommand, name="swap_spell"):
    """Exchanges a known spell for another, as a spellbook allows. Any Greater mark passes to it."""

    spell: Key
    to: Key

    def apply(self, loaded: LoadedCharacter, change_set: ChangeSet) -> str:
        if not has_camp_rule(loaded.sheet, "swap_spell"):
            raise Refusal("None of your moves lets you swap spells.")
        old = _known(loaded, self.spell)
        new = next((each for each in old.pool.features if each.id == self.to), None)
        if new is None or any(held.feature is new for held in loaded.working.held):
            raise Refusal("Choose a spell of the same list that you do not know.", "unavailable_option")
        answers = tuple(
            (
                key,
                replace(
                    answer, options=tuple(new.id if each == self.spell else each for each in answer.options)
                ),
            )
            for key, answer in loaded.build.answers
        )
        store_build(loaded, Build(loaded.build.playbook, loaded.build.level, answers))
        for kind in (Tracker.Kind.ONGOING, Tracker.Kind.FADED):
            loaded.set_tracker(kind, self.spell, None)
        return f"Swapped {old.name} for {new.name}"
