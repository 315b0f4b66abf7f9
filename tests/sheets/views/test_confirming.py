"""A page asks before a change of build takes anything away, and offers Undo afterwards."""

import pytest

from tests.support.checks import STEPS, names, page
from tests.support.confirming import go_ahead, is_asking, send, tick, undo
from tests.support.html import select, texts
from tests.support.play import begin_level_up, level_up


@pytest.fixture
def ranger(owner):
    hero = owner.hero("ranger", move="Animal Companion")
    hero.do("revise", choice="move/ranger.animal-companion/name", value="<Ash>")
    return hero


def lines(html):
    return texts(html, "#consequences li")


def test_a_companion_goes_only_once_that_is_agreed_and_can_be_undone(ranger):
    before = ranger.sheet
    asked = tick(ranger, "advanced", "move", "ranger.strider")
    assert ranger.sheet == before
    assert any(line.startswith("<Ash> (") and "Loyalty +3" in line for line in lines(asked))
    assert {"Animal Companion", "Strider"} <= set(lines(asked))
    done = go_ahead(ranger, asked)
    assert ranger.sheet["followers"] == [] and "Strider" in names(ranger, "moves")
    undo(ranger, done)
    assert ranger.sheet == before


def test_the_numbers_are_shown_before_and_after(fighter):
    fighter.pick("supplies", "Shield", "22 Coins", command="revise")
    asked = tick(fighter, "gear", fighter.choice("supplies")["id"])
    assert {"Shield", "22 coins", "Armour 2 → 1", "Coins 22 → 0"} <= set(lines(asked))


def test_an_agreement_covers_only_what_was_shown(fighter):
    fighter.pick("supplies", "Healing Potion", command="revise", partial=True)
    supplies = fighter.choice("supplies")
    potion = fighter.named("items", "Healing Potion")["id"]
    fighter.do("adjust_item", item=potion, by=3)
    asked = tick(fighter, "gear", supplies["id"])
    assert "1 of 4 × Healing Potion" in lines(asked)
    fighter.do("adjust_item", item=potion, by=-3)
    again = go_ahead(fighter, asked)
    assert "Healing Potion" in lines(again) and "Healing Potion" in names(fighter, "items")
    go_ahead(fighter, again)
    assert "Healing Potion" not in names(fighter, "items")


def test_an_item_that_the_player_changed_is_said_to_stay(fighter):
    fighter.do("edit_item", item=fighter.named("items", "Shield")["id"], name="Old Faithful")
    asked = tick(fighter, "gear", fighter.choice("supplies")["id"])
    assert "Old Faithful stays, as its name had been changed." in texts(asked, "#consequences p")


def test_a_pick_that_would_be_flagged_is_named_first(owner):
    thief = owner.hero("thief", move="Poisoner")
    level_up(thief)
    thief.pick("move@2", "Envenom", command="revise")
    assert "Envenom: Needs Poisoner." in tick(thief, "advanced", "move", "thief.heist")
    assert "Poisoner" in names(thief, "moves")


def test_a_harmless_change_is_one_tap_with_an_undo(owner):
    thief = owner.hero("thief", move="Heist")
    done = tick(thief, "advanced", "move", "thief.cautious")
    assert not is_asking(done) and "Cautious" in names(thief, "moves")
    undo(thief, done)
    assert "Heist" in names(thief, "moves")


def test_ticking_in_a_draft_is_one_tap(owner):
    draft = owner.draft("ranger")
    draft.pick("move", "Animal Companion")
    draft.do("fill", seed=1)
    send(draft, "build/advanced/", {"command": "answer", "choice": "move"}, {"value[]": "ranger.strider"})
    assert "Strider" in names(draft, "moves")


def test_switching_playbook_asks_only_if_something_was_answered(owner):
    draft, switch = owner.draft("ranger"), {"command": "change_playbook"}
    assert not is_asking(send(draft, "build/playbook/", switch, {"playbook": "thief"}))
    draft.pick("move", "Heist")
    asked = send(draft, "build/playbook/", switch, {"playbook": "bard"})
    assert "Advanced move: Heist" in lines(asked) and draft.sheet["playbook"] == "thief"
    done = go_ahead(draft, asked)
    assert draft.sheet["playbook"] == "bard"
    undo(draft, done)
    assert "Heist" in names(draft, "moves")


def test_cancelling_a_level_up_names_its_answers_and_keeps_them(fighter):
    begin_level_up(fighter)
    before = fighter.pick("move@2", "Ironclad")["sheet"]
    asked = send(fighter, "build/level-2/", {"command": "cancel_level_up"})
    assert any("Ironclad" in line for line in lines(asked)) and fighter.row.levelling
    assert select(go_ahead(fighter, asked), "[value=undo]") and not fighter.row.levelling
    assert fighter.do("begin_level_up")["sheet"] == before


def test_earlier_choices_can_be_changed_during_a_level_up(fighter):
    begin_level_up(fighter)
    fighter.pick("move@2", "Ironclad")
    for path, words in (("open/menu/", "Change choices"), ("build/level-2/", "Change earlier choices")):
        (link,) = [each["href"] for each in select(page(fighter, path), "a") if each.text == words]
        assert "Gear" in " ".join(texts(fighter.visitor.browser.get(link).text, ".stops a"))
    tick(fighter, "drive", "drive", "fighter.victor")
    assert fighter.choice("drive")["answer"] == ["fighter.victor"]
    assert fighter.choice("move@2")["answer"] == ["fighter.ironclad"]


def test_forgetting_a_gain_says_what_goes_with_it(fighter):
    fighter.do("gain", name="Grudge", text="Never forgive.")
    asked = send(fighter, "open/gain/", {"command": "forget"})
    assert "Grudge: Never forgive." in lines(asked) and "Grudge" in names(fighter, "moves")
    go_ahead(fighter, asked)
    assert "Grudge" not in names(fighter, "moves")


def test_every_form_that_can_take_something_away_asks_first(ranger):
    """Only a blank for words is excused."""
    ranger.do("gain", feature="thief.heist")
    begin_level_up(ranger)
    paths = ["open/gain/", "build/level-2/", *(f"build/{step}/" for step in STEPS)]
    commands = ("revise", "forget", "cancel_level_up")
    selector = ", ".join(f"form:has([name=command][value={name}]):not(:has([name=was]))" for name in commands)
    forms = [form for path in paths for form in select(page(ranger, path), selector)]
    assert len(forms) > 10 and all(form.select("[name=_agreed]") for form in forms)
