"""Freebooters on the Frontier."""

from bisect import bisect_left
from typing import TYPE_CHECKING

from rules.dice import hit_die
from rules.games.base import Burden, Creation, Game, Step, name_and_looks, pick, pick_any
from rules.numbers import Part, signed
from rules.schema.choices import Assign, Choice, Throw
from rules.schema.playbook import Playbook

if TYPE_CHECKING:
    from rules.resolution import Resolution

_HIGHEST_SCORES = (3, 5, 8, 12, 15, 17)
"""Of the modifiers from -3 to +2."""
_UNSOURCED = "Class moves are not in our sources. Write in those from your book, or use a homebrew class."


class Freebooters(Game):
    steps = (
        Step("playbook", "Class", "Your class sets your hit die and your starting gear."),
        Step("stats", "Abilities", "Roll 3d6 for each, or enter what you rolled at the table."),
        Step("drive", "Heritage and alignment", "Roll or choose. Your alignment and traits earn you XP."),
        Step("look", "Name", "Take one of these, or your own."),
        Step("gear", "HP and gear", "You can carry weight up to your Load, which starts at 8 + STR."),
        Step("moves", "Class moves", "You can finish without them, and add them later."),
    )
    max_level = 20
    max_stat = 18
    max_bonds_each = 0
    advanced_moves_due = "1 at each odd level from 3"
    has_scores = True
    weapons_have_dice = True
    risen = ("risen", "freebooters.risen")

    def creation(self, playbook: Playbook, is_risen: bool = False) -> Creation:
        stats = tuple(stat.id for stat in self.data.stats)
        gear: Creation = [("gear", playbook.gear)] if playbook.gear else []
        if is_risen:
            gear = [("gear", pick(self.risen[0], "Gear", "freebooters.beginnings"))]
        moves: Creation = [("moves", move) for move in playbook.starting_moves]
        own_moves = pick_any("starting", "Starting moves", f"{playbook.id}.starting-moves", _UNSOURCED)
        return [
            ("stats", Assign(kind="assign", id="stats", label="Abilities", stats=stats, dice="3d6")),
            ("drive", pick("background", "Heritage", f"{playbook.id}.backgrounds", write_in=True)),
            ("drive", pick("drive", "Alignment", f"{playbook.id}.drives", write_in=True)),
            *(("look", each) for each in name_and_looks(playbook)),
            ("gear", self._hit_die(playbook)),
            *gear,
            *(moves or [("moves", own_moves)]),
        ]

    def level_choices(self, playbook: Playbook, level: int) -> list[Choice]:
        if level % 2 == 0:
            return [pick("stat", "Score to raise by 1", self.data.stat_rises.id), self._hit_die(playbook)]
        move = pick("move", "Advanced move", f"{playbook.id}.advanced-moves", write_in=True)
        return [move if playbook.advanced_moves else move.model_copy(update={"help": _UNSOURCED})]

    def _hit_die(self, playbook: Playbook) -> Throw:
        help = "You gain this + CON as HP, and at least 1."
        return Throw(kind="write", id="hp", label="Hit die", help=help, dice=str(hit_die(playbook.hp)))

    def xp_to_level(self, level: int) -> int:
        return 10 + 5 * level

    def hit_points(self, resolution: "Resolution") -> list[Part]:
        parts = []
        for offer in resolution.offers.values():
            if offer.owner is None and offer.thrown:
                con = resolution.modifier_at("CON", offer.level)
                least = ", but at least 1" * (offer.thrown + con < 1)
                label = f"Level {offer.level}: rolled {offer.thrown}, CON {signed(con)}{least}"
                parts.append(Part(label, max(1, offer.thrown + con)))
        return parts

    def vitals(self, playbook: Playbook) -> dict[str, str]:
        return {"hp": f"d{hit_die(playbook.hp).sides} hit die"}

    def modifier(self, assigned: int) -> int:
        return bisect_left(_HIGHEST_SCORES, assigned) - 3

    def burdens(self, carried: int, load: int) -> list[Burden]:
        crawling = Burden("overburdened", "That is over twice your Load: you can barely crawl along.")
        return super().burdens(carried, load) + [crawling] * (carried > 2 * load)

    def camp_healing(self, max_hp: int, con: int) -> int:
        return max(1, 1 + con)
