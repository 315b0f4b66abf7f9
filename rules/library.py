"""A game and its playbooks, indexed by id."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from rules.errors import RuleError
from rules.games import GAMES
from rules.games.base import Game
from rules.loading import load_game, load_playbooks
from rules.schema.effects import GrantFollower
from rules.schema.feature import Feature, Pool
from rules.schema.playbook import Playbook

DEFAULT_GAME = "woa"


@dataclass(frozen=True, slots=True)
class Entry:
    feature: Feature
    pool: Pool
    playbook: Playbook | None

    @property
    def can_be_gained(self) -> bool:
        return self.playbook is not None and (
            self.playbook.piece or self.pool.role in ("move", "spell", "recipe")
        )


class Library:
    def __init__(
        self, game: Game, playbooks: Iterable[Playbook], withheld: frozenset[str] = frozenset()
    ) -> None:
        self.withheld = withheld
        """The playbooks that a campaign does not offer."""
        self.game = game
        self.playbooks = {playbook.id: playbook for playbook in playbooks}
        owned: list[tuple[Pool, Playbook | None]] = [(pool, None) for pool in game.pools]
        owned += [(pool, playbook) for playbook in self.playbooks.values() for pool in playbook.all_pools]
        self.pools = {pool.id: pool for pool, _ in owned}
        self.entries = {
            feature.id: Entry(feature, pool, playbook)
            for pool, playbook in owned
            for feature in pool.features
        }
        effects = (effect for entry in self.entries.values() for effect in entry.feature.effects)
        self.followers = {effect.id for effect in effects if isinstance(effect, GrantFollower)}

    def with_homebrew(
        self, playbooks: Iterable[Playbook], withheld: frozenset[str] = frozenset()
    ) -> "Library":
        return Library(self.game, [*self.playbooks.values(), *playbooks], withheld)

    @property
    def offered(self) -> list[Playbook]:
        """Those that a new character can take."""
        return [each for each in self.playbooks.values() if not each.piece and each.id not in self.withheld]

    def name_of(self, feature_id: str) -> str:
        entry = self.entries.get(feature_id)
        prefix, _, slug = feature_id.partition(".")
        # A revision can drop a feature, and homebrew's long prefix means nothing to a reader.
        unknown = (
            slug.partition("--")[0].replace("-", " ").title() if slug and len(prefix) > 30 else feature_id
        )
        return entry.feature.name if entry else unknown


@cache
def builtin(game: str = DEFAULT_GAME) -> Library:
    if game not in GAMES:
        raise RuleError(f"There is no such game. The games are: {', '.join(GAMES)}.", "unknown_game")
    return Library(GAMES[game](load_game(game)), load_playbooks(game))


def find_playbook(playbook_id: str) -> Playbook | None:
    found = (builtin(game).playbooks.get(playbook_id) for game in GAMES)
    return next(filter(None, found), None)
