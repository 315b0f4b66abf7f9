"""A monster's numbers, worked out from the questionnaire, and its rolls."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from rules.dice import parse_dice, throw
from rules.errors import RuleError
from rules.numbers import Number, Part, Source, total
from rules.rolls.record import Record
from rules.schema.toolkit import Answer, Toolkit

Keep = Literal["", "best", "worst"]
_DIE: dict[Keep, str] = {"": "1d6", "best": "b[2d6]", "worst": "w[2d6]"}
_AVERAGE: dict[Keep, float] = {"": 3.5, "best": 161 / 36, "worst": 91 / 36}
_ABOUT_THE_BLOW = {"forceful", "messy", "ignores armour"}


class MonsterPrompt(NamedTuple):
    id: str
    """That of the answer which calls for it."""
    kind: Literal["move", "quality"]
    label: str


@dataclass(frozen=True)
class MonsterStats:
    hp: Number
    armour: Number
    damage_bonus: Number
    piercing: Number
    keep: Keep
    ranges: tuple[str, ...]
    tags: tuple[str, ...]
    appearing: str
    prompts: tuple[MonsterPrompt, ...]

    @property
    def damage(self) -> str:
        bonus = self.damage_bonus.value
        return _DIE[self.keep] + (f"{bonus:+d}" if bonus else "")

    @property
    def piercing_tags(self) -> tuple[str, ...]:
        return (f"{self.piercing.value}-piercing",) if self.piercing.value else ()

    @property
    def all_tags(self) -> tuple[str, ...]:
        return (*self.tags, *self.ranges, *self.piercing_tags)


def _chosen(kit: Toolkit, ids: Collection[str]) -> list[Answer]:
    """In the questionnaire's order."""
    known = {answer.id for question in kit.questions for answer in question.answers}
    if unknown := sorted(set(ids) - known):
        raise RuleError(f"The monster questions have no answer “{unknown[0][:60]}”.", "unknown_answer")
    chosen = []
    for question in kit.questions:
        given = [answer for answer in question.answers if answer.id in ids]
        if len(given) > 1 and not question.many:
            raise RuleError(f"Give only one answer to “{question.label}”", "too_many_answers")
        chosen += given
    return chosen


def _sum(chosen: Sequence[Answer], field: Literal["hp", "armour", "damage", "piercing"]) -> Number:
    return total(Part(each.label, getattr(each, field)) for each in chosen if getattr(each, field))


def _ranges(melee: Sequence[str], chosen: Sequence[Answer]) -> tuple[str, ...]:
    steps = sum(each.range_steps for each in chosen)

    def stepped(name: str) -> str:
        return melee[min(max(melee.index(name) + steps, 0), len(melee) - 1)] if name in melee else name

    return tuple(dict.fromkeys(stepped(each.range) for each in chosen if each.range))


def monster_stats(kit: Toolkit, answers: Collection[str]) -> MonsterStats:
    chosen = _chosen(kit, answers)
    keeps: set[Keep] = {each.keep for each in chosen if each.keep}
    return MonsterStats(
        hp=_sum(chosen, "hp"),
        armour=_sum(chosen, "armour"),
        damage_bonus=_sum(chosen, "damage"),
        piercing=_sum(chosen, "piercing"),
        keep=keeps.pop() if len(keeps) == 1 else "",  # Best and worst cancel.
        ranges=_ranges(kit.melee_ranges, chosen),
        tags=tuple(dict.fromkeys(tag for each in chosen for tag in each.tags)),
        appearing=next((each.appearing for each in chosen if each.appearing), "1"),
        prompts=tuple(
            MonsterPrompt(each.id, each.prompt.kind, each.prompt.label) for each in chosen if each.prompt
        ),
    )


def roll_attack(
    attackers: Sequence[MonsterStats], random: Random, dice: Sequence[int] | None = None
) -> tuple[Record, MonsterStats]:
    """The damage of whoever does the most on average, +1 for each of the others; and who that was."""
    if not attackers:
        raise RuleError("Choose at least one monster to attack.", "no_attackers")
    leader = max(attackers, key=lambda each: _AVERAGE[each.keep] + each.damage_bonus.value)
    thrown = throw([6, 6] if leader.keep else [6], dice, random)
    kept = min(thrown) if leader.keep == "worst" else max(thrown)
    parts = [source for source in leader.damage_bonus.sources if source.value]
    if others := len(attackers) - 1:
        parts.append(Source(f"{others} more attacking", others))
    if (rolled := kept + sum(part.value for part in parts)) < 0:
        parts.append(Source("At least 0", -rolled))
    record = Record(
        kind="damage",
        name="Damage",
        dice=tuple(thrown),
        dropped=tuple(at for at in range(len(thrown)) if at != thrown.index(kept)),
        parts=tuple(parts),
        flags=(*leader.piercing_tags, *(tag for tag in leader.tags if tag in _ABOUT_THE_BLOW)),
    )
    return record, leader


def roll_appearing(stats: MonsterStats, random: Random) -> int:
    if stats.appearing.isdecimal():
        return int(stats.appearing)
    dice = parse_dice(stats.appearing)
    return max(1, sum(dice.roll(random)) + dice.bonus)
