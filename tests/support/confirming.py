"""Sends a page's own forms, as a browser without scripts would."""

from django.http import QueryDict

from tests.support.checks import page
from tests.support.html import select


def _submit(hero, form, changes):
    fields = QueryDict(mutable=True)
    for field in form.select("input[type=hidden]"):
        fields.appendlist(field["name"], field.get("value", ""))
    return hero.visitor.browser.post(form["action"], dict(fields.lists()) | changes, follow=True).text


def form_with(html, **hidden):
    wanted = "".join(f':has([name="{name}"][value="{value}"])' for name, value in hidden.items())
    return next(iter(select(html, f"form{wanted}")))


def send(hero, path, hidden, changes=None):
    """The page that follows the form with these hidden fields."""
    return _submit(hero, form_with(page(hero, path), **hidden), changes or {})


def tick(hero, step, choice, *options):
    return send(hero, f"build/{step}/", {"command": "revise", "choice": choice}, {"value[]": ["", *options]})


def is_asking(html):
    return bool(select(html, "#consequences"))


def go_ahead(hero, html):
    return _submit(hero, select(html, "#dialog-body form")[0], {})


def undo(hero, html):
    return _submit(hero, form_with(html, command="undo"), {})
