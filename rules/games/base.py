"""The interface that each game implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from rules.errors import RuleError
from rules.numbers import Part, signed
from rules.schema.choices import Choice, Pick, Write
from rules.schema.feature import Feature, Pool
from rules.schema.game import GameData
from rules.schema.playbook import Playbook

if TYPE_CHECKING:
    from rules.resolution import Resolution

Creation = list[tuple[str, Choice | Feature]]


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


class Burden(NamedTuple):
    """A tier of carrying too much."""

    code: str
    text: str


def pick(choice_id: str, label: str, pool: str, write_in: bool = False) -> Pick:
    return Pick(kind="pick", id=choice_id, label=label, pools=(pool,), write_in=write_in)


def pick_any(choice_id: str, label: str, pool: str, help: str = "") -> Pick:
    return Pick(
        kind="pick", id=choice_id, label=label, help=help, pools=(pool,), min=0, max=None, write_in=True
    )


def name_and_looks(playbook: Playbook) -> list[Choice]:
    looks = [pick_any(pool.id.partition(".")[2], pool.name, pool.id) for pool in playbook.looks]
    return [Write(kind="write", id="name", label="Name", suggestions=playbook.names), *looks]


class Game(ABC):
    steps: tuple[Step, ...]
    max_level: int
    max_stat: int
    max_bonds_each: int
    """0 in a game without bonds."""
    advanced_moves_due: str
    """When they are taken, as a blank playbook says it."""
    endings: Mapping[str, Ending] = {}
    has_scores = False
    """Whether a stat is the modifier of an ability score, which can be burned and healed."""
    weapons_have_dice = False
    precise_forces_dex = False
    """Otherwise a precise weapon only offers +DEX."""
    advises_authors = False
    """Whether the book's advice on writing a playbook applies."""
    risen: tuple[str, str] | None = None
    """The choice and option that record a character's start as a follower."""

    def __init__(self, data: GameData) -> None:
        self.data = data
        self.terms = data.terms
        self.pools: tuple[Pool, ...] = (data.stat_rises, *data.pools, data.followers.tags, *data.moves)
        self.moves = {move.id: move for pool in data.moves for move in pool.features}
        self.at_hand = [self.moves[each] for each in data.at_hand] or list(data.moves[0].features)
        self.guided = {step: self.moves[move] for step, move in data.guided.items()}
        self.other_moves = {
            pool.name: others
            for pool in data.moves
            if (others := [m for m in pool.features if m not in self.at_hand])
        }
        self.wares = {ware.id: ware for shelf in data.equipment for ware in shelf.wares}

    def lacks(self, what: str) -> RuleError:
        return RuleError(f"{self.data.name} has no {what}.", "not_in_this_game")

    @abstractmethod
    def creation(self, playbook: Playbook, is_risen: bool = False) -> Creation:
        """What a new character is asked and given, in order, each with its step's id."""

    @abstractmethod
    def level_choices(self, playbook: Playbook, level: int) -> list[Choice]:
        """What reaching a level asks. Past the last level, that is the ending."""

    @abstractmethod
    def xp_to_level(self, level: int) -> int: ...

    @abstractmethod
    def hit_points(self, resolution: "Resolution") -> list[Part]: ...

    @abstractmethod
    def vitals(self, playbook: Playbook) -> dict[str, str]:
        """A playbook's `hp` and `damage`, as its card shows them."""

    @abstractmethod
    def camp_healing(self, max_hp: int, con: int) -> int:
        """Points regained from a night of food and sleep."""

    def burdens(self, carried: int, load: int) -> list[Burden]:
        over = Burden("overloaded", f"Carrying {carried} weight, which is over a Load of {load}.")
        return [over] if carried > load else []

    def modifier(self, assigned: int) -> int:
        """What a number given at creation adds to a roll."""
        return assigned

    def stat_text(self, assigned: int) -> str:
        return str(assigned) if self.has_scores else signed(assigned)

    def load(self, stats: Mapping[str, int]) -> list[Part]:
        return [Part("Base", 8, "base"), Part("STR", stats["STR"])]

    def encumbrance(self, carried: int, load: int) -> int:
        """The ongoing penalty for what is carried."""
        return -1 if carried > load else 0

    def debilities_healed(self, days: int, has_healer: bool) -> int:
        return 0
