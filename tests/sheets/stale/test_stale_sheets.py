"""A character's forms, sent from a page that is out of date."""

import pytest

from sheets.models import Follower
from tests.support.drawn_forms import DrawnForm
from tests.support.freebooters import freebooter
from tests.support.play import WEAK_HIT, add, begin_level_up, bond, hire, level_up, picture, roll, upload


def form(hero, path, command, /, **hidden):
    return DrawnForm(hero.visitor, hero.url + path, command, **hidden)


def twice(*arguments, **hidden):
    return form(*arguments, **hidden), form(*arguments, **hidden)


@pytest.fixture
def wizard(owner):
    return owner.draft("wizard")


def spell_form(wizard):
    return form(wizard, "build/moves/", "answer", choice=wizard.choice("spells")["id"])


def spells(wizard):
    return [each["id"] for each in wizard.choice("spells")["options"]]


def test_two_tabs_each_tick_a_spell(wizard):
    one, two, three, *_ = spells(wizard)
    tabs = [spell_form(wizard) for _ in range(3)]
    tabs[0].tick(one).save()
    tabs[1].tick(two).save()
    assert wizard.choice("spells")["answer"] == [one, two]
    assert "somewhere else. " in tabs[2].tick(three).refused()


def test_each_tick_of_a_page_that_is_not_redrawn_counts(wizard):
    one, two, three, *_ = spells(wizard)
    offline, other = spell_form(wizard), spell_form(wizard)
    offline.tick(one).save()
    other.tick(two).save()
    offline.untick(one).save()
    assert wizard.choice("spells")["answer"] == [two]
    offline.tick(three).save()
    assert wizard.choice("spells")["answer"] == [two, three]


def test_an_untouched_tick_does_not_bring_back_what_was_unticked_elsewhere(wizard):
    one, two, *_ = spells(wizard)
    spell_form(wizard).tick(one).save()
    first, second = spell_form(wizard), spell_form(wizard)
    first.untick(one).save()
    second.tick(two).save()
    assert wizard.choice("spells")["answer"] == [two]


def test_two_tabs_each_place_a_stat(wizard):
    first, second = twice(wizard, "build/stats/", "answer", choice="stats")
    first.tick("value.STR").save()
    second.page.select_one('[name="value.INT"][value="1"]')["checked"] = ""
    second.save()
    assert wizard.choice("stats")["answer"] == {"STR": 2, "INT": 1}


def test_a_name_typed_elsewhere_is_not_overwritten(wizard):
    first, second = twice(wizard, "build/look/", "answer", choice="name")
    first.type("value", "Avon").save()
    assert second.type("value", "Morgan").send(scripted=True).json()["current"] == "Avon"


def test_two_edits_of_a_write_in_are_both_kept(wizard):
    wizard.do("write_in", choice=wizard.choice("spells")["id"], name="Fog", text="Grey.")
    first, second = twice(wizard, "build/moves/", "write_in", option=wizard.choice("spells")["answer"][0])
    first.type("name", "Mist").save()
    second.type("text", "White.").save()
    kept = form(wizard, "build/moves/", "write_in", name="Mist")
    assert kept.form.textarea.text == "White."


@pytest.mark.parametrize("command", ["confirm", "cancel_level_up"])
def test_the_buttons_of_one_level_up_do_not_act_on_the_next(fighter, command):
    begin_level_up(fighter)
    stale = form(fighter, "build/level-2/", command)
    fighter.do("fill")
    fighter.do("confirm")
    begin_level_up(fighter)
    fighter.do("fill")
    assert "levelled up" in stale.refused()


def test_a_level_that_has_been_taken_is_not_offered_twice(fighter):
    fighter.do("adjust", field="xp", by=30)
    stale = form(fighter, "", "begin_level_up")
    level_up(fighter)
    stale.refused()


def test_two_devices_each_mark_one_bond(fighter):
    path = f"open/tie/?id={bond(fighter)}"
    first, second = twice(fighter, path, "mark_bond")
    others = [form(fighter, path, command) for command in ("remove_bond", "alter_bond")]
    first.save()
    for stale in (first, second, *others):
        assert "bond with Avon has been marked" in stale.refused()
    form(fighter, path, "mark_bond").save()
    assert fighter.sheet["bonds"] == []


