"""A playbook as it is read from cover to cover, with nothing chosen yet."""

from dataclasses import dataclass

from rules.library import Library
from rules.schema.choices import Choice, Pick
from rules.schema.effects import GrantFeature
from rules.schema.feature import Feature, Pool
from rules.schema.playbook import Playbook
from rules.wording import item_grants


@dataclass(frozen=True)
class Outline:
    """A feature with everything that it offers, each pool spelt out where it first appears."""

    feature: Feature
    asks: list[tuple[Choice, list[tuple[Pool, list["Outline"]]]]]
    brings: list["Outline"]

    @property
    def is_only_a_name(self) -> bool:
        feature = self.feature
        shown = (
            feature.trigger,
            feature.text,
            feature.outcomes,
            feature.options,
            feature.after,
            feature.min_level,
        )
        return not (
            self.asks or self.brings or any(shown) or feature.risk or feature.greater or item_grants(feature)
        )


def _outline(library: Library, feature: Feature, shown: set[str]) -> Outline:
    fresh: list[tuple[Choice, list[str]]] = []
    for choice in feature.choices:
        pools = [pool for pool in choice.pools if pool not in shown] if isinstance(choice, Pick) else []
        shown.update(pools)
        fresh.append((choice, pools))

    def spelt_out(pool: Pool) -> tuple[Pool, list[Outline]]:
        return pool, [_outline(library, each, shown) for each in pool.features]

    asks = [(choice, [spelt_out(library.pools[pool]) for pool in pools]) for choice, pools in fresh]
    brought = [library.entries[each.feature] for each in feature.effects if isinstance(each, GrantFeature)]
    return Outline(feature, asks, [_outline(library, entry.feature, shown) for entry in brought])


def outline_playbook(library: Library, playbook: Playbook) -> dict[str, list[Outline]]:
    """Its sections, by title. `section_title` gives the game's own word for each."""
    shown: set[str] = set()
    return {
        title: [_outline(library, feature, shown) for feature in features]
        for title, features in (
            ("Drives", playbook.drives),
            ("Backgrounds", playbook.backgrounds),
            ("Gear", (playbook.gear,) if playbook.gear else ()),
            ("Starting moves", playbook.starting_moves),
            ("Advanced moves", playbook.advanced_moves),
        )
    }


def section_title(library: Library, title: str) -> str:
    terms = library.game.terms
    return {"Drives": f"{terms.drive}s", "Backgrounds": f"{terms.background}s"}.get(title, title)
