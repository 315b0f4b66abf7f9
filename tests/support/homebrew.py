"""Homebrew and campaigns, as their people use them."""

import json

from sheets.homebrew import publishing
from sheets.models import Homebrew
from tests.support.checks import begin_level_up, page
from tests.support.clients import Hero, Person
from tests.support.transfer import anonymous, imported


class Brew:
    def __init__(self, author, file):
        self.author = author
        self.id = imported(author, file)["playbooks"][0]["id"]

    @property
    def row(self):
        return Homebrew.objects.get(id=self.id)

    def publish(self, document):
        Homebrew.objects.filter(id=self.id).update(draft=document)
        return publishing.publish(self.row)

    def do(self, action, by=None, **fields):
        return (by or self.author).browser.post(f"/homebrew/{self.id}/", {"action": action, **fields})

    def share_with(self, person):
        self.do("share")
        link = f"/shared-playbook/{self.row.share}/"
        assert person.browser.post(link).status_code in (302, 303)
        return link

    def is_offered_to(self, person):
        return self.id in [each["id"] for each in person.get("/playbooks").json()]


class Party:
    def __init__(self, gm):
        self.gm = gm
        made = gm.post("/campaigns", {"name": "The Deep"}).json()
        self.id, self.invite = made["id"], made["invite"]

    def send(self, command, **fields):
        return self.gm.post(f"/campaigns/{self.id}/commands", {"command": command, **fields})

    def offer(self, *playbooks):
        assert self.send("set_playbooks", playbooks=playbooks).status_code == 200

    def seat(self, hero):
        assert hero.person.post(f"/invites/{self.invite}", {"character": hero.id}).status_code == 200
        return hero


def level_up(hero):
    begin_level_up(hero)
    hero.do("fill", seed=1)
    return hero.do("confirm")["sheet"]


def borrowable(hero):
    """Begins a Lamplighter's next level with Wanderer."""
    begin_level_up(hero)
    hero.pick(f"move@{hero.sheet['level'] + 1}", "Wanderer")
    return [each["name"] for each in hero.choice("wanderer/move")["options"] if each["available"]]


def portable(sheet):
    """Without what a copy renames: ids, and homebrew's prefixes."""
    text = json.dumps(sheet | {"campaign": None})
    for playbook in sheet["homebrew"]:
        text = text.replace(playbook, "homebrew")
    return anonymous(json.loads(text))


def carried_away(hero):
    """Its export, imported by someone who has none of its homebrew."""
    newcomer = Person()
    reply = imported(newcomer, hero.person.get(f"/characters/{hero.id}/export").content)
    assert reply["report"] == []
    assert set(reply["characters"][0]["homebrew"]).isdisjoint(hero.sheet["homebrew"])
    return Hero(newcomer, reply["characters"][0]["id"])


def assert_whole(hero):
    assert page(hero) and page(hero, "print/")
    assert level_up(hero)["problems"] == []
    assert portable(carried_away(hero).sheet) == portable(hero.sheet)
