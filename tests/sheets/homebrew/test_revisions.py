import pytest

from sheets.common.refusals import Refusal
from tests.support.checks import names, page
from tests.support.clients import CharacterClient
from tests.support.homebrew import assert_whole
from tests.support.play import begin_level_up
from tests.support.playbooks import lamplighter


def without_steady_hand():
    return lamplighter(hp=22, advanced_moves=[{"id": "glare", "name": "Glare"}])


def test_publishing_leaves_earlier_revisions_and_their_characters_alone(homebrew, homebrew_hero):
    first, before = homebrew.row.latest, homebrew_hero.sheet
    assert homebrew.publish(without_steady_hand()).number == 2
    assert homebrew.row.revisions.get(number=1).document == first.document
    assert homebrew_hero.sheet == before
    assert homebrew_hero.visitor.hero(homebrew.id).sheet["hp"]["max"] == 22


def test_publishing_no_change_makes_no_revision(homebrew):
    assert homebrew.publish(lamplighter()).number == 1


def test_a_draft_that_cannot_be_played_is_not_published(homebrew):
    with pytest.raises(Refusal, match="dead end"):
        homebrew.publish(lamplighter(write_in_moves=False))
    assert homebrew.row.latest.number == 1


def test_the_player_sees_the_differences_and_what_they_would_break(homebrew, homebrew_hero):
    assert "new revision" not in page(homebrew_hero)
    homebrew.publish(without_steady_hand())
    assert "new revision" in page(homebrew_hero)
    dialog = page(homebrew_hero, f"open/update/?id={homebrew.id}")
    assert all(each in dialog for each in ("20 → 22", "Glare", "removed", "Steady Hand is not an option"))


def test_accepting_flags_what_is_gone_and_can_be_undone(homebrew, homebrew_hero):
    before = homebrew_hero.sheet
    homebrew.publish(without_steady_hand())
    reply = homebrew_hero.do("accept_update", playbook=homebrew.id)
    assert reply["sheet"]["hp"]["max"] == 22
    assert reply["sheet"]["problems"][0]["message"].startswith("Steady Hand is not an option")
    assert page(homebrew_hero) and page(homebrew_hero, "build/advanced/")
    assert homebrew_hero.do("undo", change=reply["change"])["sheet"] == before


def test_undoing_an_update_brings_back_gear_and_nested_choices(homebrew, homebrew_hero):
    before = homebrew_hero.sheet
    homebrew.publish(lamplighter(gear=None, starting_moves=[{"id": "kindle", "name": "Kindle"}]))
    reply = homebrew_hero.do("accept_update", playbook=homebrew.id)
    assert reply["sheet"]["items"] == []
    assert homebrew_hero.do("undo", change=reply["change"])["sheet"] == before
    assert homebrew_hero.choice("flame")["answer"] == [f"{homebrew.id}.amber"]


def test_a_revision_that_was_not_seen_is_not_accepted(homebrew, homebrew_hero):
    assert "no newer revision" in homebrew_hero.refused("accept_update", playbook=homebrew.id)
    seen = homebrew.publish(lamplighter(hp=21))
    homebrew.publish(lamplighter(hp=22))
    assert "published again" in homebrew_hero.refused(
        "accept_update", 409, playbook=homebrew.id, revision=seen.id
    )


def test_a_gm_cannot_accept_for_a_player(homebrew, homebrew_hero, campaign):
    campaign.seat(homebrew_hero)
    homebrew.publish(lamplighter(hp=22))
    assert homebrew_hero.played_by(campaign.gm).send("accept_update", playbook=homebrew.id).status_code >= 400
    assert homebrew_hero.sheet["hp"]["max"] == 20


@pytest.mark.parametrize("action", ["delete", "unshare"])
def test_a_character_outlives_its_playbook(homebrew, homebrew_hero, action):
    homebrew.do(action)
    homebrew.publish(without_steady_hand())
    assert not homebrew.is_offered_to(homebrew_hero.visitor)
    assert "new revision" not in page(homebrew_hero)
    assert "Steady Hand" in homebrew_hero.visitor.browser.get(f"/playbooks/{homebrew.id}/").text
    assert_whole(homebrew_hero)


def test_a_duplicate_keeps_the_revision(homebrew, homebrew_hero):
    homebrew.do("delete")
    assert names(
        CharacterClient(homebrew_hero.visitor, homebrew_hero.do("duplicate")["created"]), "moves"
    ) == names(homebrew_hero, "moves")


@pytest.mark.parametrize("ending", ["Take on an apprentice", "Change playbooks"])
def test_a_successor_can_be_built_after_the_playbook_is_deleted(homebrew, author, ending):
    hero = author.hero(homebrew.id, level=10)
    homebrew.do("delete")
    begin_level_up(hero)
    hero.pick("ending@11", ending)
    successor = CharacterClient(author, hero.do("confirm")["created"])
    assert page(successor, "build/playbook/")
    assert successor.do("make_ready")["sheet"]["playbook"] == homebrew.id


def test_an_update_that_drops_a_gained_move_can_be_undone(homebrew, author):
    hero = author.hero("bard")
    before = hero.do("gain", feature=f"{homebrew.id}.steady-hand")["sheet"]
    homebrew.publish(without_steady_hand())
    change = hero.do("accept_update", playbook=homebrew.id)["change"]
    assert "Steady Hand" not in names(hero, "moves")
    assert page(hero) and page(hero, "open/gain/")
    assert hero.do("undo", change=change)["sheet"] == before
