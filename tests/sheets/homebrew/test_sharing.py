import pytest

from tests.support.checks import PLAYBOOKS, names, page
from tests.support.homebrew import Brew, assert_whole, borrowable, level_up
from tests.support.playbooks import addon, lamplighter


def test_homebrew_is_private(brew, owner, fighter):
    assert not brew.is_offered_to(owner)
    for path in (f"/playbooks/{brew.id}", f"/playbooks/{brew.id}/export"):
        assert owner.get(path).status_code == owner.browser.get(f"{path}/").status_code == 404
    assert owner.browser.post("/homebrew/new/", {"copy_of": brew.id}).status_code == 404
    assert owner.post("/characters", {"playbook": brew.id}).status_code == 422
    assert owner.draft().refused("change_playbook", playbook=brew.id)
    assert fighter.refused("gain", feature=f"{brew.id}.kindle")


def test_only_its_author_manages_it(brew, owner):
    brew.share_with(owner)
    assert owner.browser.get(f"/homebrew/{brew.id}/").status_code == 404
    assert brew.do("delete", by=owner).status_code == 404


def test_a_link_can_be_read_by_anyone_until_it_is_revoked(brew, owner, client):
    link = brew.share_with(owner)
    assert brew.is_offered_to(owner)
    assert "Kindle" in client.get(link).text
    brew.do("unshare")
    brew.do("share")
    assert client.get(link).status_code == 404


def test_a_deleted_playbook_can_be_restored(brew, author):
    brew.do("delete")
    assert "Deleted playbooks (1)" in author.browser.get("/playbooks/").text
    brew.do("restore")
    assert brew.is_offered_to(author)


def test_a_campaign_offers_what_its_gm_chooses(brew, party, fighter):
    party.offer("bard", brew.id)
    invitation = fighter.person.browser.get(f"/join/{party.invite}/").text
    assert "Lamplighter" in invitation and "Wizard" not in invitation
    assert party.send("add_ready_made", playbook="wizard").status_code == 422
    assert party.send("add_ready_made", playbook=brew.id).status_code == 200
    assert brew.is_offered_to(party.seat(fighter).person)
    assert "Lamplighter" in party.gm.browser.get(f"/campaigns/{party.id}/open/playbooks/").text


def test_a_gm_cannot_offer_a_strangers_homebrew_or_no_class(party, stranger):
    theirs, charm = Brew(stranger, lamplighter()), Brew(party.gm, addon("move", name="Charm"))
    for playbooks in ([theirs.id], [], [charm.id]):
        assert party.send("set_playbooks", playbooks=playbooks).status_code == 422
    assert theirs.do("offer", campaign=party.id).status_code == 404


@pytest.fixture
def lender(party):
    return Brew(party.gm, lamplighter(name="Chandler", advanced_moves=[{"id": "dip", "name": "Dip"}]))


def test_multiclass_moves_draw_on_what_the_campaign_offers(wick, party, lender):
    party.offer("thief", lender.id)
    offered = borrowable(party.seat(wick))
    assert "Dip" in offered and "Danger Sense" in offered and "Cast a Spell" not in offered


@pytest.mark.parametrize("move", ["Dip", "Danger Sense"])
def test_a_borrowed_move_outlives_the_offer(wick, party, lender, move):
    party.offer("thief", lender.id)
    borrowable(party.seat(wick))
    wick.pick("wanderer/move", move)
    wick.do("fill", seed=1)
    wick.do("confirm")
    party.offer("bard")
    lender.do("delete")
    assert move in names(wick, "moves")
    assert_whole(wick)


@pytest.mark.parametrize(("role", "section"), [("move", "moves"), ("spell", "spells"), ("gear", "items")])
def test_a_gm_gives_an_addon_to_a_character(party, fighter, role, section):
    effects = [{"type": "item", "id": "item", "name": "Charm"}] * (role == "gear")
    charm = Brew(party.gm, addon(role, name="Charm", effects=effects))
    party.seat(fighter).played_by(party.gm).do("gain", feature=f"{charm.id}.piece")
    charm.do("delete")
    assert "Charm" in names(fighter, section)
    assert_whole(fighter)


def test_a_player_takes_an_addon_that_the_campaign_offers(party, fighter):
    effects = [{"type": "modify", "target": "hp", "value": 2}]
    charm = Brew(party.gm, addon("background", name="Foundling", effects=effects))
    party.offer(*PLAYBOOKS, charm.id)
    assert "Foundling" in page(party.seat(fighter), "open/gain/")
    assert fighter.do("gain", feature=f"{charm.id}.piece")["sheet"]["hp"]["max"] == 26
    assert "Foundling" in page(fighter) and "Foundling" in page(fighter, "print/")
    assert fighter.person.post("/characters", {"playbook": charm.id}).status_code == 422
    assert level_up(fighter)["homebrew"] == [charm.id]


def test_a_custom_spell_can_be_read_given_and_cast(owner):
    wizard, glow = owner.hero("wizard"), Brew(owner, addon("spell", name="Glow", risk="It dazzles."))
    assert "It dazzles." in owner.browser.get(f"/playbooks/{glow.id}/").text
    assert "Give it to a character" in owner.browser.get(f"/homebrew/{glow.id}/").text
    wizard.do("gain", feature=f"{glow.id}.piece")
    assert wizard.do("roll", move="Cast a Spell", spell=f"{glow.id}.piece", dice=[6, 6])["roll"]
