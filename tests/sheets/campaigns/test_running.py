import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets.common import events
from tests.support.clients import Visitor
from tests.support.factories import BondFactory, CharacterFactory
from tests.support.html import texts
from tests.support.play import history


def hp_of_each(*heroes):
    return [hero.sheet["hp"]["current"] for hero in heroes]


def card(campaign, hero):
    return campaign.screen().split(f'id="member-{hero.id}"')[1].split("</li>")[0]


def add_trust(hero, other):
    return hero.do("add_bond", text="I trust ___.", **{"with": other})["sheet"]["bonds"][-1]


def test_damage_to_several_takes_off_each_ones_armour(campaign, ada, bo):
    campaign.do("take_damage", characters=[ada.id, bo.id], amount=5)
    assert hp_of_each(ada, bo) == [21, 13 + bo.sheet["armour"]["value"]]
    campaign.do("adjust", characters=[ada.id], field="hp", by=2)
    assert hp_of_each(ada) == [23]


def test_the_gm_gives_items_and_debilities_and_the_history_says_who(campaign, ada, bo, gm):
    campaign.do("add_item", characters=[ada.id, bo.id], name="Idol")
    campaign.do("set_debility", characters=[bo.id], debility="STR", marked=True)
    assert ada.named("items", "Idol") and bo.named("items", "Idol") and "Weak" in card(campaign, bo)
    assert [history(each)[0]["by"] for each in (ada, ada.played_by(gm))] == ["the GM", "you"]


def test_a_step_that_fails_for_one_changes_nobody(campaign, ada, bo, stranger):
    ada.do("adjust", field="xp", by=1)
    assert "Bo" in campaign.refused("adjust", characters=[ada.id, bo.id], field="xp", by=-1)
    campaign.refused("adjust", characters=[ada.id, stranger.draft().id], field="xp", by=1)


@pytest.mark.parametrize("characters", [[], ["nobody"], ["\x00"], "Ada", None, [1]])
def test_a_step_needs_characters_of_the_party(campaign, characters):
    campaign.refused("take_damage", characters=characters, amount=1)


def test_bad_commands_are_refused(campaign):
    campaign.refused("delete")
    campaign.refused("roll_dice", formula="lots")
    campaign.refused("rename", name=" ")
    campaign.refused("add_ready_made", playbook="thief", level=99)
    for command in ("pass_spotlight", "remove_player", "remove_character", "offer_character", "hand_over"):
        campaign.refused(command, character="\x00")
    campaign.refused("remove_gm", gm="\x00")


def test_a_retried_step_applies_once(campaign, ada):
    for _ in range(2):
        campaign.do("adjust", key="once", characters=[ada.id, ada.id], field="xp", by=1)
    assert ada.sheet["xp"] == 1


def test_camp_is_one_step_that_only_the_gm_undoes(campaign, ada, bo, gm):
    both = [ada.id, bo.id]
    campaign.do("adjust", characters=both, field="hp", by=-15)
    before = [ada.sheet, bo.sheet]
    change = campaign.do("make_camp", characters=both, ate=both, restful=[ada.id])["change"]
    assert hp_of_each(ada, bo) == [21, 3]
    bo.refused("undo", 403, change=history(bo)[0]["id"])
    undo = ada.played_by(gm).do("undo", change=change)["change"]
    assert [ada.sheet, bo.sheet] == before
    ada.played_by(gm).do("undo", change=undo)
    assert hp_of_each(ada, bo) == [21, 3]


def test_the_end_of_a_session_is_one_step_undone_from_any_sheet(campaign, ada, bo, gm):
    campaign.do("end_session", characters=[ada.id, bo.id], drive=[ada.id], bonds=[ada.id], questions=[0, 2])
    assert (ada.sheet["xp"], bo.sheet["xp"]) == (4, 2)
    bo.played_by(gm).do("undo", change=history(bo)[0]["id"])
    assert (ada.sheet["xp"], bo.sheet["xp"]) == (0, 0)
    ada.played_by(gm).refused("undo", 409, change=history(ada)[1]["id"])


def test_the_table_rewrites_the_questions(campaign, ada, gm):
    for questions in (["Did we feast?"], []):
        campaign.do("set_questions", questions=questions)
        for browser, url in ((gm.browser, campaign.url), (ada.visitor.browser, ada.url)):
            assert ("Did we feast?" in browser.get(url + "open/session/").text) == bool(questions)


