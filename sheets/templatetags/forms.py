"""Template tags for forms that send commands, and links that open dialogs."""

import secrets
from functools import cache
from hashlib import sha256
from html import escape
from urllib.parse import urlencode

from django import template
from django.template import RequestContext
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

_MODES = ("autosave", "repeat", "stay", "confirm")


def _escaped(value: object) -> str:
    return value if isinstance(value, SafeString) else escape(str(value))


@register.simple_tag(takes_context=True)
def form_tokens(context: RequestContext) -> SafeString:
    """The CSRF token, and the request id that makes a plain form's double click harmless."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="_request" value="{}">',
        context["csrf_token"],
        secrets.token_hex(6),
    )


@register.simple_block_tag(takes_context=True)
def command(
    context: RequestContext, content: SafeString, command_name: str, /, **fields: object
) -> SafeString:
    """A form that sends a command with these hidden fields.

    `class`, `id` and `action` are the form's own. `autosave` sends it on every change, `repeat` lets quick
    taps each count, `stay` keeps its dialog open, and `confirm` is a question to ask first.
    `id_` is a field named id.
    """
    action = fields.pop("action", None) or context.get("post_url") or context.request.path
    attributes: list[tuple[str, object]] = [
        (name, fields.pop(name)) for name in ("class", "id") if name in fields
    ]
    modes = {name: value for name in _MODES if (value := fields.pop(name, None))}
    attributes += [(f"data-{name}", value) for name, value in modes.items()]
    fields = {name.removesuffix("_"): value for name, value in fields.items()}
    hidden = {"command": command_name, **fields, **({"_stay": 1} if "stay" in modes else {})}
    shown = "".join(f' {name}="{_escaped(value)}"' for name, value in attributes)
    inputs = "".join(
        f'<input type="hidden" name="{name}" value="{_escaped(value)}">' for name, value in hidden.items()
    )
    start = f'<form method="post" action="{_escaped(action)}" data-command{shown}>'
    return SafeString(f"{start}{form_tokens(context)}{inputs}{content}</form>")


@register.simple_tag(takes_context=True)
def opens(context: RequestContext, dialog: str, preset: str = "", /, **query: object) -> SafeString:
    """The attributes of a link that opens one of the sheet's dialogs."""
    asked = "&".join(
        filter(None, (preset, urlencode({name: value for name, value in query.items() if value})))
    )
    url = f"{context['base_url']}open/{dialog}/" + (f"?{asked}" if asked else "")
    return SafeString(f'href="{escape(url)}" hx-get="{escape(url)}" hx-target="#dialog"')


@register.simple_tag
@cache
def opens_rules(game: str) -> SafeString:
    """The attributes of a link that opens a game's reference over the page."""
    return format_html(
        'href="{0}?game={1}" hx-get="{0}?game={1}" hx-target="#dialog"', reverse("rules"), game
    )


@register.filter
def dom_id(key: str) -> str:
    return "k" + sha256(key.encode()).hexdigest()[:10]
