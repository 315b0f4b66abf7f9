"""Numbers, text, bonds, and copying, deleting and restoring."""

import pytest

from tests.support.checks import names
from tests.support.clients import CharacterClient
from tests.support.play import begin_level_up


def test_hp_stops_at_zero_and_at_the_maximum(fighter):
    sheets = [fighter.do("adjust", field="hp", by=by)["sheet"] for by in (-99, 5, 99)]
    assert [sheet["hp"]["current"] for sheet in sheets] == [0, 5, 24]


def test_healing_counts_from_zero_when_the_maximum_has_shrunk(fighter):
    fighter.do("adjust", field="hp", by=-20)
    fighter.do("override", number="hp", value=10)
    assert fighter.do("adjust", field="hp", by=3)["sheet"]["hp"] == {"current": 3, "max": 10}


def test_xp_and_coins_cannot_go_below_zero(fighter):
    assert "has 0" in fighter.refused("adjust", field="xp", by=-1)
    assert "has 22" in fighter.refused("adjust", field="coins", by=-23)


def test_a_drafts_starting_coins_are_not_yet_there_to_spend(owner):
    draft = owner.draft()
    draft.pick("supplies", "Shield", "22 Coins")
    assert "Finish" in draft.refused("adjust", field="coins", by=-5)


@pytest.mark.parametrize(
    ("typed", "coins"), [("1,000", 1022), (" 25 ", 47), ("+5", 27), ("−1", 21), (2.0, 24)]
)
def test_numbers_are_read_as_people_type_them(fighter, typed, coins):
    assert fighter.do("adjust", field="coins", by=typed)["sheet"]["coins"] == coins


@pytest.mark.parametrize("typed", ["12.5", 12.5])
def test_a_fraction_of_a_coin_is_refused_for_what_it_is(fighter, typed):
    assert "whole number, not “12.5”" in fighter.refused("adjust", field="coins", by=typed)


def test_a_name_is_tidied_to_one_line(fighter):
    fighter.do("set_text", field="name", value="  Þóra \n the 🐉 ", was=fighter.sheet["name"])
    assert fighter.sheet["name"] == fighter.choice("name")["answer"] == "Þóra the 🐉"


def test_a_finished_character_must_keep_a_name(fighter):
    assert "cannot be empty" in fighter.refused("set_text", field="name", value="  ")
    assert "cannot be empty" in fighter.refused("revise", choice="name", value="", partial=True)


def test_notes_from_one_device_and_damage_from_another_both_survive(fighter):
    fighter.do("set_text", field="notes", value="The duke lies.", was="")
    sheet = fighter.do("adjust", field="hp", by=-3)["sheet"]
    assert (sheet["notes"], sheet["hp"]["current"]) == ("The duke lies.", 21)


def test_a_stale_edit_of_the_notes_is_shown_the_other_text(fighter):
    fighter.do("set_text", field="notes", value="First", was="")
    stale = fighter.send("set_text", field="notes", value="Second", was="")
    assert (stale.status_code, stale.json()["current"], fighter.sheet["notes"]) == (409, "First", "First")


def test_the_same_edit_twice_and_a_browsers_line_ends_are_no_conflict(fighter):
    for was in ("", "", "a\r\nb"):
        assert fighter.do("set_text", field="notes", value="a\r\nb", was=was)["sheet"]["notes"] == "a\nb"


def test_a_bond_fills_its_blank_and_can_be_erased(fighter):
    [bond] = fighter.do("add_bond", text="_____ owes me.", **{"with": "Avon"})["sheet"]["bonds"]
    assert (bond["with"], bond["text"], bond["marks"]) == ("Avon", "Avon owes me.", 0)
    assert fighter.do("remove_bond", bond=bond["id"])["sheet"]["bonds"] == []


def test_three_bonds_with_one_person_is_the_most(fighter):
    for name in ("Avon", "avon", "AVON "):
        fighter.do("add_bond", text="We met.", **{"with": name})
    assert "3 bonds with Avon" in fighter.refused("add_bond", text="Again.", **{"with": "Avon"})


def test_another_characters_bond_cannot_be_erased(owner, fighter):
    [bond] = fighter.do("add_bond", text="We met.", **{"with": "Avon"})["sheet"]["bonds"]
    assert "not on this sheet" in owner.draft().refused("remove_bond", bond=bond["id"])


def test_a_duplicate_has_the_same_sheet_under_new_ids(owner):
    ranger = owner.hero("ranger", level=3, move="Animal Companion")
    ranger.do("add_bond", text="We met.", **{"with": "Avon"})
    ranger.do("override", number="hp", value=30)
    original, copy = ranger.sheet, CharacterClient(owner, ranger.do("duplicate")["created"]).sheet
    assert copy["name"] == original["name"] + " (copy)"
    for section in ("items", "bonds", "followers"):
        assert {row.pop("id") for row in copy[section]}.isdisjoint(
            [row.pop("id") for row in original[section]]
        )
    assert copy | {"id": ranger.id, "name": original["name"]} == original


def test_changing_a_duplicate_leaves_the_original_alone(owner, fighter):
    before, copy = fighter.sheet, CharacterClient(owner, fighter.do("duplicate")["created"])
    copy.pick("defences", "Scale Armour", command="revise")
    assert "Chainmail" not in names(copy, "items") and fighter.sheet == before


def test_a_duplicate_made_during_a_level_up_can_finish_it(owner, fighter):
    begin_level_up(fighter)
    fighter.do("fill", seed=1)
    copy = CharacterClient(owner, fighter.do("duplicate")["created"])
    assert (copy.do("confirm")["sheet"]["level"], fighter.sheet["level"]) == (2, 1)


def test_the_longest_name_still_fits_its_duplicate(owner, fighter):
    fighter.do("set_text", field="name", value="x" * 80)
    assert len(CharacterClient(owner, fighter.do("duplicate")["created"]).sheet["name"]) == 80


def test_a_deleted_character_is_hidden_and_takes_no_commands(owner, fighter):
    fighter.do("delete")
    assert owner.get("/characters").json() == [] and owner.get(f"/characters/{fighter.id}").status_code == 404
    assert "can be restored" in fighter.refused("adjust", status=404, field="xp", by=1)


def test_a_restored_character_is_whole(fighter):
    before = fighter.sheet
    fighter.do("delete")
    fighter.do("restore")
    assert fighter.sheet == before
