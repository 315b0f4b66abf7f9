"""Draws a part of a page once, for as long as what it shows stays the same."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.templatetags import static as django_static
from django.utils.safestring import SafeString

from sheets.templatetags.forms import GUARD_MARK, guard

register = template.Library()

INHERITED = ("library", "playbook", "base_url", "post_url")
_LARGEST = 100_000


class _TooLarge(Exception):
    """Carries a fragment past the cache, which keeps no exception."""


class Cached(template.Node):
    def __init__(self, nodelist: NodeList, given: dict[str, FilterExpression], only: bool) -> None:
        self.nodelist, self.given = nodelist, given
        self.inherited = () if only else INHERITED
        self.names = (*self.inherited, *given)

    def render(self, context: template.Context) -> SafeString:
        self.template = context.template
        values = (*map(context.get, self.inherited), *(each.resolve(context) for each in self.given.values()))
        try:
            html = fragment(self, *values)
        except _TooLarge as large:
            html = large.args[0]
        return SafeString(html.replace(GUARD_MARK, guard(context)) if GUARD_MARK in html else html)


@lru_cache(maxsize=4096, typed=True)
def fragment(node: Cached, *values: Hashable) -> str:
    context = template.Context(dict(zip(node.names, values, strict=True)), use_l10n=False)
    assert node.template
    with context.bind_template(node.template):
        html = node.nodelist.render(context)
    if len(html) > _LARGEST:
        raise _TooLarge(html)
    return html


@register.tag
def cached(parser: Parser, token: Token) -> Cached:
    """`{% cached name=value … %}`. The block sees these values, and the inherited ones unless `only` follows.

    They are also its key, so it cannot be stale. Each must be a value that never changes: no row or loaded.
    """
    words = token.split_contents()[1:]
    given = token_kwargs(words, parser)
    nodelist = parser.parse(("endcached",))
    parser.delete_first_token()
    return Cached(nodelist, given, only=words == ["only"])


@register.simple_tag
@lru_cache(maxsize=256)
def static(path: str) -> str:
    return django_static.static(path)
