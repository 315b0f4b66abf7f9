import json

import pytest

from sheets.campaigns.prep.fields import FIELDS
from sheets.transfer.checking import check
from tests.support.checks import everything_stored
from tests.support.prep import OGRE
from tests.support.transfer import anonymous, imported, send

COMMON = {"name": "Søren 龍", "description": "Seen\nby all", "revealed": True, "notes": " Mine "}
FULL = {
    "threat": {
        **{field: field.title() for field in ("impulse", "doom", "cast", "stakes", "custom_move")},
        **{"front": "campaign", "type": "beasts", "portents": "A\nB", "passed": ["B"], "reviewed": [0, 3]},
    },
    "monster": {
        **{field: field for field in ("instinct", "attack", "moves", "qualities", "ranges", "tags")},
        **{"answers": [*OGRE, "spells"], "prompted": {"spells": "Hex"}, "keep": "best"},
        **{"hp": 30, "armour": 0, "damage": 0, "piercing": 0},
    },
    "npc": {"instinct": "To hide", "knack": "Hiding"},
    "place": {"tradition": "Songs", "problem": "Rats", "quality": "Wet"},
}


def export(party):
    return party.gm.get(f"/campaigns/{party.id}/export").json()


@pytest.fixture
def file(party, ada, goblin):
    party.do("remove_prep", kind="npc", id=party.add("npc"))
    ids = {kind: party.add(kind, **COMMON, **values) for kind, values in FULL.items()}
    party.field(goblin, 1)
    party.do("damage_foes", foes=party.field(ids["monster"], 2)[1:], amount=7)
    party.do("npc_bond", npc=ids["npc"], character=ada.id, text="I owe ___.")
    return export(party)


def test_every_field_the_fight_and_bonds_survive_a_round_trip(party, file, stranger):
    assert all({*COMMON, *values} == set(FIELDS[kind].model_fields) for kind, values in FULL.items())
    assert check(json.dumps(file).encode())[1] == []
    before = party.prep
    party.gm, party.id = stranger, imported(stranger, file)["campaign"]
    assert anonymous(party.prep) == anonymous(before) and party.hp["Søren 龍 2"] == 23
    assert export(party)["campaign"] == file["campaign"]
    sheets = party.set("npc", party.one("npc")["id"], "name", "Wynn")["campaign"]["characters"]
    assert sheets[0]["bonds"][-1]["with"] == "Wynn"


def test_bad_prep_in_a_file_is_named_and_nothing_is_stored(file, stranger):
    before = everything_stored()
    for part, field, value in [
        ("monsters", "answers", ["purple"]),
        ("monsters", "hp", -1),
        ("threats", "type", "weather"),
        ("npcs", "name", "x" * 81),
        ("fight", "monster", 2),
    ]:
        bad = json.loads(json.dumps(file))
        bad["campaign"]["prep"][part][0][field] = value
        response = send(stranger, bad)
        assert response.status_code == 422 and f"campaign.prep.{part}[0]" in response.json()["message"]
    assert everything_stored() == before
