"""Worlds of Adventure."""

from typing import TYPE_CHECKING

from rules.games.base import Creation, Ending, Game, Step, name_and_looks, pick
from rules.numbers import Part
from rules.schema.choices import Assign, Choice, Pick
from rules.schema.playbook import Playbook

if TYPE_CHECKING:
    from rules.resolution import Resolution

STAT_ARRAY = (2, 1, 1, 0, 0, -1)


class WorldsOfAdventure(Game):
    steps = (
        Step("playbook", "Playbook", "Your playbook sets your HP, damage and moves."),
        Step("look", "Name and look", "Take a name, and tick every look that fits. Looks are optional."),
        Step("drive", "Drive and background", "Follow your drive in play and you earn XP for it."),
        Step("stats", "Stats", "A stat is added to your rolls. Share out +2, +1, +1, +0, +0 and −1."),
        Step("gear", "Gear", "You can carry weight up to your Load, which is 8 + STR."),
        Step("moves", "Starting moves", "You have all of these. Some need a decision from you."),
        Step("advanced", "Advanced move", "Take one now, and another at each new level."),
        Step("bonds", "Bonds", "Best written together with the party. You can finish without them."),
    )
    max_level = 10
    max_stat = 3
    max_bonds_each = 3
    advanced_moves_due = "1 now, and 1 at each level"
    endings = {
        "woa.retire": Ending(retires=True),
        "woa.apprentice": Ending(retires=False, has_successor=True),
        "woa.change-playbook": Ending(retires=True, has_successor=True, keeps_name=True),
    }
    precise_forces_dex = True
    advises_authors = True

    def creation(self, playbook: Playbook, is_risen: bool = False) -> Creation:
        stats = tuple(stat.id for stat in self.data.stats)
        return [
            *(("look", each) for each in name_and_looks(playbook)),
            ("drive", pick("drive", "Drive", f"{playbook.id}.drives", write_in=True)),
            ("drive", pick("background", "Background", f"{playbook.id}.backgrounds", write_in=True)),
            ("stats", Assign(kind="assign", id="stats", label="Stats", stats=stats, values=STAT_ARRAY)),
            *([("gear", playbook.gear)] if playbook.gear else []),
            *(("moves", move) for move in playbook.starting_moves),
            ("advanced", self._advanced_move(playbook)),
        ]

    def level_choices(self, playbook: Playbook, level: int) -> list[Choice]:
        if level > self.max_level:
            return [pick("ending", "Ending", "woa.endings")]
        rise = [pick("stat", "Stat to raise by 1", self.data.stat_rises.id)] if level % 2 == 0 else []
        return [self._advanced_move(playbook), *rise]

    def _advanced_move(self, playbook: Playbook) -> Pick:
        return pick("move", "Advanced move", f"{playbook.id}.advanced-moves", playbook.write_in_moves)

    def xp_to_level(self, level: int) -> int:
        return 7 + level

    def hit_points(self, resolution: "Resolution") -> list[Part]:
        return [Part(resolution.playbook.name, resolution.playbook.hp, "base")]

    def vitals(self, playbook: Playbook) -> dict[str, str]:
        return {"hp": f"{playbook.hp} HP", "damage": f"{playbook.damage} damage"}

    def camp_healing(self, max_hp: int, con: int) -> int:
        return (max_hp + 1) // 2

    def debilities_healed(self, days: int, has_healer: bool) -> int:
        return days // (2 if has_healer else 3)
