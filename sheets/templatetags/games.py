"""Template tags that speak in a game's own terms."""

from django import template

from rules import wording
from rules.games import GAMES
from rules.library import Library, builtin
from rules.numbers import signed
from rules.reading import Reading
from rules.schema.game import GameData
from rules.schema.playbook import Playbook

register = template.Library()


@register.simple_tag
def all_games() -> list[GameData]:
    return [builtin(game).game.data for game in GAMES]


@register.filter
def money(amount: int, library: Library) -> str:
    return library.game.terms.money(amount)


@register.filter
def role_name(role: str, library: Library) -> str:
    return library.game.terms.role(role)


@register.filter
def modifier_of(score: int, library: Library) -> str:
    return signed(library.game.modifier(score))


@register.filter
def vitals(playbook: Playbook) -> dict[str, str]:
    return builtin(playbook.game).game.vitals(playbook)


@register.filter
def only_names(readings: list[Reading]) -> bool:
    return all(each.is_only_a_name and not each.feature.inferred for each in readings)


register.filter("coin_gifts", wording.coin_gifts)
