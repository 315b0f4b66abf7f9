"""The guided steps: camp, recovery, bolstering and the end of a session."""

from typing import Annotated

from pydantic import Field

from rules.counters import counters
from rules.derive import Sheet
from rules.schema.effects import CampRule
from sheets.commands import stock
from sheets.commands.base import Command
from sheets.commands.basics import change_count, change_hp
from sheets.commands.followers import change_follower_hp
from sheets.commands.harm import find_debility, mark_debility
from sheets.commands.trackers import change_counter
from sheets.errors import Refusal
from sheets.fields import WHOLE, Amount, Keys
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Follower, Tracker
from sheets.models.character import MAX_HP

Questions = Annotated[list[Annotated[int, Field(ge=0, le=9), WHOLE]], Field(max_length=10)]


def has_camp_rule(sheet: Sheet, rule: str) -> bool:
    return any(effect.rule == rule for _, effect in sheet.resolution.effects(CampRule))


def _rest(folio: Folio, restore_spells: bool) -> list[str]:
    """What any rest resets."""
    done = [
        change_counter(folio, each.id, -each.value)
        for each in counters(folio.sheet).values()
        if each.resets_at_camp and each.value
    ]
    for follower in folio.rows(Follower):
        follower.paid = False
    if restore_spells and folio.sheet.play.faded:
        for spell in folio.sheet.play.faded:
            folio.set_tracker(Tracker.Kind.FADED, spell, None)
        done.append("faded spells restored")
    return done


def _summary(folio: Folio, title: str, done: list[str]) -> str:
    can_level = folio.character.xp >= folio.sheet.xp_to_level and not folio.character.levelling
    return f"{title}: {'; '.join(done)}" + ". Ready to level up" * can_level


class MakeCamp(Command, name="make_camp"):
    """Eats a ration and sleeps. With both, the character and their followers regain half their HP."""

    ate: bool
    restful: bool
    rations: Amount | None = None
    """How many of this sheet's rations were eaten, if not 1."""
    prayed: bool = False
    """Restores faded spells."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        fasts = has_camp_rule(folio.sheet, "needs_no_food")
        wanted = (int(not fasts) if self.rations is None else self.rations) if self.ate else 0
        eaten = stock.spend(folio, [item for item in folio.sheet.items if item.has("food")], wanted)
        done = [f"ate {eaten} ration{'s' * (eaten != 1)}"] if eaten else []
        if eaten < wanted:
            done.append(f"{wanted - eaten} more must have come from someone else")
        if self.restful and (self.ate or fasts):
            done.append(f"regained {change_hp(folio, folio.game.camp_healing(folio.sheet.max_hp.value))} HP")
        else:
            done.append(f"no healing without {'sound sleep' if self.ate or fasts else 'food'}")
        for follower in folio.sheet.followers if self.restful and self.ate else ():
            if healed := change_follower_hp(
                folio, follower.id, folio.game.camp_healing(follower.max_hp.value)
            ):
                done.append(f"{follower.name} regained {healed}")
        return _summary(folio, "Made camp", done + _rest(folio, self.prayed))


class Recover(Command, name="recover"):
    """Rests in safety: all HP after a day, and a debility every three days, or two with a healer."""

    days: Annotated[int, Field(ge=1, le=999), WHOLE] = 1
    healer: bool = False
    debilities: Keys | None = None
    """Those to clear. Without this, as many as the days allow, in order."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        allowed, marked = folio.game.debilities_healed(self.days, self.healer), folio.sheet.debilities
        cured = marked[:allowed]
        if self.debilities is not None:
            named = [find_debility(folio, each) for each in self.debilities]
            cured = [each for each in marked if each in named]
        days = f"{self.days} day{'s' * (self.days != 1)}"
        if len(cured) > allowed:
            raise Refusal(
                f"With {days} of rest you clear {allowed}, not {len(cured)}. Rest longer, or choose fewer."
            )
        done = [
            f"regained {change_hp(folio, MAX_HP)} HP",
            *(mark_debility(folio, each, False).lower() for each in cured),
        ]
        for follower in folio.sheet.followers:
            if healed := change_follower_hp(folio, follower.id, MAX_HP):
                done.append(f"{follower.name} regained {healed}")
        return _summary(folio, f"Recovered for {days}", done + _rest(folio, restore_spells=True))


class Bolster(Command, name="bolster"):
    """Gains Preparation: 1 for a few days, 2 for a week or two, 3 for about a month."""

    amount: Annotated[int, Field(ge=1, le=3), WHOLE]

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        return f"Bolstered: {change_counter(folio, folio.game.data.preparation, self.amount)}"


class EndSession(Command, name="end_session"):
    """Marks XP for the drive, for bonds, and for each of the table's questions answered yes."""

    drive: bool = False
    bonds: bool = False
    questions: Questions = []
    """The numbers of the questions answered yes, from 0."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        yes, asked = len(set(self.questions)), len(folio.game.data.session_questions)
        if any(number >= asked for number in self.questions):
            raise Refusal(f"There are {asked} questions, numbered from 0.", field="questions")
        reasons = ["drive"] * self.drive + ["bonds"] * self.bonds + [f"{yes} yes"] * bool(yes)
        change_count(folio.character, "xp", xp := self.drive + self.bonds + yes)
        return _summary(
            folio, "End of session", [f"marked {xp} XP" + (f" ({', '.join(reasons)})" if xp else "")]
        )
