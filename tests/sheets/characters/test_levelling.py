import pytest
from django.db import OperationalError

from sheets.common import events
from tests.support.checks import PLAYBOOKS, everything_stored, names
from tests.support.clients import STATS, CharacterClient
from tests.support.play import begin_level_up


def answer_as_a_script_would(hero, sheet):
    while choice := next((each for each in sheet["choices"] if each["open"]), None):
        available = [option["id"] for option in choice["options"] if option["available"]]
        value = {"pick": available[: choice["min"]], "write": "Something", "assign": STATS}[choice["kind"]]
        sheet = hero.do("answer", choice=choice["id"], value=value)["sheet"]


def end(owner, ending):
    hero = owner.hero("thief", level=10)
    begin_level_up(hero)
    hero.pick("ending@11", ending)
    created = hero.do("confirm")["created"]
    return hero.sheet, created and CharacterClient(owner, created).sheet


@pytest.mark.parametrize("playbook", PLAYBOOKS)
def test_every_playbook_is_built_and_levelled_to_ten(owner, playbook):
    hero = owner.draft(playbook)
    answer_as_a_script_would(hero, hero.sheet)
    hero.do("confirm")
    hero.do("adjust", field="xp", by=sum(range(8, 17)))
    for level in range(2, 11):
        sheet = hero.do("begin_level_up")["sheet"]
        if level % 2:
            hero.do("fill", seed=level)
        else:
            answer_as_a_script_would(hero, sheet)
        sheet = hero.do("confirm")["sheet"]
    assert (sheet["level"], sheet["xp"], sheet["choices"], sum(sheet["stats"].values())) == (10, 0, [], 8)
    assert (sheet["hp"]["max"], sheet["damage"]) == PLAYBOOKS[playbook][:2]


def test_a_level_needs_seven_xp_plus_the_current_level(fighter):
    fighter.do("adjust", field="xp", by=7)
    assert "costs 8 XP, and you have 7" in fighter.refused("begin_level_up")


def test_a_level_keeps_spare_xp_and_heals_nothing(fighter):
    begin_level_up(fighter)
    fighter.do("fill", seed=1)
    fighter.do("adjust", field="xp", by=3)
    fighter.do("adjust", field="hp", by=-5)
    sheet = fighter.do("confirm")["sheet"]
    assert (sheet["level"], sheet["xp"], sheet["xp_to_level"], sheet["hp"]["current"]) == (2, 3, 9, 19)


def test_the_sheet_stays_as_it_is_until_the_level_is_confirmed(fighter):
    before = begin_level_up(fighter)
    fighter.pick("move@2", "Ironclad")
    fighter.pick("stat@2", "STR")
    assert fighter.sheet | {"choices": []} == before | {"choices": []}
    sheet = fighter.do("confirm")["sheet"]
    assert (sheet["stats"]["STR"], sheet["load"]["carried"], sheet["load"]["max"]) == (3, 4, 11)


def test_cancelling_drops_the_answers_and_costs_nothing(fighter):
    before = begin_level_up(fighter)
    fighter.do("fill", seed=1)
    fighter.do("cancel_level_up")
    assert fighter.do("begin_level_up")["sheet"] == before


def test_a_level_cannot_be_confirmed_with_a_choice_open(fighter):
    begin_level_up(fighter)
    fighter.pick("move@2", "Ironclad")
    assert "Stat to raise" in fighter.refused("confirm")


def test_xp_lost_during_a_level_up_stops_it(fighter):
    begin_level_up(fighter)
    fighter.do("fill", seed=1)
    fighter.do("adjust", field="xp", by=-1)
    assert "costs 8 XP" in fighter.refused("confirm")


def test_a_level_up_that_fails_midway_leaves_everything_as_it_was(fighter, monkeypatch):
    def fail(*_, **__):
        raise OperationalError("disk I/O error")

    begin_level_up(fighter)
    fighter.do("fill", seed=1)
    before = everything_stored()
    monkeypatch.setattr(events, "publish", fail)  # It comes after the rows are saved.
    assert fighter.send("confirm").status_code == 503
    assert everything_stored() == before


def test_level_up_commands_out_of_turn_are_refused(owner, fighter):
    assert "still a draft" in owner.draft().refused("begin_level_up")
    assert "No level-up" in fighter.refused("cancel_level_up")
    begin_level_up(fighter)
    assert "already under way" in fighter.refused("begin_level_up")


def test_a_stale_answer_cannot_change_a_confirmed_level(owner):
    assert "already settled" in owner.hero(level=2).refused(
        "answer", choice="stat@2", value=["woa.raise-cha"]
    )


def test_a_wizard_learns_a_spell_at_level_three(owner):
    wizard = owner.hero("wizard", level=2, move="Erudite")
    known = len(names(wizard, "spells"))
    begin_level_up(wizard)
    wizard.do("answer", choice="move@3", value=["wizard.sage-advice"])
    wizard.do("fill", seed=1)
    assert len(wizard.do("confirm")["sheet"]["spells"]) == known + 1


def test_retiring_keeps_the_sheet_at_level_ten(owner):
    old, new = end(owner, "Retire to safety")
    assert (old["status"], old["level"], new) == ("retired", 10, None)
    assert "retired" in CharacterClient(owner, old["id"]).refused("begin_level_up")


def test_an_apprentice_is_a_new_linked_character(owner):
    old, new = end(owner, "Take on an apprentice")
    assert (old["status"], old["level"], old["xp"]) == ("active", 10, 0)
    assert (new["status"], new["level"], new["name"], new["predecessor"]) == ("draft", 1, "", old["id"])


def test_changing_playbooks_retires_the_sheet_and_keeps_the_name(owner):
    old, new = end(owner, "Change playbooks")
    sheet = CharacterClient(owner, new["id"]).do("change_playbook", playbook="bard")["sheet"]
    assert (old["status"], sheet["name"], sheet["predecessor"]) == ("retired", old["name"], old["id"])
