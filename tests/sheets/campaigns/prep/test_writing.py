import pytest

from rules.gm.toolkit import toolkit
from sheets.campaigns.prep.fields import FIELDS, ROLLED_ON
from sheets.common.fields import parse
from tests.support.checks import page
from tests.support.prep import OGRE, Prepared

TABLES = {each.id: each.entries for each in toolkit("woa").tables}


def test_a_monsters_numbers_follow_its_answers(party, ogre):
    tags = ["reach", "solitary", "large", "messy", "forceful"]
    assert party.one("monster")["stats"] == {
        "hp": 16,
        "armour": 2,
        "damage": "1d6+5",
        "piercing": 1,
        "tags": tags,
    }
    party.set("monster", ogre, "answers", [*OGRE, "no-anatomy", "skilled-attack"])
    stats = party.one("monster")["stats"]
    assert (stats["hp"], stats["armour"], stats["damage"]) == (19, 3, "b[2d6]+5")


def test_every_result_can_be_overridden_and_put_back(party, ogre):
    before = party.one("monster")["stats"]
    overrides = {"hp": "40", "armour": 0, "damage": "-1", "piercing": 4, "keep": "worst"}
    overrides |= {"ranges": "Far", "tags": "Ignores Armor, ,slimy"}
    for field, value in overrides.items():
        party.set("monster", ogre, field, value)
    tags = ["far", "ignores armour", "slimy"]
    assert party.one("monster")["stats"] == {
        "hp": 40,
        "armour": 0,
        "damage": "w[2d6]-1",
        "piercing": 4,
        "tags": tags,
    }
    for field in overrides:
        party.set("monster", ogre, field, "")
    assert party.one("monster")["stats"] == before


def test_the_moves_that_its_answers_call_for_are_asked_and_shown_in_the_fight(party):
    written = {"spells": "Hurl a hex", "adaptation": "Wings", "trickery": "No longer asked"}
    hag = party.add(
        "monster", answers=["group", "spells", "adaptation"], prompted=written, moves="Cackle\n\nFlee"
    )
    assert [f'name="value.{each}"' in party.page(f"monster/{hag}/") for each in written] == [
        True,
        True,
        False,
    ]
    party.field(hag, 1)
    assert "<li>Hurl a hex</li><li>Cackle</li><li>Flee</li>" in party.page() and "Wings" in party.page()


def test_a_threat_shows_the_moves_of_each_of_the_eight_types(party):
    threat, types = party.add("threat"), toolkit("woa").threat_types
    for each in types:
        party.set("threat", threat, "type", each.id)
        assert party.page(f"threat/{threat}/").count("<li>") == len(each.moves) + len(each.impulses)
    assert len(types) == 8


def test_threats_are_listed_by_front(party):
    for front in ("independent", "campaign", "adventure"):
        party.add("threat", name=f"Of the {front}", front=front)
    page = party.page()
    places = [
        page.index(each)
        for front in ("campaign", "adventure")
        for each in (f"{front} front", f"Of the {front}")
    ]
    assert places == sorted(places) and places[-1] < page.index("independent front")


@pytest.mark.parametrize(
    ("portents", "passed"),
    [
        ("Smoke rises\nFire", "Smoke rises"),
        ("Fire\nSmoke", "Smoke"),
        ("Sparks\nSmoke\nFire", "Smoke"),
        ("Fire", ""),
    ],
)
def test_a_tick_stays_with_its_portent(party, portents, passed):
    threat = party.add("threat", portents="Smoke\nFire", passed=["Smoke"])
    party.set("threat", threat, "portents", portents, was="Smoke\nFire")
    page = party.page(f"threat/{threat}/")
    assert [each for each in portents.split("\n") if f'value="{each}" checked' in page] == [passed] * bool(
        passed
    )


def test_typing_over_a_co_gms_text_is_a_conflict(party):
    threat = party.add("threat", notes="Theirs")
    response = party.send("set_prep", kind="threat", id=threat, field="notes", value="Mine", was="")
    assert (response.status_code, response.json()["current"]) == (409, "Theirs")
    assert party.one("threat")["notes"] == "Theirs"


@pytest.mark.parametrize("kind", ["npc", "place"])
def test_each_part_is_rolled_on_its_own_table_and_rolled_again_alone(party, kind):
    row = party.add(kind)
    for field, table in ROLLED_ON[kind].items():
        before = party.one(kind)
        party.do("reroll", kind=kind, id=row, field=field)
        after = party.one(kind)
        assert before[field] in TABLES[table] and after[field] in TABLES[table]
        assert [name for name in after if after[name] != before[name]] == [field]
    party.do("reroll", kind=kind, id=row)
    assert {name for name, value in party.one(kind).items() if value != after[name]} == set(ROLLED_ON[kind])


