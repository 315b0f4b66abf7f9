"""A campaign's prep, as its GM uses it."""

from tests.support.campaigns import Party

GOBLIN = ["horde", "small", "leather", "close"]
"""3 HP, 1 armour and 1d6 damage; 3d6 appear."""
OGRE = ["solitary", "large", "mail", "close", "strength", "slices-metal"]
"""12+4 HP, 2 armour, and 1d6+2+1+2 damage that is 1-piercing, messy and forceful."""


class Prepared(Party):
    @property
    def prep(self):
        return self.gm.get(f"/campaigns/{self.id}/prep").json()

    @property
    def hp(self):
        return {each["name"]: each["hp"] for each in self.prep["fight"]}

    def add(self, kind, **values):
        return self.do("add_prep", kind=kind, values=values)["result"]["id"]

    def set(self, kind, row, field, value, **more):
        return self.do("set_prep", kind=kind, id=row, field=field, value=value, **more)

    def one(self, kind):
        (row,) = self.prep[f"{kind}s"]
        return row

    def field(self, monster, count):
        """Puts monsters on the table, and returns their ids."""
        self.do("add_foes", monster=monster, count=count)
        return [each["id"] for each in self.prep["fight"][-count:]]

    def undo(self, reply):
        return self.do("undo_prep", entry=reply["entry"])

    def page(self, path=""):
        response = self.gm.browser.get(f"{self.url}prep/{path}")
        assert response.status_code == 200
        return response.text


def hp(hero):
    return hero.sheet["hp"]["current"]
