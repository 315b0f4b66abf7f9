"""Template tags for the controls that recur. Each draws one template in `common/`.

Keywords that a tag does not name become attributes of its `<input>`, and `True` gives a bare one.
"""

from collections.abc import Iterable
from typing import Any

from django import template
from django.forms.utils import flatatt
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

register = template.Library()

Values = dict[str, Any]


@register.inclusion_tag("common/field.html")
def text_field(label: str, name: str, grow: bool = False, short: bool = False, **attributes: Any) -> Values:
    """A labelled input. `grow` fills the rest of its row, and `short` is wide enough for a number."""
    return {"label": label, "name": name, "grow": grow, "short": short, "attributes": flatatt(attributes)}


@register.inclusion_tag("common/field.html")
def number_field(label: str, name: str, **attributes: Any) -> Values:
    """Brings up a phone's number pad. That may have no minus, so a signed number needs a text field."""
    return text_field(label, name, inputmode="numeric", **attributes)


def _choice(name: str, value: object = 1, checked: object = False, **attributes: Any) -> Values:
    return {"name": name, "value": value, "attributes": flatatt(attributes | {"checked": bool(checked)})}


@register.simple_block_tag
def checkbox(content: SafeString, name: str, **attributes: Any) -> SafeString:
    """A row with a checkbox. The block is its label."""
    return render_to_string("common/checkbox.html", _choice(name, **attributes) | {"content": content})


@register.simple_block_tag
def number_row(content: SafeString, name: str, **attributes: Any) -> SafeString:
    """Like a checkbox's row, with a small number in place of the box."""
    values = {"name": name, "attributes": flatatt(attributes), "content": content}
    return render_to_string("common/number_row.html", values)


@register.inclusion_tag("common/chip.html")
def checkbox_chip(label: str, name: str, **attributes: Any) -> Values:
    return _choice(name, **attributes) | {"type": "checkbox", "label": label}


@register.inclusion_tag("common/chip.html")
def radio_chip(label: str, name: str, **attributes: Any) -> Values:
    return _choice(name, **attributes) | {"type": "radio", "label": label}


@register.inclusion_tag("common/options.html")
def options(things: Iterable[Any], label: str = "name", selected: str = "") -> Values:
    """An `<option>` for each thing, valued by its id. `label` names the attribute to show."""
    return {"options": [(each.id, getattr(each, label)) for each in things], "selected": selected}


@register.inclusion_tag("common/stepper.html")
def stepper(value: object, less: str, more: str) -> Values:
    """A number between − and + buttons, which screen readers call `less` and `more`."""
    return {"value": value, "less": less, "more": more}


@register.inclusion_tag("common/pdf_links.html")
def pdf_links(title: str, route: str, *arguments: str) -> Values:
    return {"title": title, "address": reverse(route, args=arguments)}


@register.simple_block_tag
def toast(content: SafeString) -> SafeString:
    return render_to_string("common/toast.html", {"content": content})
