"""Books that a test keeps by the rulebook, to check the site's against."""

from collections import Counter
from dataclasses import dataclass

from tests.support.clients import CharacterClient

# Each account's ware in each game, and how many uses one has.
GOODS = {
    "Healing Potion": ({"woa": "woa.healing-potion", "freebooters": "freebooters.healing-potion"}, 1),
    "Rations": ({"woa": "woa.rations", "freebooters": "freebooters.rations"}, 5),
    "ammo": ({"woa": "woa.arrows", "freebooters": "freebooters.quiver"}, 3),
}
ACCOUNTS = ("coins", "xp", "level", "stash", "hold", "forward", "Preparation", "followers", *GOODS)


def goods_of(item):
    """The account that an item counts in, if any."""
    if "ammo" in item["tags"]:
        return "ammo"
    return item["name"] if item["name"] in GOODS else None


def uses_in(item):
    """Of the whole stack: all are full but the open one."""
    full = GOODS[goods_of(item)][1]
    return (item["quantity"] - 1) * full + (item["uses"] or 1)


def all_items(sheet):
    return [*sheet["items"], *(item for each in sheet["followers"] for item in each["items"])]


def accounts_on(sheet):
    """What a sheet says that its character has."""
    found = Counter({name: sheet[name] for name in ("coins", "xp", "level")})
    found["stash"] = sheet.get("stash", {}).get("silver", 0)
    found["forward"] = sum(each["value"] for each in sheet["modifiers"])
    found["followers"] = len(sheet["followers"])
    for each in sheet["counters"]:
        found["hold" if each["name"].endswith(" hold") else each["name"]] += each["value"]
    for item in filter(goods_of, all_items(sheet)):
        found[goods_of(item)] += uses_in(item)
    return {name: found[name] for name in ACCOUNTS}


@dataclass(eq=False)
class Line:
    """One step that the site accepted, and what it should have moved."""

    hero: CharacterClient
    change: str
    amounts: dict
    """By (the id of a character or a roll, account)."""
    entry: str = ""
    """Its line in the prep's log, if it has one."""
    undoes: "Line | None" = None
    is_undone: bool = False

    @property
    def is_undo(self):
        return self.undoes is not None and not self.undoes.is_undo


class Ledger:
    def __init__(self):
        self.lines = []
        self.balances = Counter()

    def open(self, hero):
        self.balances.update({(hero.id, name): has for name, has in accounts_on(hero.sheet).items()})

    def write(self, hero, reply, amounts, undoes=None):
        self.balances.update(amounts)
        self.lines.append(Line(hero, reply["change"], amounts, reply.get("entry", ""), undoes))

    def reverse(self, line, reply):
        """An undo moves back exactly what its step moved."""
        line.is_undone = True
        self.write(line.hero, reply, {place: -amount for place, amount in line.amounts.items()}, line)

    def accounts_of(self, hero):
        return {name: self.balances[hero.id, name] for name in ACCOUNTS}

    def play_of(self, hero):
        """The steps on this character's own sheet that stand."""
        return [
            each for each in self.lines if each.hero.id == hero.id and not (each.is_undone or each.is_undo)
        ]
