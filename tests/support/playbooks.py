"""Playbook documents to start from."""

import re

import yaml

from rules.authoring.documents import document_of
from rules.library import find_playbook
from tests.support.server import CHECKOUT

EXAMPLE = re.search(r"```yaml\n(.*?)```", (CHECKOUT / "docs/playbook-files.md").read_text("utf-8"), re.S)[1]


def lamplighter(**changes):
    """The manual's example: 20 HP, Kindle, and the advanced moves Steady Hand, Beacon and Wanderer."""
    document = yaml.safe_load(EXAMPLE)
    del document["format"], document["version"]
    return document | {"game": "woa"} | changes


def copy_of(playbook):
    return document_of(find_playbook(playbook))


def addon(role, **feature):
    pool = {"id": "pieces", "name": "Custom", "role": role, "features": [{"id": "piece", **feature}]}
    facts = {"format": "woa-playbook", "game": "woa", "piece": True, "hp": 1, "damage": "1d6"}
    return facts | {"name": feature["name"], "pools": [pool]}
