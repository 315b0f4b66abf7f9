"""Freebooters whose numbers are known."""

SCORES = {"STR": 13, "DEX": 9, "CON": 16, "INT": 8, "WIS": 12, "CHA": 13, "LUC": 10}
"""+1, +0, +2, -1, +0, +1 and +0."""


def draft(owner, playbook="fighter", **scores):
    hero = owner.draft(f"freebooters-{playbook}")
    hero.do("answer", choice="stats", value=SCORES | scores)
    return hero


def freebooter(owner, **scores):
    """A Good Fighter with 10 HP, 5 silver, chainmail and antitoxin: 2 armour, and 6 of 9 Load."""
    hero = draft(owner, **scores)
    hero.do("answer", choice="hp", value="8")
    hero.do("answer", choice=hero.choice("rolled-coins")["id"], value="5")
    for choice, name in {"drive": "Good", "armour": "Chainmail", "extra": "Antitoxin"}.items():
        hero.pick(choice, name)
    hero.do("make_ready", seed=1)
    return hero


def level_up_freebooter(hero, stat=None, die=None):
    hero.do("adjust", field="xp", by=hero.sheet["xp_to_level"])
    level = hero.do("begin_level_up")["sheet"]["level"] + 1
    if stat:
        hero.pick(f"stat@{level}", stat)
    else:
        hero.do("write_in", choice=f"move@{level}", name="Bend Iron", text="You can bend it.")
    if die:
        hero.do("answer", choice=f"hp@{level}", value=str(die))
    return hero.do("confirm")["sheet"]
