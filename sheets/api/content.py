"""Routes that read the games' content."""

from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse
from ninja import Router
from typing_extensions import TypedDict

from rules.cards import Card
from rules.library import DEFAULT_GAME, Library
from rules.schema.feature import Feature
from rules.schema.playbook import Playbook
from sheets.api.support import maybe_player, replies, reply
from sheets.common.games import library_or_404
from sheets.homebrew import queries

router = Router(auth=None, tags=["content"])


class Named(TypedDict):
    id: str
    name: str


class PlaybookMove(Named):
    min_level: int | None
    requires: list[str]
    replaces: str | None
    max_takes: int
    roll: list[str]


class PlaybookJson(Named):
    hp: int
    damage: str
    starting_bonds: int
    drives: list[Named]
    backgrounds: list[Named]
    starting_moves: list[PlaybookMove]
    advanced_moves: list[PlaybookMove]
    spells: list[Named]


class WareJson(Named):
    price: int | None
    weight: int
    tags: list[str]
    uses: int | None


def _named(things: Iterable[Feature | Playbook | Card]) -> list[Named]:
    return [{"id": thing.id, "name": thing.name} for thing in things]


def _move(library: Library, move: Feature) -> PlaybookMove:
    # Where any one of several moves will do, none of them is required.
    needed = dict.fromkeys((*move.requires, *(move.improves if len(move.improves) == 1 else ())))
    return {
        "id": move.id,
        "name": move.name,
        "min_level": move.min_level,
        "requires": [library.name_of(each) for each in needed],
        "replaces": move.replaces and library.name_of(move.replaces),
        "max_takes": move.max_takes,
        "roll": list(move.roll.stats) if move.roll else [],
    }


@router.get("/playbooks", response=replies(list[Named]))
def list_playbooks(request: HttpRequest, game: str = DEFAULT_GAME) -> HttpResponse:
    """The built-in playbooks, and with a token the homebrew that you can use."""
    return reply(_named(queries.playbooks_for(maybe_player(request), library_or_404(game).game.data.id)))


@router.get("/playbooks/{playbook_id}", response=replies(PlaybookJson))
def get_playbook(request: HttpRequest, playbook_id: str) -> HttpResponse:
    library, playbook = queries.readable(maybe_player(request), playbook_id)
    return reply(
        PlaybookJson(
            id=playbook.id,
            name=playbook.name,
            hp=playbook.hp,
            damage=playbook.damage,
            starting_bonds=playbook.starting_bonds,
            drives=_named(playbook.drives),
            backgrounds=_named(playbook.backgrounds),
            starting_moves=[_move(library, move) for move in playbook.starting_moves],
            advanced_moves=[_move(library, move) for move in playbook.advanced_moves],
            spells=_named(playbook.spells),
        )
    )


@router.get("/games/{game}/moves", response=replies(list[Named]))
def list_moves(request: HttpRequest, game: str) -> HttpResponse:
    """The moves that every character shares."""
    return reply(_named(library_or_404(game).game.moves.values()))


@router.get("/games/{game}/equipment", response=replies(list[WareJson]))
def list_equipment(request: HttpRequest, game: str) -> HttpResponse:
    """The price list. A price is null where it depends on something else."""
    return reply(
        [
            WareJson(
                id=each.id,
                name=each.name,
                price=each.price,
                weight=each.weight,
                tags=list(each.tags),
                uses=each.uses,
            )
            for each in library_or_404(game).game.wares.values()
        ]
    )
