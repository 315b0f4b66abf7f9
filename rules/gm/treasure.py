"""What a monster leaves behind."""

from dataclasses import dataclass
from random import Random

from rules.dice import parse_dice
from rules.errors import RuleError
from rules.gm.monsters import MonsterStats, roll_attack
from rules.numbers import Source, signed
from rules.schema.toolkit import Find, Lair, Toolkit


@dataclass(frozen=True)
class Treasure:
    coins: int
    """Loose coin only: art and gems are in the lines."""
    lines: tuple[str, ...]


def _lair(kit: Toolkit, lair_id: str) -> Lair:
    lair = next((each for each in kit.lairs if lair_id in ("", each.id)), None)
    if lair is None:
        raise RuleError(f"The lair is one of: {', '.join(each.id for each in kit.lairs)}.", "unknown_lair")
    return lair


def _table_roll(stats: MonsterStats, bonuses: list[Source], hoarder: bool, random: Random) -> tuple[int, str]:
    rolls = [roll_attack([stats], random)[0].total for _ in range(2 if hoarder else 1)]
    rolled = max(rolls) + sum(each.value for each in bonuses)
    damage = f"the higher of {rolls[0]} and {rolls[1]}" if hoarder else str(rolls[0])
    working = [f"{damage} on {stats.damage}", *(f"{label} {signed(value)}" for label, value in bonuses)]
    return rolled, f"Rolled {rolled} ({', '.join(working)})"


def _value(find: Find, lair: Lair, random: Random) -> tuple[int, str]:
    dice = parse_dice(find.dice)
    rolled = sum(dice.roll(random)) + dice.bonus
    worth = rolled * find.times * lair.multiplier
    working = f"{rolled} on {dice}" + (f", ×{find.times}" if find.times != 1 else "")
    if lair.multiplier != 1:
        working += f", ×{lair.multiplier} for the lair"
    return worth, f"{find.name}{',' if find.loose else ' worth'} {worth:,} coins ({working})"


def roll_treasure(
    kit: Toolkit,
    stats: MonsterStats,
    random: Random,
    hoarder: bool = False,
    lording: bool = False,
    ancient: bool = False,
    lair: str = "",
) -> Treasure:
    """A line for each roll on the table. Only the arguments modify it, never the monster's tags."""
    table, home = kit.treasure, _lair(kit, lair)
    bonuses = []
    if lording:
        bonuses.append(Source("lording", table.lording))
    if ancient:
        bonuses.append(Source("ancient", table.ancient))
    coins, lines = 0, []
    for _ in range(table.most_rolls):
        rolled, working = _table_roll(stats, bonuses, hoarder, random)
        row = next(each for each in table.rows if each.up_to is None or rolled <= each.up_to)
        found = []
        for find in row.finds:
            worth, words = _value(find, home, random)
            coins += worth if find.loose else 0
            found.append(words)
        lines.append(f"{working}: {' and '.join(found)}{f', or {row.instead}' if row.instead else ''}.")
        if not row.again:
            break
    else:
        lines[-1] += f" Rolling again stops at {table.most_rolls} rolls."
    return Treasure(coins, tuple(lines))


def split_coins(coins: int, among: int) -> list[int]:
    """The odd coins go to the first few."""
    if among < 1:
        raise RuleError("Choose at least one character to share the coins.", "nobody_chosen")
    share, odd = divmod(coins, among)
    return [share + 1 if at < odd else share for at in range(among)]
