import pytest

from tests.support.campaigns import CampaignClient
from tests.support.clients import Visitor


@pytest.fixture
def gm(db):
    return Visitor()


@pytest.fixture
def campaign(gm):
    return CampaignClient(gm)


@pytest.fixture
def ada(campaign, fighter):
    """The owner's fighter: 24 HP and 2 armour."""
    return campaign.seat(fighter, "Ada")


@pytest.fixture
def bo(campaign):
    """Another player's wizard: 18 HP."""
    return campaign.seat(Visitor().hero("wizard"), "Bo")
