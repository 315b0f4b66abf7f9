import pytest

from sheets.common.refusals import Refusal
from tests.support.checks import begin_level_up, names, page
from tests.support.clients import Hero
from tests.support.homebrew import assert_whole
from tests.support.playbooks import lamplighter


def without_steady_hand():
    return lamplighter(hp=22, advanced_moves=[{"id": "glare", "name": "Glare"}])


def test_publishing_leaves_earlier_revisions_and_their_characters_alone(brew, wick):
    first, before = brew.row.latest, wick.sheet
    assert brew.publish(without_steady_hand()).number == 2
    assert brew.row.revisions.get(number=1).document == first.document
    assert wick.sheet == before
    assert wick.person.hero(brew.id).sheet["hp"]["max"] == 22


def test_publishing_no_change_makes_no_revision(brew):
    assert brew.publish(lamplighter()).number == 1


def test_a_draft_that_cannot_be_played_is_not_published(brew):
    with pytest.raises(Refusal, match="dead end"):
        brew.publish(lamplighter(write_in_moves=False))
    assert brew.row.latest.number == 1


def test_the_player_sees_the_differences_and_what_they_would_break(brew, wick):
    assert "new revision" not in page(wick)
    brew.publish(without_steady_hand())
    assert "new revision" in page(wick)
    dialog = page(wick, f"open/update/?id={brew.id}")
    assert all(each in dialog for each in ("20 → 22", "Glare", "removed", "Steady Hand is not an option"))


def test_accepting_flags_what_is_gone_and_can_be_undone(brew, wick):
    before = wick.sheet
    brew.publish(without_steady_hand())
    reply = wick.do("accept_update", playbook=brew.id)
    assert reply["sheet"]["hp"]["max"] == 22
    assert reply["sheet"]["problems"][0]["message"].startswith("Steady Hand is not an option")
    assert page(wick) and page(wick, "build/advanced/")
    assert wick.do("undo", change=reply["change"])["sheet"] == before


def test_undoing_an_update_brings_back_gear_and_nested_choices(brew, wick):
    before = wick.sheet
    brew.publish(lamplighter(gear=None, starting_moves=[{"id": "kindle", "name": "Kindle"}]))
    reply = wick.do("accept_update", playbook=brew.id)
    assert reply["sheet"]["items"] == []
    assert wick.do("undo", change=reply["change"])["sheet"] == before
    assert wick.choice("flame")["answer"] == [f"{brew.id}.amber"]


def test_a_revision_that_was_not_seen_is_not_accepted(brew, wick):
    assert "no newer revision" in wick.refused("accept_update", playbook=brew.id)
    seen = brew.publish(lamplighter(hp=21))
    brew.publish(lamplighter(hp=22))
    assert "published again" in wick.refused("accept_update", 409, playbook=brew.id, revision=seen.id)


def test_a_gm_cannot_accept_for_a_player(brew, wick, party):
    party.seat(wick)
    brew.publish(lamplighter(hp=22))
    assert wick.played_by(party.gm).send("accept_update", playbook=brew.id).status_code >= 400
    assert wick.sheet["hp"]["max"] == 20


@pytest.mark.parametrize("action", ["delete", "unshare"])
def test_a_character_outlives_its_playbook(brew, wick, action):
    brew.do(action)
    brew.publish(without_steady_hand())
    assert not brew.is_offered_to(wick.person)
    assert "new revision" not in page(wick)
    assert "Steady Hand" in wick.person.browser.get(f"/playbooks/{brew.id}/").text
    assert_whole(wick)


def test_a_duplicate_keeps_the_revision(brew, wick):
    brew.do("delete")
    assert names(Hero(wick.person, wick.do("duplicate")["created"]), "moves") == names(wick, "moves")


@pytest.mark.parametrize("ending", ["Take on an apprentice", "Change playbooks"])
def test_a_successor_can_be_built_after_the_playbook_is_deleted(brew, author, ending):
    hero = author.hero(brew.id, level=10)
    brew.do("delete")
    begin_level_up(hero)
    hero.pick("ending@11", ending)
    successor = Hero(author, hero.do("confirm")["created"])
    assert page(successor, "build/playbook/")
    assert successor.do("make_ready")["sheet"]["playbook"] == brew.id


def test_an_update_that_drops_a_gained_move_can_be_undone(brew, author):
    hero = author.hero("bard")
    before = hero.do("gain", feature=f"{brew.id}.steady-hand")["sheet"]
    brew.publish(without_steady_hand())
    change = hero.do("accept_update", playbook=brew.id)["change"]
    assert "Steady Hand" not in names(hero, "moves")
    assert page(hero) and page(hero, "open/gain/")
    assert hero.do("undo", change=change)["sheet"] == before
