"""What is for one player stays with them, and whoever has left learns nothing new."""

import pytest

from sheets.common import events
from tests.support.campaigns import CampaignClient
from tests.support.clients import CharacterClient
from tests.support.play import bond, history

NOTE = "Your patron is lying"


def rename(hero, name):
    hero.do("set_text", field="name", value=name)


def people(hero):
    return [each["with"] for each in hero.sheet["bonds"]]


@pytest.fixture
def parted(campaign, ada, bo):
    """Bonded both ways and renamed, then parted and renamed again."""
    bond(ada, bo.id), bond(bo, ada.id)
    ada.do("roll_dice", formula="2d6")
    rename(ada, "Adela"), rename(bo, "Boris")
    campaign.do("remove_player", character=ada.id)
    rename(ada, "Secret Ada"), rename(bo, "Secret Bo")


def test_bonds_keep_the_names_that_they_had_on_parting_until_a_return(campaign, ada, bo, parted):
    assert (people(ada), people(bo)) == (["Boris"], ["Adela"])
    for path in ("export", "markdown"):
        assert "Secret Bo" not in ada.visitor.get(f"/characters/{ada.id}/{path}").text
    campaign.seat(ada)
    assert (people(ada), people(bo)) == (["Secret Bo"], ["Secret Ada"])


def test_the_log_keeps_the_name_of_one_who_left(campaign, bo, gm, parted):
    for screen in (campaign.screen(gm), campaign.screen(bo.visitor)):
        assert "Adela" in screen and "Secret Ada" not in screen


def test_a_copy_does_not_follow_the_partys_names(ada, bo):
    bond(ada, bo.id)
    rename(bo, "Boris")
    copy = CharacterClient(ada.visitor, ada.do("duplicate")["created"])
    rename(bo, "Secret Bo")
    assert people(copy) == ["Boris"]


def test_a_refused_undo_does_not_name_one_who_left(ada, bo):
    ada.do("adjust", field="coins", by=5)
    gift = ada.do("give", to=bo.id, coins=5)["change"]
    bo.do("leave")
    rename(bo, "Secret Bo")
    assert "Secret Bo" not in ada.refused("undo", 409, change=gift)


def leave_note(campaign, hero):
    item = next(each["item"] for each in campaign.review if each["character"] == hero.id)
    hero.played_by(campaign.gm).do("review", item=item, note=NOTE)


def test_a_gms_note_is_in_no_event(campaign, ada, monkeypatch, django_capture_on_commit_callbacks):
    heard = []
    monkeypatch.setattr(events, "listeners", [heard.append])
    with django_capture_on_commit_callbacks(execute=True):
        leave_note(campaign, ada)
    assert any(ada.id in each.channels for each in heard) and NOTE not in str(heard)


def test_a_gms_note_is_in_the_history_for_its_player_and_that_gm_only(campaign, ada, bo, gm, stranger):
    def reads(visitor):
        return NOTE in str(history(ada.played_by(visitor)))

    leave_note(campaign, ada)
    assert [reads(each) for each in (ada.visitor, gm, bo.visitor)] == [True, True, False]
    assert NOTE not in campaign.screen(bo.visitor) + bo.visitor.browser.get(ada.url).text
    assert NOTE in gm.browser.get(f"{ada.url}open/history/").text
    ada.do("leave")
    CampaignClient(stranger).seat(ada)
    assert not reads(stranger) and NOTE not in stranger.browser.get(f"{ada.url}open/history/").text
