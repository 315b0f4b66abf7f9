import pytest

from tests.support.checks import names
from tests.support.clients import STATS


@pytest.fixture
def draft(owner):
    return owner.draft("fighter")


def still_open(hero):
    return [choice["id"] for choice in hero.sheet["choices"] if choice["open"]]


def test_a_new_character_is_a_draft_with_choices_of_three_kinds(draft):
    assert draft.sheet["status"] == "draft"
    assert {choice["kind"] for choice in draft.sheet["choices"]} == {"pick", "write", "assign"}


def test_an_answer_of_each_kind_is_saved_at_once(draft):
    answers = {"name": "Hawke", "stats": STATS, "drive": ["fighter.victor"]}
    for choice, value in answers.items():
        draft.do("answer", choice=choice, value=value)
    assert {choice: draft.choice(choice)["answer"] for choice in answers} == answers
    assert (draft.sheet["name"], draft.sheet["stats"]) == ("Hawke", STATS)
    assert not answers.keys() & still_open(draft)


def test_a_nested_choice_opens_and_closes_with_its_parent(draft):
    draft.pick("enhancements", "Versatile", "Huge")
    assert any(choice.endswith("versatile/range") for choice in still_open(draft))
    draft.pick("enhancements", "Grisly", "Huge")
    assert not any("versatile" in choice for choice in still_open(draft))


def test_an_unavailable_option_says_why_and_is_refused(draft):
    merciless = next(each for each in draft.choice("move")["options"] if each["name"] == "Merciless")
    assert not merciless["available"] and "level 6" in merciless["reason"]
    assert "level 6" in draft.refused("answer", choice="move", value=[merciless["id"]])


def test_a_multiclass_move_opens_one_pick_of_other_playbooks_moves(draft):
    draft.pick("move", "Dabbling Warrior")
    draft.pick("dabbling-warrior/move", "Cast a Spell")
    draft.pick("spells", "Fireball", "Sleep")
    assert "Cast a Spell" in names(draft, "moves") and sorted(names(draft, "spells")) == ["Fireball", "Sleep"]


def test_a_partial_answer_is_kept_and_stays_open(draft):
    draft.pick("supplies", "Shield", partial=True)
    assert draft.choice("supplies")["open"] and draft.choice("supplies")["answer"] == ["fighter.gear-shield"]


def test_confirming_names_what_is_still_open(draft):
    assert "Name still needs an answer" in draft.refused("confirm")


def test_filling_keeps_the_answers_given_and_names_the_character(draft):
    draft.pick("drive", "Victor")
    draft.do("fill", seed=3)
    assert draft.sheet["name"] and not still_open(draft)
    assert draft.choice("drive")["answer"] == ["fighter.victor"]


def test_the_same_seed_fills_the_same_way(owner):
    first, second = (owner.draft("wizard").do("fill", seed=7)["sheet"]["choices"] for _ in range(2))
    assert first == second


def test_filling_one_step_leaves_the_others(draft):
    before = still_open(draft)
    draft.do("fill", step="stats")
    assert set(before) - set(still_open(draft)) == {"stats"}


def test_a_second_confirm_gives_nothing_twice(draft):
    draft.do("fill", seed=1)
    assert draft.do("confirm")["sheet"]["status"] == "active"
    assert "no creation or level-up" in draft.refused("confirm")


def test_a_draft_shows_the_gear_and_coins_that_confirming_gives(draft):
    draft.pick("supplies", "Shield", "22 Coins")
    draft.do("fill", seed=1)
    previewed = names(draft, "items"), draft.sheet["coins"]
    draft.do("confirm")
    assert (names(draft, "items"), 22) == previewed and draft.sheet["coins"] == 22


def test_switching_playbook_drops_the_companion_and_gear_and_keeps_the_name(owner):
    ranger = owner.draft("ranger")
    ranger.pick("move", "Animal Companion")
    before = ranger.do("fill", seed=1)["sheet"]
    after = ranger.do("change_playbook", playbook="wizard")["sheet"]
    assert before["followers"] and not after["followers"]
    assert names(ranger, "items") == names(owner.draft("wizard"), "items")
    assert (after["name"], after["stats"], after["hp"]["max"]) == (before["name"], before["stats"], 18)


def test_only_a_draft_can_switch_playbook_or_be_made_ready(fighter):
    assert "Only a draft" in fighter.refused("change_playbook", playbook="wizard")
    assert "Only a draft" in fighter.refused("make_ready", level=5)


def test_a_ready_character_of_any_level_has_nothing_left_to_answer(draft):
    sheet = draft.do("make_ready", level=7)["sheet"]
    assert (sheet["status"], sheet["level"], sheet["xp"], sheet["choices"]) == ("active", 7, 0, [])


def test_a_write_in_is_picked_and_can_be_reworded(draft):
    draft.do("write_in", choice="drive", name="Det", text="Pay what you owe.")
    [own] = draft.choice("drive")["answer"]
    draft.do("write_in", choice="drive", name="Debt", option=own)
    assert [each["name"] for each in draft.choice("drive")["options"] if each["id"] == own] == ["Debt"]


def test_a_write_in_needs_a_blank_in_the_book(draft):
    assert "no place for a write-in" in draft.refused("write_in", choice="move", name="Fly")