def test_two_edits_of_an_item_are_both_kept(fighter):
    item = add(fighter, "Club", tags=["close", "forceful"])
    first, second = twice(fighter, f"open/item/?id={item}", "edit_item")
    first.type("name", "Cudgel").type("tags[]", "close, forceful, messy").save()
    second.type("weight", "2").type("tags[]", "close").save()
    cudgel = fighter.named("items", "Cudgel")
    assert (cudgel["weight"], cudgel["tags"]) == (2, ["close", "messy"])
    assert "changed to “Cudgel”" in second.type("name", "Stick").refused()


def test_two_edits_of_a_follower_are_both_kept(fighter):
    follower = hire(fighter, wises=["roads"], moves=["Sing"])
    first, second = twice(fighter, f"open/follower/?id={follower}", "edit_follower")
    first.type("name", "Pell").type("moves[]", "Cook").type("wises", "roads, bees").tick("injured").save()
    second.type("armour", "2").type("moves[]", "Track").save()
    row = Follower.objects.get(id=follower)
    assert (row.name, row.armour, row.injured, row.moves) == ("Pell", 2, True, ["Sing", "Cook", "Track"])
    assert [blank for _, blank in row.tags] == ["roads", "bees"]


@pytest.mark.parametrize(("by", "left"), [(2, 2), (-1, 0)])
def test_drop_all_drops_no_more_than_was_shown(fighter, by, left):
    item = add(fighter, "Chalk", quantity=3)
    stale = form(fighter, f"open/item/?id={item}", "drop_item")
    fighter.do("adjust_item", item=item, by=by)
    stale.save()
    assert sum(each["quantity"] for each in fighter.sheet["items"] if each["id"] == item) == left


@pytest.mark.parametrize("command", ["give", "hand_item"])
def test_one_thing_is_handed_over_though_it_has_become_a_stack(ada, bo, command):
    item, _ = add(ada, "Chalk"), hire(ada)
    stale = form(ada, f"open/item/?id={item}", command)
    ada.do("adjust_item", item=item, by=4)
    stale.save()
    assert ada.named("items", "Chalk")["quantity"] == 4


@pytest.mark.parametrize(
    ("dialog", "command", "button"),
    [
        ("camp", "make_camp", ""),
        ("session", "end_session", ""),
        ("recover", "recover", ""),
        ("bolster", "bolster", "1"),
        ("share", "share", ""),
    ],
)
def test_a_step_sent_from_two_devices_happens_once(fighter, dialog, command, button):
    first, second = twice(fighter, f"open/{dialog}/", command)
    first.save(button)
    assert "nothing was done" in second.refused(button)
    form(fighter, f"open/{dialog}/", command).save(button)


def test_other_changes_do_not_outdate_a_form(fighter):
    waiting = form(fighter, "open/session/", "end_session")
    fighter.do("adjust", field="xp", by=1)
    fighter.do("make_camp", ate=False, restful=False)
    waiting.tick("drive").save()
    assert fighter.sheet["xp"] == 2


def test_a_new_portrait_is_not_removed_for_an_old_one(fighter):
    upload(fighter, picture())
    stale = form(fighter, "open/menu/", "remove_portrait")
    upload(fighter, picture((30, 30)))
    assert "portrait has changed" in stale.refused()


def test_an_option_of_a_roll_is_taken_once(owner):
    hero = owner.hero("wizard")
    made = roll(hero, "wizard.cast-a-spell", WEAK_HIT, spell=hero.sheet["spells"][0]["id"])
    first, second = twice(hero, f"open/result/?id={made['id']}", "take")
    first.save()
    assert "has been taken" in second.refused()


def test_one_form_banks_twice_but_not_over_another_devices_deposit(owner):
    hero = freebooter(owner)
    first, second = twice(hero, "open/stash/", "bank")
    first.type("silver", "1").save().type("silver", "2").save()
    assert hero.sheet["stash"]["silver"] == 3
    assert "Stash has changed" in second.type("silver", "1").refused()


def test_luck_is_burned_on_the_total_that_was_shown(owner):
    hero = freebooter(owner)
    made = hero.do("roll_damage", dice=[1])["roll"]
    first, second = twice(hero, f"open/result/?id={made['id']}", "burn_luck")
    first.save("+1").save("+1")
    assert f"has become {made['total'] + 2}" in second.refused("+1")


@pytest.mark.parametrize("shown", ["{", "[]", '{"form": "\\u0000", "fields": {}, "facts": {}}', "[" * 5000])
def test_a_state_that_cannot_be_read_is_refused_and_tells_a_stranger_nothing(fighter, stranger, shown):
    data = {"command": "bolster", "amount": 1, "_shown": shown}
    assert fighter.visitor.browser.post(fighter.url, data).status_code == 422
    assert stranger.browser.post(fighter.url, data).status_code == 404