def test_review_lists_what_deserves_a_look(campaign, ada, stranger):
    campaign.seat(stranger.draft(), "Cy")
    ada.do("override", number="armour", value=9)
    ada.do("add_item", name="Anvil", weight=30)
    ada.do("write_in", choice=ada.choice("drive")["id"], name="Spite", text="Win.", revise=True)
    kinds = {each["kind"] for each in campaign.review}
    assert kinds == {"override", "overloaded", "write-in", "bonds", "unfinished"}


def test_the_player_sees_a_note_and_an_approval_covers_only_what_was_seen(campaign, ada, gm):
    ada.do("override", number="armour", value=9)
    item = campaign.review[0]["item"]
    ada.refused("review", 403, item=item, approved=True)
    ada.played_by(gm).do("review", item=item, note="Too much")
    assert "Too much" in ada.visitor.browser.get(ada.url).text
    ada.played_by(gm).do("review", item=item, approved=True)
    assert campaign.review[0]["approved"]
    ada.do("override", number="armour", value=10)
    assert not campaign.review[0]["approved"]
    ada.played_by(gm).refused("review", item=item, approved=True)


def test_a_bond_follows_a_rename(ada, bo):
    assert add_trust(ada, "bo")["character"] == bo.id
    bo.do("set_text", field="name", value="Bolo")
    assert ada.sheet["bonds"][0]["text"] == "I trust Bolo."


def test_a_bond_written_before_they_met_finds_its_character(campaign, ada, stranger):
    cy = stranger.draft()
    add_trust(ada, "Cy"), add_trust(cy, "Ada")
    campaign.seat(cy, "Cy")
    assert [each.sheet["bonds"][0]["character"] for each in (ada, cy)] == [cy.id, ada.id]


def test_the_diagram_shows_ties_marks_and_who_has_none(campaign, ada, bo, gm, stranger):
    campaign.seat(stranger.draft(), "Cy")
    ada.played_by(gm).do("mark_bond", bond=add_trust(ada, bo.id)["id"])
    screen = campaign.screen()
    assert "Ada has 1 with Bo, 1 marked" in texts(screen, "#ties li") and "<b>Cy</b> has no ties" in screen


def test_a_private_roll_reaches_only_gms(campaign, ada, monkeypatch, django_capture_on_commit_callbacks):
    sent = []
    monkeypatch.setattr(events, "listeners", [sent.append])
    with django_capture_on_commit_callbacks(execute=True):
        campaign.do("roll_dice", formula="2d6", label="Ambush", private=True)
    campaign.do("roll_dice", formula="2d6", label="Weather")
    ada.do("roll_dice", formula="1d6", label="Luck")
    assert [each.channels for each in sent if "Ambush" in json.dumps(each)] == [(f"{campaign.id}/gm",)]
    for visitor, shown in ((campaign.gm, [True] * 3), (ada.visitor, [False, True, True])):
        assert [label in campaign.screen(visitor) for label in ("Ambush", "Weather", "Luck")] == shown


def test_the_spotlight_shows_who_has_waited_longest(campaign, ada, bo, stranger):
    cy = campaign.seat(stranger.hero("bard"), "Cy")
    for holder, waiting in ((ada, bo), (bo, cy), (cy, ada)):
        assert campaign.do("pass_spotlight", character=holder.id)["campaign"]["spotlight"] == holder.id
        assert "waited longest" in card(campaign, waiting)
    assert campaign.do("pass_spotlight")["campaign"]["spotlight"] is None


def test_the_spotlight_does_not_leave_with_a_character(campaign, ada):
    campaign.do("pass_spotlight", character=ada.id)
    ada.do("leave")
    assert campaign.state["spotlight"] is None


def test_the_party_screens_queries_do_not_grow_with_the_party(campaign, ada, bo):
    def queries():
        with CaptureQueriesContext(connection) as made:
            campaign.screen(), campaign.screen(ada.visitor), campaign.state, campaign.review
        return len(made)

    few = queries()
    for playbook in ("ranger", "cleric", "thief"):
        hero = campaign.seat(Visitor().hero(playbook), playbook)
        BondFactory(character=hero.row, target=ada.row)
        hero.do("undo", change=hero.do("roll_dice", formula="2d6")["change"])
        hero.do("roll_dice", formula="2d6")
    CharacterFactory(campaign=campaign.row, name="Cy")
    assert queries() == few
