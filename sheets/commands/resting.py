"""The guided steps: camp, recovery, bolstering and the end of a session."""

from typing import Annotated

from pydantic import Field

from rules.counters import counters
from rules.numbers import signed
from rules.requirements import listed
from rules.resting import (
    HP,
    camp_points,
    has_camp_rule,
    living_cost,
    living_points,
    session_goals,
    spread_points,
)
from sheets.commands import stock
from sheets.commands.base import Command
from sheets.commands.basics import change_count, change_hp
from sheets.commands.followers import change_follower_hp
from sheets.commands.harm import find_debility, mark_debility
from sheets.commands.rolling import DICE
from sheets.commands.scores import change_score
from sheets.commands.trackers import change_counter
from sheets.errors import Refusal
from sheets.fields import WHOLE, Amount, Faces, Key, Keys
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Follower, Tracker
from sheets.models.character import MAX_HP

GOALS = ("drive", "bonds", "trait", "calling")
Spread = Annotated[dict[Key, Amount], Field(max_length=10)]
Questions = Annotated[list[Annotated[int, Field(ge=0, le=9), WHOLE]], Field(max_length=10)]


def _heal(folio: Folio, points: int, spread: dict[str, int]) -> list[str]:
    healed = spread_points(folio.sheet, points, spread)
    done = [f"regained {change_hp(folio, healed.pop(HP))} HP"]
    return done + [change_score(folio, stat, amount) for stat, amount in healed.items() if amount]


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
    """Eats a ration and sleeps. With both, the character and their followers heal."""

    ate: bool
    restful: bool
    rations: Amount | None = None
    """How many of this sheet's rations were eaten, if not 1."""
    prayed: bool = False
    """Restores faded spells."""
    spread: Spread = {}
    """Points for damaged ability scores. The rest go to HP, then to any score still damaged."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        fasts = has_camp_rule(folio.sheet, "needs_no_food")
        wanted = (int(not fasts) if self.rations is None else self.rations) if self.ate else 0
        eaten = stock.spend(folio, [item for item in folio.sheet.items if item.has("food")], wanted)
        done = [f"ate {eaten} ration{'s' * (eaten != 1)}"] if eaten else []
        if eaten < wanted:
            done.append(f"{wanted - eaten} more must have come from someone else")
        if self.restful and (self.ate or fasts):
            points, wished = camp_points(folio.sheet), sum(self.spread.values())
            if wished > points:
                raise Refusal(f"A night's rest heals {points} in all, and you spread {wished}.", "bad_spread")
            done += _heal(folio, points, self.spread)
        else:
            done.append(f"no healing without {'sound sleep' if self.ate or fasts else 'food'}")
        for follower in folio.sheet.followers if self.restful and self.ate else ():
            if healed := change_follower_hp(
                folio, follower.id, folio.game.camp_healing(follower.max_hp.value, 0)
            ):
                done.append(f"{follower.name} regained {healed}")
        return _summary(folio, "Made camp", done + _rest(folio, self.prayed))


class Recover(Command, name="recover"):
    """Rests in safety: for some `days`, or in a game with standards of living, for a week at one."""

    days: Annotated[int, Field(ge=1, le=999), WHOLE] = 1
    healer: bool = False
    debilities: Keys | None = None
    """Those to clear. Without this, as many as the days allow, in order."""
    living: Key = ""
    dice: Faces | None = None
    """The hit dice, as rolled at the table."""
    spread: Spread = {}
    """As for `make_camp`, for as far as the points go."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        if self.living and not folio.game.data.livings:
            raise folio.game.lacks("standards of living")
        return self._for_a_week(folio) if folio.game.data.livings else self._for_days(folio)

    def _for_a_week(self, folio: Folio) -> str:
        livings = {each.id: each for each in folio.game.data.livings}
        living = livings.get(self.living.casefold())
        if living is None:
            raise Refusal(f"Say how well you live: {listed(livings, 'or')}.", field="living")
        cost = living_cost(folio.sheet, living)
        change_count(folio.character, "coins", -cost)
        points, faces = living_points(folio.sheet, living, self.dice, DICE)
        working = f"rolled {listed(map(str, faces))}, CON {signed(folio.sheet.stats['CON'].value)}"
        done = [f"paid {folio.game.terms.money(cost)}", f"{points} to heal ({working})"]
        done += _heal(folio, points, self.spread)
        return _summary(folio, f"A {living.name.lower()} week", done + _rest(folio, restore_spells=True))

    def _for_days(self, folio: Folio) -> str:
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
        if folio.game.data.preparation is None:
            raise folio.game.lacks("Preparation")
        return f"Bolstered: {change_counter(folio, folio.game.data.preparation, self.amount)}"


class EndSession(Command, name="end_session"):
    """Marks XP for each own goal that was met, and each of the table's questions answered yes."""

    drive: bool = False
    bonds: bool = False
    trait: bool = False
    calling: bool = False
    """The playbook's own question."""
    questions: Questions = []
    """The numbers of the questions answered yes, from 0."""

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        yes, asked = len(set(self.questions)), len(folio.game.data.session_questions)
        if any(number >= asked for number in self.questions):
            raise Refusal(f"There are {asked} questions, numbered from 0.", field="questions")
        goals = {each.id: each.name.lower() for each in session_goals(folio.sheet)}
        met = [goal for goal in GOALS if getattr(self, goal)]
        for goal in set(met) - goals.keys():
            raise Refusal(f"{folio.character.title} earns no XP for “{goal}”.", field=goal)
        reasons = [*map(goals.__getitem__, met), *[f"{yes} yes"] * bool(yes)]
        change_count(folio.character, "xp", xp := len(met) + yes)
        return _summary(
            folio, "End of session", [f"marked {xp} XP" + (f" ({', '.join(reasons)})" if xp else "")]
        )
