"""Worlds of Adventure."""

from collections.abc import Mapping

from rules.games.base import Ending, Game, Step
from rules.numbers import Part
from rules.schema.choices import Assign, Choice, Pick, Write
from rules.schema.feature import Feature
from rules.schema.playbook import Playbook

STAT_ARRAY = (2, 1, 1, 0, 0, -1)


def _pick(choice_id: str, label: str, pool: str, write_in: bool = False) -> Pick:
    return Pick(kind="pick", id=choice_id, label=label, pools=(pool,), write_in=write_in)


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
    endings = {
        "woa.retire": Ending(retires=True),
        "woa.apprentice": Ending(retires=False, has_successor=True),
        "woa.change-playbook": Ending(retires=True, has_successor=True, keeps_name=True),
    }

    def creation(self, playbook: Playbook) -> list[tuple[str, Choice | Feature]]:
        looks = [
            Pick(
                kind="pick",
                id=pool.id.partition(".")[2],
                label=pool.name,
                pools=(pool.id,),
                min=0,
                max=None,
                write_in=True,
            )
            for pool in playbook.looks
        ]
        stats = tuple(stat.id for stat in self.data.stats)
        return [
            ("look", Write(kind="write", id="name", label="Name", suggestions=playbook.names)),
            *(("look", look) for look in looks),
            ("drive", _pick("drive", "Drive", f"{playbook.id}.drives", write_in=True)),
            ("drive", _pick("background", "Background", f"{playbook.id}.backgrounds", write_in=True)),
            ("stats", Assign(kind="assign", id="stats", label="Stats", stats=stats, values=STAT_ARRAY)),
            *([("gear", playbook.gear)] if playbook.gear else []),
            *(("moves", move) for move in playbook.starting_moves),
            ("advanced", self._advanced_move(playbook)),
        ]

    def level_choices(self, playbook: Playbook, level: int) -> list[Choice]:
        if level > self.max_level:
            return [_pick("ending", "Ending", self.data.endings.id)]
        rise = [_pick("stat", "Stat to raise by 1", self.data.stat_rises.id)] if level % 2 == 0 else []
        return [self._advanced_move(playbook), *rise]

    def _advanced_move(self, playbook: Playbook) -> Pick:
        return _pick("move", "Advanced move", f"{playbook.id}.advanced-moves", playbook.write_in_moves)

    def xp_to_level(self, level: int) -> int:
        return 7 + level

    def load(self, stats: Mapping[str, int]) -> list[Part]:
        return [Part("Base", 8, "base"), Part("STR", stats["STR"])]

    def encumbrance(self, carried: int, load: int) -> int:
        return -1 if carried > load else 0

    def camp_healing(self, max_hp: int) -> int:
        return (max_hp + 1) // 2

    def debilities_healed(self, days: int, has_healer: bool) -> int:
        return days // (2 if has_healer else 3)
