import pytest

from tests.support.checks import PLAYBOOKS, names, page
from tests.support.homebrew import HomebrewClient, assert_whole, borrowable
from tests.support.play import level_up
from tests.support.playbooks import addon, lamplighter


def test_homebrew_is_private(homebrew, owner, fighter):
    assert not homebrew.is_offered_to(owner)
    for path in (f"/playbooks/{homebrew.id}", f"/playbooks/{homebrew.id}/export"):
        assert owner.get(path).status_code == owner.browser.get(f"{path}/").status_code == 404
    assert owner.browser.post("/homebrew/new/", {"copy_of": homebrew.id}).status_code == 404
    assert owner.post("/characters", {"playbook": homebrew.id}).status_code == 422
    assert owner.draft().refused("change_playbook", playbook=homebrew.id)
    assert fighter.refused("gain", feature=f"{homebrew.id}.kindle")


def test_only_its_author_manages_it(homebrew, owner):
    homebrew.share_with(owner)
    assert owner.browser.get(f"/homebrew/{homebrew.id}/").status_code == 404
    assert homebrew.do("delete", by=owner).status_code == 404


def test_a_link_can_be_read_by_anyone_until_it_is_revoked(homebrew, owner, client):
    link = homebrew.share_with(owner)
    assert homebrew.is_offered_to(owner)
    assert "Kindle" in client.get(link).text
    homebrew.do("unshare")
    homebrew.do("share")
    assert client.get(link).status_code == 404


def test_a_deleted_playbook_can_be_restored(homebrew, author):
    homebrew.do("delete")
    assert "Deleted playbooks (1)" in author.browser.get("/playbooks/").text
    homebrew.do("restore")
    assert homebrew.is_offered_to(author)


def test_a_campaign_offers_what_its_gm_chooses(homebrew, campaign, fighter):
    campaign.offer("bard", homebrew.id)
    invitation = fighter.visitor.browser.get(f"/join/{campaign.invite}/").text
    assert "Lamplighter" in invitation and "Wizard" not in invitation
    assert campaign.send("add_ready_made", playbook="wizard").status_code == 422
    assert campaign.send("add_ready_made", playbook=homebrew.id).status_code == 200
    assert homebrew.is_offered_to(campaign.seat(fighter).visitor)
    assert "Lamplighter" in campaign.gm.browser.get(f"/campaigns/{campaign.id}/open/playbooks/").text


def test_a_gm_cannot_offer_a_strangers_homebrew_or_no_class(campaign, stranger):
    theirs, charm = (
        HomebrewClient(stranger, lamplighter()),
        HomebrewClient(campaign.gm, addon("move", name="Charm")),
    )
    for playbooks in ([theirs.id], [], [charm.id]):
        assert campaign.send("set_playbooks", playbooks=playbooks).status_code == 422
    assert theirs.do("offer", campaign=campaign.id).status_code == 404


@pytest.fixture
def lender(campaign):
    return HomebrewClient(
        campaign.gm, lamplighter(name="Chandler", advanced_moves=[{"id": "dip", "name": "Dip"}])
    )


def test_multiclass_moves_draw_on_what_the_campaign_offers(homebrew_hero, campaign, lender):
    campaign.offer("thief", lender.id)
    offered = borrowable(campaign.seat(homebrew_hero))
    assert "Dip" in offered and "Danger Sense" in offered and "Cast a Spell" not in offered


@pytest.mark.parametrize("move", ["Dip", "Danger Sense"])
def test_a_borrowed_move_outlives_the_offer(homebrew_hero, campaign, lender, move):
    campaign.offer("thief", lender.id)
    borrowable(campaign.seat(homebrew_hero))
    homebrew_hero.pick("wanderer/move", move)
    homebrew_hero.do("fill", seed=1)
    homebrew_hero.do("confirm")
    campaign.offer("bard")
    lender.do("delete")
    assert move in names(homebrew_hero, "moves")
    assert_whole(homebrew_hero)


@pytest.mark.parametrize(("role", "section"), [("move", "moves"), ("spell", "spells"), ("gear", "items")])
def test_a_gm_gives_an_addon_to_a_character(campaign, fighter, role, section):
    effects = [{"type": "item", "id": "item", "name": "Charm"}] if role == "gear" else []
    charm = HomebrewClient(campaign.gm, addon(role, name="Charm", effects=effects))
    campaign.seat(fighter).played_by(campaign.gm).do("gain", feature=f"{charm.id}.piece")
    charm.do("delete")
    assert "Charm" in names(fighter, section)
    assert_whole(fighter)


def test_a_player_takes_an_addon_that_the_campaign_offers(campaign, fighter):
    effects = [{"type": "modify", "target": "hp", "value": 2}]
    charm = HomebrewClient(campaign.gm, addon("background", name="Foundling", effects=effects))
    campaign.offer(*PLAYBOOKS, charm.id)
    assert "Foundling" in page(campaign.seat(fighter), "open/gain/")
    assert fighter.do("gain", feature=f"{charm.id}.piece")["sheet"]["hp"]["max"] == 26
    assert "Foundling" in page(fighter) and "Foundling" in page(fighter, "print/")
    assert fighter.visitor.post("/characters", {"playbook": charm.id}).status_code == 422
    assert level_up(fighter)["homebrew"] == [charm.id]


def test_a_custom_spell_can_be_read_given_and_cast(owner):
    wizard, glow = (
        owner.hero("wizard"),
        HomebrewClient(owner, addon("spell", name="Glow", risk="It dazzles.")),
    )
    assert "It dazzles." in owner.browser.get(f"/playbooks/{glow.id}/").text
    assert "Give it to a character" in owner.browser.get(f"/homebrew/{glow.id}/").text
    wizard.do("gain", feature=f"{glow.id}.piece")
    assert wizard.do("roll", move="Cast a Spell", spell=f"{glow.id}.piece", dice=[6, 6])["roll"]
