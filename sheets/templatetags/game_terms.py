"""Template tags that speak in a game's own terms."""

from django import template

from rules import wording
from rules.cards import Card
from rules.library import Library, all_builtin, builtin
from rules.numbers import signed
from rules.outline import Outline
from rules.schema.game import GameData
from rules.schema.playbook import Playbook

register = template.Library()


@register.simple_tag
def all_games() -> list[GameData]:
    return [library.game.data for library in all_builtin()]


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
def vitals(playbook: Playbook | Card) -> dict[str, str]:
    return builtin(playbook.game).game.vitals(playbook)


@register.filter
def only_names(outlines: list[Outline]) -> bool:
    return all(each.is_only_a_name and not each.feature.inferred for each in outlines)


register.filter("coin_grants", wording.coin_grants)
