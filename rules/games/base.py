"""The interface that each game implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from rules.numbers import Part
from rules.schema.choices import Choice
from rules.schema.feature import Feature, Pool
from rules.schema.game import GameData
from rules.schema.playbook import Playbook


@dataclass(frozen=True, slots=True)
class Step:
    """One page of the builder."""

    id: str
    name: str
    advice: str


@dataclass(frozen=True, slots=True)
class Ending:
    retires: bool
    has_successor: bool = False
    keeps_name: bool = False


class Game(ABC):
    steps: tuple[Step, ...]
    max_level: int
    max_stat: int
    max_bonds_each: int
    endings: Mapping[str, Ending]

    def __init__(self, data: GameData) -> None:
        self.data = data
        self.pools: tuple[Pool, ...] = (data.stat_rises, data.endings, data.followers.tags, *data.moves)
        self.moves = {move.id: move for pool in data.moves for move in pool.features}
        self.wares = {ware.id: ware for shelf in data.equipment for ware in shelf.wares}

    @abstractmethod
    def creation(self, playbook: Playbook) -> list[tuple[str, Choice | Feature]]:
        """What a new character is asked and given, in order, each with its step's id."""

    @abstractmethod
    def level_choices(self, playbook: Playbook, level: int) -> list[Choice]:
        """What reaching a level asks. Past the last level, that is the ending."""

    @abstractmethod
    def xp_to_level(self, level: int) -> int: ...

    @abstractmethod
    def load(self, stats: Mapping[str, int]) -> list[Part]: ...

    @abstractmethod
    def camp_healing(self, max_hp: int) -> int:
        """HP regained from a night of food and sleep."""

    @abstractmethod
    def debilities_healed(self, days: int, has_healer: bool) -> int: ...

    @abstractmethod
    def encumbrance(self, carried: int, load: int) -> int:
        """The ongoing penalty for what is carried."""
