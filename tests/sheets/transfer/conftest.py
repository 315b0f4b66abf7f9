import json
from io import BytesIO

import pytest
from PIL import Image


@pytest.fixture
def full_wizard(owner):
    """A level 10 Wizard who has a little of everything that a sheet can hold."""
    hero = owner.hero("wizard", level=10, caveat="Familiar")
    hero.do("write_in", choice="drive", name="Søren's <b>debt</b>", text="Платить 100%", revise=True)
    hero.do("gain", name="Sleight", text="Palm a coin.")
    hero.do("set_text", field="notes", value="  Line one\n\n\tΔύο 龍 ")
    hero.do("adjust", field="coins", by=1234)
    hero.do("buy", ware="woa.horse")
    hero.do("add_item", name="Torch", weight=1, quantity=3, tags=["2 uses", "close"])
    torch = hero.named("items", "Torch")["id"]
    hero.do("use_item", item=torch)
    hero.do("hand_item", item=torch, to=hero.sheet["mounts"][0]["id"], quantity=1)
    hero.do("add_follower", name="Bob", wises=["roads"], tags=["woa.tag-hardy"])
    hero.do("add_bond", text="___ owes me.", **{"with": "Ada"})
    hero.do("mark_bond", bond=hero.sheet["bonds"][0]["id"])
    hero.do("take_damage", amount=5, ignores_armour=True)
    hero.do("set_debility", debility="sick", marked=True)
    hero.do("add_modifier", kind="forward", value=2, label="Aid")
    hero.do("bolster", amount=2)
    hero.do("override", number="load", value=20)
    hero.do("set_spell", spell=hero.sheet["spells"][0]["id"], faded=True)
    picture = BytesIO()
    Image.new("RGB", (40, 30), "teal").save(picture, "PNG")
    owner.script.put(f"/api/v1/characters/{hero.id}/portrait", picture.getvalue(), "image/png")
    return hero


@pytest.fixture
def fighter_export(fighter):
    return json.loads(fighter.visitor.get(f"/characters/{fighter.id}/export").content)
