"""Applies the bookkeeping that a move's text calls for."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from rules.dice import parse_dice
from rules.rolls.record import Record
from rules.schema.results import Result
from sheets.characters import stacks
from sheets.characters.change_set import ChangeSet
from sheets.characters.commands.basics import SetStatus, change_count, change_hp
from sheets.characters.commands.followers import change_follower_hp, change_loyalty, follower_view
from sheets.characters.commands.harm import TakeDamage, find_debility, mark_debility
from sheets.characters.commands.scores import change_score
from sheets.characters.commands.trackers import change_counter, described
from sheets.common.refusals import Refusal
from sheets.models import Follower, Modifier, Tracker


@dataclass
class ResultContext:
    """What a result is part of."""

    change_set: ChangeSet
    source: str
    """The name of the move or item."""
    move: str = ""
    record: Record | None = None
    debility: str = ""
    patient: str = ""
    """The follower who is healed, if not the character."""
    extra_healing: int = 0
    scores: list[str] = field(default_factory=list)
    """The abilities that the player named, one for each drain."""
    random: Random = field(default_factory=Random)

    def apply(self, results: Iterable[Result]) -> list[str]:
        """A short phrase for each thing done."""
        return [phrase for result in results if (phrase := self._apply(result))]

    def _amount(self, result: Result) -> tuple[int, str]:
        amount = self.change_set.loaded.sheet.effects.value(result.amount)
        amount += self.extra_healing if result.do in ("heal", "dice") else 0
        dice = parse_dice(result.dice) if result.dice else None
        faces = dice.roll(self.random) if dice else []
        amount += sum(faces) + (dice.bonus if dice else 0)
        working = f" ({dice}, rolled {' and '.join(map(str, faces))})" if dice else ""
        return ((amount + 1) // 2, f"{working}, halved") if result.half else (amount, working)

    def _apply(self, result: Result) -> str:
        loaded, (amount, working) = self.change_set.loaded, self._amount(result)
        match result.do:
            case "hold":
                # A new roll starts a new stand, so its hold replaces what was left.
                return change_counter(
                    loaded, self.move, amount - loaded.sheet.play.counters.get(self.move, 0)
                )
            case "counter":
                counter = result.counter or self.move
                return change_counter(loaded, counter, amount, clamp=counter in loaded.library.entries)
            case "forward" | "ongoing":
                return self._modify(result, amount)
            case "xp":
                change_count(loaded.character, "xp", amount)
                return f"marked {amount} XP"
            case "coins":
                change_count(loaded.character, "coins", max(0, amount))
                return f"gained {loaded.game.terms.money(max(0, amount))}{working}"
            case "heal" | "dice" if self.patient:
                healed = change_follower_hp(loaded, self.patient, amount)
                return f"{follower_view(loaded, self.patient).name} regained {healed} HP{working}"
            case "heal" | "heal-fully":
                amount = amount if result.do == "heal" else loaded.sheet.max_hp.value
                return f"regained {change_hp(loaded, amount)} HP{working}"
            case "revive":
                return f"regained {change_hp(loaded, 1)} HP" if not loaded.sheet.hp else ""
            case "drain":
                return change_score(loaded, self.scores.pop(0) if self.scores else "", -amount) + working
            case "harm":
                harm = TakeDamage(amount=max(0, amount), ignores_armour=result.ignores_armour)
                return harm.apply(loaded, self.change_set) + working
            case "debility" | "cure":
                return self._debility(result)
            case "dice":
                return f"{amount}{working}"
            case "supply":
                return stacks.supply(loaded, result.item or "", amount) + working
            case "expend" | "ammo":
                return self._expend(result, amount or 1)
            case "die":
                return SetStatus(status="dead").apply(loaded, self.change_set)
            case "fade" | "loyalty" | "injure":
                return self._after_roll(result, amount)
        return ""

    def _modify(self, result: Result, amount: int) -> str:
        modifier = Modifier(
            kind=result.do,
            value=max(-99, min(99, amount)),
            label=self.source[:120],
            applies_to=result.applies_to,
        )
        modifier.moves, modifier.ask = list(result.moves), result.ask
        return described(self.change_set.loaded.add(modifier))

    def _debility(self, result: Result) -> str:
        loaded, marking = self.change_set.loaded, result.do == "debility"
        debility = find_debility(loaded, result.debility or self.debility)
        if not result.debility and (debility in loaded.sheet.debilities) == marking:
            raise Refusal(
                f"You are {'already' if marking else 'not'} {debility.name.lower()}. Choose another."
            )
        return mark_debility(loaded, debility, marking)

    def _expend(self, result: Result, amount: int) -> str:
        loaded = self.change_set.loaded
        items = loaded.sheet.own_items
        if result.do == "ammo":
            weapon = [item for item in items if self.record and item.id == self.record.weapon]
            thrown = [item for item in weapon if item.has("thrown") or item.has("ammo")]
            found = thrown or [item for item in items if item.has("ammo")]
        else:
            found = [item for item in items if result.item in (item.state.origin, item.state.like)]
        if sum(item.supply for item in found) < amount:
            raise Refusal(
                f"You have {'no ammo' if result.do == 'ammo' else 'none of that'} left.", "not_enough"
            )
        stacks.spend(loaded, found, amount)
        return f"{found[0].name} −{amount}"

    def _after_roll(self, result: Result, amount: int) -> str:
        loaded, record = self.change_set.loaded, self.record
        if result.do == "fade":
            if not (record and record.spell):
                raise Refusal("That roll named no spell. Mark it as faded from the spell itself.")
            loaded.set_tracker(Tracker.Kind.FADED, record.spell, 1)
            return "the spell has faded"
        if not (record and record.follower):
            raise Refusal("That needs the roll that was made for a follower.")
        if result.do == "loyalty":
            return change_loyalty(loaded, record.follower, amount)
        view, row = follower_view(loaded, record.follower), loaded.row(Follower, record.follower)
        row.injured = True
        loaded.refresh()
        row.damage_taken = max(0, follower_view(loaded, row.id).max_hp.value - view.hp)
        loaded.refresh()
        return f"{view.name} is injured"
