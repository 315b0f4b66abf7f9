"""Ways to look at what a test has made."""

import re
from html import unescape

from django.apps import apps

from sheets.models import Tally

PLAYBOOKS = {
    "barbarian": (26, "1d6+2", 4),
    "bard": (20, "1d6", 6),
    "cleric": (22, "1d6", 4),
    "druid": (20, "1d6", 4),
    "fighter": (24, "1d6+2", 4),
    "immolator": (18, "1d6+1", 3),
    "paladin": (24, "1d6+2", 4),
    "ranger": (22, "1d6+1", 4),
    "thief": (20, "1d6+1", 4),
    "wizard": (18, "1d6", 3),
}
"""HP, damage and starting bonds."""

SCRIPTED = {"HX-Request": "true"}
STEPS = ["playbook", "look", "drive", "stats", "gear", "moves", "advanced", "bonds"]
DIALOGS = ["menu/", "xp/", "coins/", "bond/", "gain/"]
DIALOGS += [f"number/?of={number}" for number in ("hp", "armour", "load", "damage", "STR")]


def names(hero, section):
    return [each["name"] for each in hero.sheet[section]]


def page(hero, path=""):
    response = hero.visitor.browser.get(hero.url + path)
    assert response.status_code == 200, path
    return response.text


def fragment(hero, path):
    response = hero.visitor.browser.get(hero.url + path, headers=SCRIPTED)
    assert response.status_code == 200, path
    return response.text


def every_dialog(hero):
    """Follows the links from the sheet, and from each dialog that they open."""
    found, unread = {}, [page(hero)]
    while unread:
        for path in map(unescape, re.findall(r'href="[^"]*/(open/[^"]*)"', unread.pop())):
            if path not in found:
                found[path] = fragment(hero, path)
                unread.append(found[path])
    return found


def everything_stored():
    """But for the counts behind rate limits, which a refused request also raises."""
    models = apps.get_app_config("sheets").get_models(include_auto_created=True)
    return [list(model.objects.order_by("pk").values()) for model in models if model is not Tally]
