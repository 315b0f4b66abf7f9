"""The party screen's forms, sent from a page that is out of date."""

import pytest

from tests.support.drawn_forms import DrawnForm
from tests.support.play import bond


def form(campaign, path, command, /, **hidden):
    return DrawnForm(campaign.gm, campaign.url + path, command, **hidden)


def twice(*arguments, **hidden):
    return form(*arguments, **hidden), form(*arguments, **hidden)


@pytest.mark.parametrize(("dialog", "command"), [("camp", "make_camp"), ("session", "end_session")])
def test_a_gm_and_a_player_do_not_both_take_one_step(campaign, ada, bo, dialog, command):
    gms = form(campaign, f"open/{dialog}/", command)
    adas, bos = (DrawnForm(each.visitor, f"{each.url}open/{dialog}/", command) for each in (ada, bo))
    adas.save()
    gms.refused()
    gms.untick(ada.id).save()
    bos.refused()


def test_ticks_are_not_counted_against_other_questions(campaign, ada):
    stale = form(campaign, "open/session/", "end_session").tick("0")
    campaign.do("set_questions", questions=["Did we sing?"])
    assert "questions rewritten" in stale.refused()


def test_two_gms_each_change_the_questions(campaign):
    campaign.do("set_questions", questions=["One?", "Two?"])
    first, second = twice(campaign, "open/session/", "set_questions")
    first.type("questions[]", "Three?").save()
    second.type("questions[]", "", nth=0).save()
    assert campaign.row.questions == ["Two?", "Three?"]


def test_two_gms_each_withhold_a_playbook(campaign):
    first, second = twice(campaign, "open/playbooks/", "set_playbooks")
    first.untick("bard").save()
    second.untick("thief").save()
    assert campaign.row.withheld == ["bard", "thief"]


def test_a_new_name_is_not_overwritten_unseen(campaign):
    first, second = twice(campaign, "open/settings/", "rename")
    first.type("name", "The High").save()
    assert "“The High”" in second.type("name", "The Low").refused()


def test_a_new_invite_is_not_revoked_unseen(campaign):
    first, second = twice(campaign, "open/invite/", "renew_invite")
    first.save()
    assert "new invite" in second.refused()


def test_putting_out_one_spotlight_leaves_another(campaign, ada, bo):
    campaign.do("pass_spotlight", character=ada.id)
    stale = form(campaign, "", "pass_spotlight")
    campaign.do("pass_spotlight", character=bo.id)
    assert "has moved" in stale.refused()


def test_a_gm_does_not_erase_a_bond_that_its_player_has_just_marked(campaign, ada):
    written = bond(ada)
    stale = form(campaign, f"open/member/?id={ada.id}", "mark_bond")
    ada.do("mark_bond", bond=written)
    assert "has been marked" in stale.refused()


def test_approving_keeps_another_gms_note_and_touches_no_other_row(campaign, ada):
    ada.do("override", number="armour", value=4)
    item = campaign.review[0]["item"]
    first, second = twice(campaign, "", "review", item=item)
    ada.played_by(campaign.gm).do("review", item=item, note="Why?")
    first.save()
    second.save()
    assert [(each["item"], each["note"]) for each in campaign.review if each["approved"]] == [(item, "Why?")]


def test_leaving_one_campaign_does_not_leave_the_next(campaign, ada):
    stale = DrawnForm(ada.visitor, f"{ada.url}open/menu/", "leave")
    ada.do("leave")
    type(campaign)(campaign.gm).seat(ada)
    assert "joined or left" in stale.refused()
