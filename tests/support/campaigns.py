"""A campaign, as its GM uses it."""

from urllib.parse import urlsplit

from tests.support.checks import everything_stored
from tests.support.clients import Person


class Party:
    def __init__(self, gm, game="woa"):
        self.gm = gm
        self.id = gm.post("/campaigns", {"name": "The Deep", "game": game}).json()["id"]
        self.url = f"/campaigns/{self.id}/"

    @property
    def state(self):
        return self.gm.get(f"/campaigns/{self.id}").json()

    @property
    def join_url(self):
        return f"/join/{self.state['invite']}/"

    @property
    def review(self):
        return self.gm.get(f"/campaigns/{self.id}/review").json()

    def seat(self, hero, name):
        hero.do("set_text", field="name", value=name)
        assert hero.person.post(f"/invites/{self.state['invite']}", {"character": hero.id}).status_code == 200
        return hero

    def send(self, command, /, sender=None, key="", **fields):
        body = {"command": command, **fields}
        return (sender or self.gm).post(f"/campaigns/{self.id}/commands", body, **{"Idempotency-Key": key})

    def do(self, command, /, **fields):
        response = self.send(command, **fields)
        assert response.status_code == 200, response.json()
        return response.json()

    def refused(self, command, /, status=422, **fields):
        before = everything_stored()
        response = self.send(command, **fields)
        assert response.status_code == status, response.json()
        assert everything_stored() == before
        return response.json()["message"]

    def link(self, **fields):
        return urlsplit(self.do("hand_over", **fields)["link"]).path

    def co_gm(self):
        person = Person()
        assert person.browser.post(self.link()).url == self.url
        return person

    def screen(self, person=None):
        response = (person or self.gm).browser.get(self.url)
        assert response.status_code == 200
        return response.text


def history(hero):
    return hero.person.get(f"/characters/{hero.id}/history").json()


def sees(person, thing):
    return person.browser.get(thing.url).status_code == 200