def test_every_entry_of_the_tables_fits_its_field():
    for kind, fields in ROLLED_ON.items():
        for field, table in fields.items():
            for entry in TABLES[table]:
                assert getattr(parse(FIELDS[kind], {field: entry}), field) == entry


def test_an_npc_becomes_a_follower(party, ada):
    npc = party.add("npc", name="Wynn", instinct="To get rich", knack="Picks locks")
    party.do("npc_follows", npc=npc, character=ada.id)
    follower = ada.named("followers", "Wynn")
    assert all(each in page(ada) for each in ("To get rich", "Picks locks"))
    assert (follower["hp"]["max"], follower["damage"]) == (6, "1d6")


def people(hero):
    return [bond["with"] for bond in hero.sheet["bonds"] if "drink" in bond["text"]]


def test_a_bond_follows_an_npcs_name_only_while_it_is_revealed_to_the_character(party, ada):
    npc = party.add("npc", name="The stranger")
    party.do("npc_bond", npc=npc, character=ada.id, text="I owe ___ a drink.")
    party.set("npc", npc, "name", "King Orm")
    assert people(ada) == ["The stranger"]
    party.set("npc", npc, "revealed", True)
    assert people(ada) == ["King Orm"]
    ada.do("leave")
    assert people(ada) == ["The stranger"]


def test_a_player_can_bond_only_with_a_revealed_npc(party, ada):
    npcs = [party.add("npc", name="Wynn", revealed=True), party.add("npc", name="Orm")]
    dialog = ada.person.browser.get(f"{ada.url}open/bond/").text
    assert ">Wynn<" in dialog and ">Orm<" not in dialog
    for npc, name in zip(npcs, ("wynn", "Orm"), strict=True):
        ada.do("add_bond", text="___ owes me a drink.", **{"with": name})
        party.set("npc", npc, "name", "Renamed")
        party.set("npc", npc, "revealed", True)
    assert people(ada) == ["Renamed", "Orm"]
    ada.refused("add_bond", text="A guess", npc=npcs[1], **{"with": "Orm"})


def test_bad_writing_names_its_cause_and_changes_nothing(party, ada, goblin, stranger):
    ids = {"monster": goblin, "threat": party.add("threat"), "npc": party.add("npc")}
    for cause, kind, field, value in [
        ("80 characters", "npc", "name", "x" * 81),
        ("10,000 characters", "npc", "notes", "x" * 10_001),
        ("control character", "npc", "knack", "a\x00b"),
        ("valid string", "npc", "name", None),
        ("no field", "npc", "campaign_id", "x"),
        ("beasts, hordes", "threat", "type", "weather"),
        ("'adventure' or 'campaign'", "threat", "front", "home"),
        ("valid list", "threat", "passed", {"a": 1}),
        ("no answer", "monster", "answers", ["purple"]),
        ("only one answer", "monster", "answers", ["tiny", "huge"]),
        ("1 or more", "monster", "hp", 0),
        ("999 or less", "monster", "armour", 1000),
        ("whole number", "monster", "damage", "2d6"),
    ]:
        assert cause in party.refused("set_prep", kind=kind, id=ids[kind], field=field, value=value)
    theirs = Prepared(party.gm).add("npc")
    for cause, command, fields in [
        ("'npc' or 'place'", "add_prep", {"kind": "dragon"}),
        ("not a known field", "add_prep", {"kind": "npc", "values": {"removed": True}}),
        ("not in this campaign", "remove_prep", {"kind": "npc", "id": theirs}),
        ("not in this campaign", "remove_prep", {"kind": "place", "id": ids["npc"]}),
        ("no table", "reroll", {"kind": "npc", "id": ids["npc"], "field": "notes"}),
        ("no table", "reroll", {"kind": "monster", "id": goblin}),
        ("cannot be empty", "npc_bond", {"npc": ids["npc"], "character": ada.id, "text": " "}),
        ("not in this campaign", "npc_follows", {"npc": ids["npc"], "character": stranger.draft().id}),
    ]:
        assert cause in party.refused(command, **fields), (command, fields)


def test_a_table_holds_500_monsters(party, goblin):
    for _ in range(10):
        party.do("add_foes", monster=goblin, count=50)
    assert "at most 500 monsters on the table" in party.refused("add_foes", monster=goblin, count=1)
