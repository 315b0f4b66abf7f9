"""The gallery, and each playbook to read in full."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules.library import DEFAULT_GAME, Library
from rules.schema.choices import Choice, Pick
from rules.schema.effects import GrantFeature
from rules.schema.feature import Feature, Pool
from rules.schema.playbook import Playbook
from sheets import access
from sheets.homebrew import shelf


@dataclass(frozen=True)
class Reading:
    """A feature with everything that it offers, each pool spelt out where it first appears."""

    feature: Feature
    asks: list[tuple[Choice, list[tuple[Pool, list["Reading"]]]]]
    brings: list["Reading"]


def _reading(library: Library, feature: Feature, shown: set[str]) -> Reading:
    fresh: list[tuple[Choice, list[str]]] = []
    for choice in feature.choices:
        pools = [pool for pool in choice.pools if pool not in shown] if isinstance(choice, Pick) else []
        shown.update(pools)
        fresh.append((choice, pools))

    def spelt_out(pool: Pool) -> tuple[Pool, list[Reading]]:
        return pool, [_reading(library, each, shown) for each in pool.features]

    asks = [(choice, [spelt_out(library.pools[pool]) for pool in pools]) for choice, pools in fresh]
    brought = [library.entries[each.feature] for each in feature.effects if isinstance(each, GrantFeature)]
    return Reading(feature, asks, [_reading(library, entry.feature, shown) for entry in brought])


@require_safe
def gallery(request: HttpRequest) -> HttpResponse:
    player = access.visitor(request)
    own = list(player.homebrew.order_by("id")) if player else []
    context = {
        "playbooks": shelf.playbooks_for(player, DEFAULT_GAME),
        "own": own,
        "deleted": [each for each in own if each.removed],
    }
    return render(request, "playbooks/gallery.html", context)


@require_safe
def read(request: HttpRequest, playbook_id: str) -> HttpResponse:
    return reading_page(request, *shelf.readable(access.visitor(request), playbook_id))


def reading_page(
    request: HttpRequest, library: Library, playbook: Playbook, invited: bool = False
) -> HttpResponse:
    shown: set[str] = set()
    sections = [
        (title, [_reading(library, feature, shown) for feature in features])
        for title, features in (
            ("Drives", playbook.drives),
            ("Backgrounds", playbook.backgrounds),
            ("Gear", (playbook.gear,) if playbook.gear else ()),
            ("Starting moves", playbook.starting_moves),
            ("Advanced moves", playbook.advanced_moves),
        )
    ]
    levels = range(1, library.game.max_level + 1)
    context = {
        "playbook": playbook,
        "library": library,
        "sections": sections,
        "levels": levels,
        "invited": invited,
    }
    return render(request, "playbooks/read.html", context)
