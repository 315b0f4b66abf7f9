"""People who use the site, through its API and its pages."""

from django.test import Client

from sheets import access
from sheets.accounts import identity
from sheets.models import Character
from tests.support.factories import PlayerFactory
from tests.support.snapshots import CharacterSnapshot

_built = {}


class Visitor:
    def __init__(self):
        self.player = PlayerFactory()
        self.token = identity.issue_token(self.player)
        self.script = Client(headers={"Authorization": f"Bearer {self.token}"})
        self.browser = Client()
        self.browser.force_login(self.player)

    def get(self, path):
        return self.script.get(f"/api/v1{path}")

    def post(self, path, body=None, **headers):
        return self.script.post(f"/api/v1{path}", body or {}, "application/json", headers=headers)

    def draft(self, playbook="fighter"):
        return CharacterClient(self, self.post("/characters", {"playbook": playbook}).json()["id"])

    def hero(self, playbook="fighter", level=1, seed=1, **picks):
        """A finished character. Each keyword answers the choice whose id ends with it, by option names."""
        recipe = repr((playbook, level, seed, picks))
        if recipe in _built:
            return CharacterClient(self, _built[recipe].store_for(self.player))
        hero = self.draft(playbook)
        hero.do("answer", choice="stats", value=picks.pop("stats", STATS))
        for choice, names in picks.items():
            hero.pick(choice, *([names] if isinstance(names, str) else names))
        hero.do("make_ready", level=level, seed=seed)
        # Homebrew lasts only as long as its test.
        if not access.is_id(playbook):
            _built[recipe] = CharacterSnapshot(hero.id)
        return hero


STATS = {"STR": 2, "DEX": 1, "CON": 1, "INT": 0, "WIS": 0, "CHA": -1}


class CharacterClient:
    def __init__(self, visitor, character_id):
        self.visitor = visitor
        self.id = character_id
        self.url = f"/characters/{character_id}/"

    def played_by(self, visitor):
        return CharacterClient(visitor, self.id)

    @property
    def row(self):
        return Character.objects.get(id=self.id)

    @property
    def sheet(self):
        return self.visitor.get(f"/characters/{self.id}").json()

    def send(self, command, /, **fields):
        return self.visitor.post(f"/characters/{self.id}/commands", {"command": command, **fields})

    def do(self, command, /, **fields):
        response = self.send(command, **fields)
        assert response.status_code == 200, response.json()
        return response.json()

    def refused(self, command, /, status=422, **fields):
        """The message of a refusal that left the sheet as it was."""
        before = self.sheet
        response = self.send(command, **fields)
        assert response.status_code == status, response.json()
        assert self.sheet == before
        return response.json()["message"]

    def choice(self, ending):
        choices = self.visitor.get(f"/characters/{self.id}/choices").json()
        return next(each for each in choices if each["id"].endswith(ending))

    def pick(self, ending, *names, command="answer", **fields):
        choice = self.choice(ending)
        ids = {option["name"]: option["id"] for option in choice["options"]}
        return self.do(command, choice=choice["id"], value=[ids[name] for name in names], **fields)

    def named(self, section, name):
        return next((each for each in self.sheet[section] if name in each["name"]), None)
